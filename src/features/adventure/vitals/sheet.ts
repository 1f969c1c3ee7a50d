// How a player learns their own numbers: `score`, the status line, the prompt and a feed.

import {
  defineCommand,
  type Entity,
  eyesOf,
  FEEDS,
  isInView,
  type Markup,
  type ModuleApi,
  SECTIONS,
  STATUS_PARTS,
  styled,
  type Viewer,
  valueFeed,
} from "../../../sdk.js";
import { PROMPT_CODES, promptShows } from "../../basics/prompts/index.js";
import { SHEET_PARTS, type SheetPart, sheetFieldsOf } from "../../basics/ruleset/index.js";
import { type Bonus, bonusesKey, VITALS, type Vital, worldHasVitals } from "./components.js";
import { says } from "./messages.js";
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

const activityOf = (who: Entity): string =>
  who.world
    .registry(SHEET_PARTS)
    .all()
    .map((part) => part.activity?.(who))
    .find(Boolean) ?? says.position({ position: positionOf(who) });

const nextLevelOf = (who: Entity): number | undefined => experienceFor(who.world, levelOf(who) + 1, who);

/** How far they have come from this level to the next, out of 100. */
function progressOf(who: Entity): number {
  const [from = 0, to = from] = [experienceFor(who.world, levelOf(who), who), nextLevelOf(who)];
  return to > from
    ? Math.max(0, Math.min(100, Math.floor((100 * (experienceOf(who) - from)) / (to - from))))
    : 100;
}

const spellVital = (who: Entity, vital: Vital): string =>
  says.vital({ vital, now: vitalOf(who, vital), most: maximumOf(who, vital) });

const ownPart: SheetPart = {
  name: "vitals",
  lines(who) {
    const next = nextLevelOf(who);
    const rounded = (name: Bonus): number => Number(numberOf(who, name).toFixed(1));
    return [
      styled("title", says.heading({ who, level: levelOf(who), className: classOf(who) })),
      says.vitals({ vitals: VITALS.map((vital) => spellVital(who, vital)) }),
      says.experience({ amount: experienceOf(who), next }),
      says.numbers({
        armour: rounded("armour"),
        hit: rounded("hit"),
        damage: rounded("damage"),
        activity: activityOf(who),
      }),
    ];
  },
  fields: (who) =>
    hasVitals(who)
      ? {
          level: levelOf(who),
          class: classOf(who) ?? null,
          experience: experienceOf(who),
          thisLevel: experienceFor(who.world, levelOf(who), who) ?? 0,
          nextLevel: nextLevelOf(who) ?? null,
          tnlpct: progressOf(who),
          position: positionOf(who),
        }
      : {},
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

const CODES: readonly (readonly [letter: string, field: string, means: () => string, inAll?: string])[] = [
  ["h", "hp", says.promptHp, "%hhp"],
  ["H", "maxhp", says.promptMostHp],
  ["m", "mana", says.promptMana, "%mm"],
  ["M", "maxmana", says.promptMostMana],
  ["v", "moves", says.promptMoves, "%vmv"],
  ["V", "maxmoves", says.promptMostMoves],
  ["x", "experience", says.promptExperience],
  ["X", "nextLevel", says.promptNextLevel],
  ["l", "level", says.promptLevel],
  ["g", "coins", says.promptMoney],
];

function fieldOf(who: Entity, field: string): number | undefined {
  if (!hasVitals(who)) return undefined;
  const fields: Record<string, unknown> = { ...vitalsOf(who), ...sheetFieldsOf(who) };
  return Number(fields[field] ?? 0);
}

/** Moves are left out while they are plenty, or every step would print the line. */
function statusOf({ who, screenReader }: Viewer): Markup | undefined {
  if (!hasVitals(who) || promptShows(who, "h")) return undefined;
  const low = VITALS.filter((vital) => isShortOf(who, vital, vital === "moves" ? 0.75 : 0));
  const parts = low.map((vital) =>
    screenReader
      ? spellVital(who, vital)
      : says.vitalShort({ vital, now: vitalOf(who, vital), most: maximumOf(who, vital) }),
  );
  return parts.length
    ? styled("hint", screenReader ? says.vitals({ vitals: parts }) : `[${parts.join(", ")}]`)
    : undefined;
}

const CONDITIONS = ["dying", "bad", "wounded", "wounded", "slight"];
export const conditionOf = (who: Entity): string =>
  says.condition({ thing: who, health: CONDITIONS[Math.floor(healthOf(who) * CONDITIONS.length)] });

/** "The rat is wounded." */
export const healthText = (thing: Entity, reader?: Entity): string =>
  says.health({ thing, isYou: thing === reader, condition: conditionOf(thing) });

export function addSheet(api: ModuleApi): void {
  api.add(SHEET_PARTS, ownPart, 1);
  api.add(STATUS_PARTS, { name: "vitals", isNeeded: worldHasVitals, text: statusOf });
  for (const [letter, field, means, inAll] of CODES)
    api.add(PROMPT_CODES, {
      letter,
      get means() {
        return means();
      },
      inAll,
      value: (who) => fieldOf(who, field),
    });
  api.add(
    FEEDS,
    valueFeed("Char.Vitals", (who) => (hasVitals(who) ? vitalsOf(who) : undefined)),
  );
  api.add(SECTIONS, {
    of: "thing",
    name: "health",
    isNeeded: worldHasVitals,
    order: 45,
    render: ({ subject, viewer: { who } }) =>
      hasVitals(subject) && healthOf(subject) < 1 && isInView(eyesOf(who), subject)
        ? healthText(subject, who)
        : undefined,
  });
  api.add(SECTIONS, {
    of: "thing",
    name: "bonuses",
    isNeeded: worldHasVitals,
    order: 46,
    render({ subject }) {
      const parts = Object.entries(bonusesKey.of(subject.blueprint) ?? {}).map(([name, by]) =>
        says.bonus({ bonus: name, by: `${by > 0 ? "+" : ""}${by}` }),
      );
      return parts.length ? says.bonuses({ bonuses: parts, isIdle: !bonusesKey.of(subject) }) : undefined;
    },
  });
}
