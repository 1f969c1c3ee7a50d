// The vitals that a Circle MUD has in its prompt go on the line above ours.

import {
  cachedBy,
  Derived,
  defineCommand,
  fold,
  type Markup,
  type ModuleApi,
  type Outcome,
  perLanguage,
  STATUS_PARTS,
  type Turn,
  type Viewer,
  type World,
  word,
  wrongForm,
} from "../../../sdk.js";
import { hasVitals, maximumOf, type Vital, vitalOf } from "../../adventure/vitals/index.js";
import { promptShows } from "../../basics/prompts/index.js";
import { timeIn } from "../../basics/ruleset/index.js";
import { isDiku, isMerc } from "./components.js";
import { says } from "./messages.js";
import { hasToggle, setToggle } from "./toggles.js";

const LETTERS = [
  ["h", "hp", "display-hp"],
  ["m", "mana", "display-mana"],
  ["v", "moves", "display-moves"],
] as const;

export const hasDisplay = (world: World): boolean => isDiku(world) && !isMerc(world);

/** The line follows all that a player reads, and players' vitals go through the same few hundred values. */
const spelt = perLanguage(() => ({
  hp: new Map<number, Markup>(),
  mana: new Map<number, Markup>(),
  moves: new Map<number, Markup>(),
}));
const MOST_KEPT = 2000;

function spell(vital: Vital, now: number): Markup {
  const known = spelt()[vital];
  let text = known.get(now);
  if (text === undefined) {
    if (known.size >= MOST_KEPT) known.clear();
    text = says.vital({ vital, now });
    known.set(now, text);
  }
  return text;
}

function vitalsLine({ who, screenReader }: Viewer): Markup | undefined {
  if (!hasVitals(who) || promptShows(who, "h")) return undefined;
  const isAuto = hasToggle(who, "display-auto");
  let line = "";
  for (const [, vital, toggle] of LETTERS) {
    if (!isAuto && !hasToggle(who, toggle)) continue;
    const most = maximumOf(who, vital);
    const now = vitalOf(who, vital, most);
    if (isAuto && 4 * now >= most) continue;
    const text = screenReader ? says.spokenVital({ vital, now }) : spell(vital, now);
    line = line ? `${line} ${text}` : text;
  }
  return line && !screenReader && !hasToggle(who, "compact") ? `\n${line}` : line;
}

/** With this many in a room, each reads the line after what the others do far more often than it changes. */
const BUSY_ROOM = 8;

/** It reads where they are, so that the world stops following it once they leave. */
const lineKeptFor = cachedBy(
  (viewer: Viewer) => new Derived(viewer.who.world, () => viewer.who.env && vitalsLine(viewer)),
);

function keptVitalsLine(viewer: Viewer): Markup | undefined {
  const { who } = viewer;
  // Whether a client drives a screen reader is no part of the world, so a change of that would go unnoticed.
  if (viewer.screenReader || who.outermost.occupants.size < BUSY_ROOM) return vitalsLine(viewer);
  return lineKeptFor(viewer).get(timeIn(who.world));
}

function choose(turn: Turn, typed: string): Outcome {
  const { actor } = turn;
  const choice = fold(typed);
  const letters = /^(?:all|on)$/.test(choice) ? "hmv" : /^(?:none|off)$/.test(choice) ? "" : choice;
  if (choice !== "auto" && !/^[hmv]*$/.test(letters))
    return wrongForm(["display all", "display none", "display auto", "display hmv"]);
  setToggle(actor, "display-auto", choice === "auto" && !hasToggle(actor, "display-auto"));
  if (choice !== "auto")
    for (const [letter, , toggle] of LETTERS) setToggle(actor, toggle, letters.includes(letter));
  return turn.tell(says.okay());
}

const display = defineCommand({
  verb: "display",
  summary: "Choose which vitals are shown above your prompt.",
  help: 'Give any of the letters H, M and V, for hit points, mana and moves, or "all" or "none". With "auto", each shows only while it is under a quarter.',
  group: "You",
  isOffered: hasDisplay,
  local: true,
  args: { choice: word() },
  perform: (turn, { choice }) => choose(turn, choice),
});

/** `prompt` takes the same words, and any others are still a pattern. */
const CHOICES = "all on none off auto h m v hm hv mh mv vh vm hmv hvm mhv mvh vhm vmh".split(" ");
export const promptForms = CHOICES.map((choice) =>
  defineCommand({
    verb: `prompt ${choice}`,
    summary: display.summary,
    unix: [`prompt ${choice}`],
    group: "You",
    perform: (turn) => choose(turn, choice),
  }),
);

export function addStatus(api: ModuleApi): void {
  api.verb(display);
  api.add(STATUS_PARTS, { name: "vitals", isNeeded: hasDisplay, isConstant: true, text: keptVitalsLine });
}
