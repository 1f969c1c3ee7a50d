import type { Goodbye, OutputMessage, Player, Welcome } from "../protocol.js";
import { CommandLine } from "./command-line.js";
import { byId, commandAt, hasKeyboard, objectOf } from "./dom.js";
import { Log } from "./log.js";
import { LoginForm } from "./login-form.js";
import { Panels } from "./panels/panels.js";
import { Secrets } from "./secrets.js";
import { setServerTime } from "./server-time.js";
import { GameSocket } from "./socket.js";
import { offerThemes } from "./theme.js";
import { Tip } from "./tip.js";

const log = new Log();
const tip = new Tip();
const panels = new Panels();
const secrets = new Secrets();
const loginForm = new LoginForm(enter);
const commandLine = new CommandLine(secrets, {
  enter,
  request: (message) => socket.send(message),
  page: (direction) => log.page(direction),
});
const socket = new GameSocket({
  down,
  message(message) {
    if (message.type === "welcome") welcome(message);
    else if (message.type === "output") output(message);
    else if (message.type === "completions") commandLine.completer.receive(message);
  },
});

let player: Player | undefined;
let lineLength = 0;
/** The page is logging in by itself, so the greeting is not worth showing. */
let returning: string | undefined;

function enter(line: string): boolean {
  // It would get in before the login, and be taken for one.
  if (returning) return false;
  // One character over is enough for the engine to refuse it, and keeps within the size of a message.
  if (!socket.send({ type: "line", text: line.slice(0, lineLength + 1) })) {
    socket.dial();
    return false;
  }
  log.echo(commandLine.prompt.text, secrets.shown(line));
  secrets.sent(line);
  return true;
}

function showStatus(link: "up" | "retrying" | "ended"): void {
  const texts = { up: player?.name ?? "Connected", retrying: "Reconnecting…", ended: "Disconnected" };
  const status = byId("status");
  if (status.textContent !== texts[link]) status.textContent = texts[link];
  document.body.dataset.link = link;
  byId("retry").hidden = link !== "ended";
}

function showPlayer(now: Player | undefined): void {
  player = now;
  byId("panels").hidden = !now;
  byId("reader").hidden = !now;
  byId("reader").ariaPressed = String(now?.screenReader);
  byId("reader").dataset.command = `settings screen-reader ${now?.screenReader ? "off" : "on"}`;
  commandLine.field.placeholder = now ? "look, help, say hello…" : "";
  document.body.classList.toggle("no-colour", now?.colour === false);
  document.body.classList.toggle("screen-reader", now?.screenReader === true);
}

function welcome(message: Welcome): void {
  document.title = message.title;
  byId("title").textContent = message.title;
  lineLength = message.lineLength;
  setServerTime(message.now);
  secrets.ways = message.logins;
  loginForm.ways = message.logins;
  if (document.body.dataset.link === "retrying" && player) log.note("Connected again.");
  if (message.resumed && !player) log.hush();
  returning = message.resumed ? undefined : secrets.login;
  if (!returning) showStatus("up");
}

function output({ text, prompt, player: now, data = [] }: OutputMessage): void {
  if (prompt && returning) {
    socket.send({ type: "line", text: returning, automatic: true });
    returning = undefined;
    return;
  }
  for (const [name, value] of data) panels.receive(name, value);
  log.print(text, data.some(([name]) => name === "Game.State") && panels.showsBoard);
  if (data.length) tip.refresh();
  if (!prompt) return;
  secrets.prompted(prompt, now?.name);
  commandLine.prompt = prompt;
  loginForm.show(!now && prompt.text.endsWith("> "));
  showPlayer(now);
  showStatus("up");
}

function down(goodbye: Goodbye | undefined): void {
  returning = undefined;
  if (goodbye?.text) log.note(goodbye.text);
  else if (!goodbye && player && document.body.dataset.link === "up") log.note("The link is down.");
  if (goodbye) {
    secrets.forget();
    showPlayer(undefined);
    loginForm.show(false);
  }
  showStatus(goodbye ? "ended" : "retrying");
}

document.addEventListener("click", (event) => {
  const command = commandAt(event)?.dataset.command;
  // At a password prompt, a stray click would become the password.
  if (command === undefined || commandLine.prompt.secret) return;
  tip.hide();
  if (event.shiftKey) commandLine.insert(objectOf(command));
  else commandLine.submit(command);
  // A mouse leaves the player ready to type; the keyboard stays where it was.
  if (event.detail > 0 && hasKeyboard()) commandLine.field.focus();
});

// Escape returns to the command line from anywhere, and so does starting to type.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (target instanceof HTMLInputElement || ctrlKey || metaKey || altKey) return;
  if (key === "Escape" || /^\S$/u.test(key)) commandLine.field.focus();
});

byId("retry").addEventListener("click", () => {
  socket.dial();
  commandLine.field.focus();
});

offerThemes();
socket.dial();
if (hasKeyboard()) commandLine.field.focus();
