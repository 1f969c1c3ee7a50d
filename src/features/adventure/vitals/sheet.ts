// How a player learns their own numbers: `score`, the status line, the prompt and two feeds.

import {
  defineCommand,
  type Entity,
  eyesOf,
  FEEDS,
  type Feed,
  isInEffect,
  isInView,
  listed,
  type Markup,
  type ModuleApi,
  SECTIONS,
  STATUS_PARTS,
  styled,
  TheIs,
  type Viewer,
} from "../../../sdk.js";
import { PROMPT_CODES, promptShows } from "../../basics/prompts/index.js";
import { SHEET_PARTS, type SheetPart } from "../../basics/ruleset/index.js";
import { type Bonus, bonusesKey, VITALS, type Vital, worldHasVitals } from "./components.js";
import { classOf, experienceFor, experienceOf, hasVitals, levelOf, maximumOf, numberOf } from "./numbers.js";
import { healthOf, isShortOf, vitalOf } from "./recovery.js";
import { positionOf } from "./resting.js";

const vitalsOf = (who: Entity): Record<string, number> =>
  Object.fromEntries(
    VITALS.flatMap((vital) => [
      [vital, vitalOf(who, vital)],
      [`max${vital}`, maximumOf(who, vital)],
    ]),
  );

const fieldsOf = (who: Entity): Record<string, unknown> =>
  Object.assign(
    {},
    ...who.world
      .registry(SHEET_PARTS)
      .all()
      .map((part) => part.fields?.(who)),
  );

const activityOf = (who: Entity): string =>
  who.world
    .registry(SHEET_PARTS)
    .all()
    .map((part) => part.activity?.(who))
    .find(Boolean) ?? positionOf(who);

const nextLevelOf = (who: Entity): number | undefined => experienceFor(who.world, levelOf(who) + 1);

const NAMES: Record<Vital, string> = { hp: "hit points", mana: "mana", moves: "moves" };
const spellVital = (who: Entity, vital: Vital): string =>
  `${vitalOf(who, vital)} of ${maximumOf(who, vital)} ${NAMES[vital]}`;

const ownPart: SheetPart = {
  name: "vitals",
  lines(who) {
    const next = nextLevelOf(who);
    const rounded = (name: Bonus): number => Number(numberOf(who, name).toFixed(1));
    return [
      styled("title", `${who.name}, level ${levelOf(who)} ${classOf(who) ?? "with no class"}`),
      `You have ${listed(VITALS.map((vital) => spellVital(who, vital)))}.`,
      `You have ${experienceOf(who)} experience${next ? `, and need ${next} for the next level` : ""}.`,
      `Armour ${rounded("armour")}, to hit ${rounded("hit")}, extra damage ${rounded("damage")}. You are ${activityOf(who)}.`,
    ];
  },
  fields: (who) => ({
    name: who.name,
    level: levelOf(who),
    class: classOf(who) ?? null,
    experience: experienceOf(who),
    nextLevel: nextLevelOf(who) ?? null,
    position: positionOf(who),
  }),
};

export const score = defineCommand({
  verb: "score",
  aliases: ["sc", "hp", "status"],
  summary: 'Show your level, vitals and effects. The results of board games are under "scores".',
  group: "You",
  local: true,
  isOffered: worldHasVitals,
  perform: (turn) =>
    turn.tell(
      turn.world
        .registry(SHEET_PARTS)
        .all()
        .flatMap((part) => part.lines?.(turn.actor) ?? [])
        .join("\n"),
    ),
});

const CODES: readonly (readonly [letter: string, field: string, means: string, inAll?: string])[] = [
  ["h", "hp", "your hit points", "%hhp"],
  ["H", "maxhp", "their most"],
  ["m", "mana", "your mana", "%mm"],
  ["M", "maxmana", "its most"],
  ["v", "moves", "your moves", "%vmv"],
  ["V", "maxmoves", "their most"],
  ["x", "experience", "your experience"],
  ["X", "nextLevel", "what the next level takes"],
  ["l", "level", "your level"],
  ["g", "coins", "your coins"],
];

function fieldOf(who: Entity, field: string): number | undefined {
  if (!hasVitals(who)) return undefined;
  const fields: Record<string, unknown> = { ...vitalsOf(who), ...fieldsOf(who) };
  return Number(fields[field] ?? 0);
}

/** Moves are left out while they are plenty, or every step would print the line. */
function statusOf({ who, screenReader }: Viewer): Markup | undefined {
  if (!hasVitals(who) || promptShows(who, "h")) return undefined;
  const low = VITALS.filter((vital) => isShortOf(who, vital, vital === "moves" ? 0.75 : 0));
  const parts = low.map((vital) =>
    screenReader ? spellVital(who, vital) : `${vital} ${vitalOf(who, vital)}/${maximumOf(who, vital)}`,
  );
  return parts.length
    ? styled("hint", screenReader ? `You have ${listed(parts)}.` : `[${parts.join(", ")}]`)
    : undefined;
}

/** These change with time alone, so they are looked at after every turn that their player notices. */
const liveFeed = (name: string, read: (who: Entity) => unknown): Feed => ({
  name,
  isState: true,
  open() {
    let sent: string | undefined;
    return ({ who }) => {
      if (!hasVitals(who)) return [];
      const value = read(who);
      const before = sent;
      sent = JSON.stringify(value);
      return sent === before ? [] : [[name, value]];
    };
  },
});

const CONDITIONS = ["nearly dead", "badly hurt", "wounded", "wounded", "a little hurt"];
export const conditionOf = (who: Entity): string =>
  CONDITIONS[Math.floor(healthOf(who) * CONDITIONS.length)] ?? "unhurt";

export function addSheet(api: ModuleApi): void {
  api.add(SHEET_PARTS, ownPart, 1);
  api.add(STATUS_PARTS, { name: "vitals", isNeeded: worldHasVitals, text: statusOf });
  for (const [letter, field, means, inAll] of CODES)
    api.add(PROMPT_CODES, { letter, means, inAll, value: (who) => fieldOf(who, field) });
  api.add(FEEDS, liveFeed("Char.Vitals", vitalsOf));
  api.add(FEEDS, liveFeed("Char.Status", fieldsOf));
  api.add(SECTIONS, {
    of: "thing",
    name: "health",
    isNeeded: worldHasVitals,
    order: 45,
    render: ({ subject, viewer: { who } }) =>
      hasVitals(subject) && healthOf(subject) < 1 && isInView(eyesOf(who), subject)
        ? `${subject === who ? "You are" : TheIs(subject)} ${conditionOf(subject)}.`
        : undefined,
  });
  api.add(SECTIONS, {
    of: "thing",
    name: "bonuses",
    isNeeded: worldHasVitals,
    order: 46,
    render({ subject }) {
      const parts = Object.entries(bonusesKey.of(subject) ?? {}).map(
        ([name, by]) => `${name} ${by > 0 ? "+" : ""}${by}`,
      );
      const where = isInEffect(subject) ? "" : ", but not here";
      return parts.length ? `In use it gives ${listed(parts)}${where}.` : undefined;
    },
  });
}
