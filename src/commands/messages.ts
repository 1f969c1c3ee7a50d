import { defineRefusals } from "../validation/refusals.js";
import { defineMessages } from "../world/messages.js";

export const reports = defineMessages("actions", {
  take: "{actor} {take|takes} {things}.",
  drop: "{actor} {drop|drops} {things}.",
  putIn: "{actor} {put|puts} {things} in {container}.",
  putOn: "{actor} {put|puts} {things} on {container}.",
  give: "{actor} {give|gives} {things} to {target}.",
  giveToYou: "{actor} gives you {things}.",
  open: "{actor} {open|opens} {the thing}.",
  close: "{actor} {close|closes} {the thing}.",
  lock: "{actor} {lock|locks} {the thing} with {key}.",
  unlock: "{actor} {unlock|unlocks} {the thing} with {key}.",
  otherSide: "{The door} {door: is|are} {open? opened|closed} from the other side.",
  say: '{actor} {say|says}, "{words}"',
  sayTo: '{actor} {say|says} to {target}, "{words}"',
  goodbye: "Goodbye.",
});

/** `journey` is the whole sentence, and the others are its `manner`. */
export const travels = defineMessages("travel", {
  journey: "{actor} {manner}.",
  appears: "appears",
  arrives: "arrives",
  arrivesFrom: "arrives from {direction: up=above|down=below|the {way}}",
  vanishes: "vanishes",
  slipsAway: "slips away",
  goes: "goes {way}{direction:}",
  leavesBy: "leaves by the {way}",
  aboard: "{manner} {isOn? on|in} {enclosure}",
});

export const sights = defineMessages("look", {
  exits:
    "{exits: 0=There are no obvious exits.|1=The only obvious exit is {exits}.|The obvious exits are {exits}.}",
  closedDoor: "{The door} {door: is|are} closed ({way}).",
  door: "{The door} ({way}) {door: is|are} {isClosed? closed|open}.",
  clearWay: "The way {way} is clear.",
  things: "You see {things}.",
  thingsOn: "On {the surface} you see {things}.",
  people: "{people} {count: is|are} here.",
  morePeople: "{count} more",
  hidden: "(hidden)",
  empty: "It is empty.{thing:}",
  carrying: "You are carrying:",
  carryingNothing: "You are carrying nothing.",
  has: "{The thing} has:",
  onIt: "On it you see:{thing:}",
  holding: "It is holding:{thing:}",
  holdingInList: "{name}, holding:",
  undescribedPlayer: "{player} is a player, who has no description.",
  yourself: "You are {player}.",
  nothingUnusual: "You see nothing unusual about {the thing}.",
  writing: "There is something on it to read.{thing:}",
  lid: "It is {isClosed? closed|open}.{thing:}",
  context: "Your context is {@code {context}}.",
  noContext: "Your context is empty.",
  noMatch: "No match.",
  details: "Details",
});

export const helps = defineMessages("help", {
  more: "and {count} more",
  invitation: 'Type "help" and any of these, or any word to search for.',
  alsoUnder: 'Also, under "{group}":',
  found: "Help that mentions that: {pages}",
  usage: "Usage:",
  options: "Options:",
  aliases: "Also: {aliases}",
});

export const settingTexts = defineMessages("settings", {
  heading: 'Your settings, to change as in "settings width 72":',
  line: "{@code {name}} is {value}: {about} ({or choices}).",
  range: "{least} to {most}",
  changed: "Your {name} setting is now {value}.",
  reset: "Your settings are back to their defaults.",
  colour: "how many colours to use",
  width: "the column to wrap at",
  paging: "lines in a page of a long reply",
  promptMarks: "mark prompts for your client",
  repeatPrompt: "show the prompt again after what others do, on telnet",
  brief: "skip a room's description as you walk in",
  screenReader: "no grids, art or colour",
});

export const refuseSetting = defineRefusals("settings", {
  noSuchSetting:
    'There is no setting called "{typed}". {near? Did you mean "{near}"?|The settings are {names}.}',
  badSetting: "The {name} setting can be {or choices}.",
});
