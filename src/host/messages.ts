// What the host's own verbs say to builders and admins.
import "../engine/link-messages.js";
import { defineMessages } from "../world/messages.js";

export const ofModules = defineMessages("modules", {
  heading: "Modules:",
  none: "This world's modules folder holds no modules.",
  state:
    "{name}: {isLoaded? loaded|not loaded}{priority? ; priority {priority}}{provides? ; provides {provides}}{requires? ; requires {requires}}.{failure?  {failure}}",
  changed: "The module {name} is {done: loaded=loaded|reloaded=reloaded|unloaded}.",
  followed: "The module {name} is {done: loaded=loaded|reloaded}, as the files changed.",
  gone: "The module {name} is unloaded, as its file is gone.",
  unknown: 'There is no module "{name}" in the modules folder.{meant?  Did you mean "{meant}"?}',
  noExport: "{name} has no default export, so it is no module.",
  notLoaded: "{name} is not loaded.",
  required: "{name} is required by {others}. Unload that first.",
  didNotLoad: "The module {name} did not load. {place? {place}: }{reason}",
  wrongForm: "Say load, reload or unload, and a module's name.",
  failed: "{reason}{keptOld? \nThe version that was running still is.}",
  alreadyLoaded: 'That module is already loaded. "module reload {name}" reads it afresh.',
});

export const ofRecordings = defineMessages("recording", {
  started: 'Recording. "record stop" {file? saves it as {file}|shows it, as nothing is saved in this world}.',
  empty: "Nothing was recorded.",
  saved: "Saved as {file}.",
  full: "It was full after {count} commands, and holds no more.",
  differs:
    'A test starts from a fresh world, which answers {count} of the commands differently, the first being "{first}". The transcript holds the fresh world\'s answers.',
  notReplayed: "It could not be replayed. {reason}",
  badName: "A recording's name is up to 60 letters, digits, - and _.",
  exists: "There is already a file {file}. Choose another name.",
  already: 'You are already recording. "record stop" saves it.',
  notRecording: 'You are not recording. "record NAME" starts.',
  failed: "The recording was not saved, and goes on. {reason}",
});

export const ofLogs = defineMessages("log", {
  heading: "Log routes:",
  none: "No log is routed to anyone.",
  route: "{category} to {ospec}{isConfigured?  (from the server's settings)}",
  stopped: "The {category} log no longer goes to {ospecs}.",
  started:
    "The {category} log goes to {ospec}, which now names {isCrowd? {count} players|{names? {names}|no one who is connected}}.",
  badCategory: "A category is one word, such as login, store or {every}.",
  noReader: "Say who is to read it, as an ospec such as users.devo.",
  noRoute: 'No such route for {category} was made in the game. "log" lists the routes.',
});

export const ofServer = defineMessages("server", {
  uptime: "Uptime: {hours} h {minutes} min",
  players: "Players: {players}, on {count} {count: connection|connections}",
  entities: "Entities: {count}",
  commands: "Commands: {count}; latency {spread}",
  commits:
    "Commits: {count}, and {failed} failed; {spread}; {isSaved? {isWritable? writing works|READ-ONLY}|nothing is saved}",
  loopDelay: "Event-loop delay: {spread}",
  memory: "Memory: {megabytes} MB",
  spread: "{count? half within {median} ms, 99% within {slowest} ms|none timed yet}",
  noBackup: "That would remove rooms, and no backup could be made first: {reason}",
});
