import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("immortals", {
  found: "{count} found{shown? , of which the first {shown} are listed}.",
  loaded: "{actor} {create|creates} {things}.",
  purged: "{actor} {purge|purges} {things}.",
  notPurgeable: "{The thing} cannot be purged.",
  calmed: "{actor} {stop|stops} all fighting here.",
  zonesReset: "{count: You reset {path}|You reset {count} areas}.",
  sent: "{name} has read it.",
  advanced: "{name} is now on level {level}.",
  advancedYou: "An immortal has put you on level {level}.",
  restored: "You restore {name}.",
  restoredYou: "An immortal has restored you.",
  unaffected: "No spell is on {name} now.",
  fieldSet: "{name} now has {field} {value}.",
  standing: "Role: {role}. {isOnline? Playing|Not connected}, in [{vnum}] {room}.",
  skills: "Knows {skills}.",
  toggles: "Toggles that are on: {toggles? {toggles}|none}.",
  carrying: "Has {things}.",
  wizlock:
    "{state: open=Anyone can log in|new=No new character can log in|Only staff and those of level {level} or more can log in}.",
  playing: "playing",
  never: "not known",
});

export const refuse = defineRefusals("immortals", {
  noVnum: "No {kind: character=mobile|object=object|room} has the vnum {vnum}.",
  noZone: 'There is no zone "{name}". "zlist" lists them.',
  loadCount: "Load from 1 to {most} at once.",
  nothingToPurge: "There is nothing here to purge.",
  notPlaying: "{name} is not connected.",
  noLevel: "There is no level {level}.",
  classless: "{name} has not chosen a class yet.",
  noAbility: 'There is no skill or spell called "{name}".',
  outOfRange: "{field} takes a whole number from {least} to {most}.",
  noField: 'A player has no "{name}" to set. There are {fields}.',
  wizlocked: "This world is closed for now{isNew?  to new characters}. Please come back later.",
  partialBan:
    'No one was banned. There is no "{kind}" ban here, since a ban keeps out everyone at an address. For that, type "ban all 192.0.2.7". "wizlock 1" stops all new characters.',
  notAnAddress:
    'No one was banned. {site? "{site}" is not an address, and host names are never looked up. }Give an address or the start of one, as in "ban all 192.0.2.".',
  noMenus:
    'There are no menus to build with. Use "dig", "create", "set" and "edit", which write the area files at once. "wizhelp" lists the rest.',
  alwaysSo: "There is no need: a builder sees in the dark, sees the invisible and is never attacked.",
});
