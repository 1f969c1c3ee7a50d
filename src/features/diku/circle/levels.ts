// A new character's rolls, experience, levels, titles and practice.

import { type Entity, pronounsOf, type TurnContext } from "../../../sdk.js";
import {
  classOf,
  EXPERIENCE,
  experienceOf,
  levelledUp,
  levelOf,
  maximumOf,
  VITALS,
  vitalOf,
} from "../../adventure/vitals/index.js";
import { rollDice } from "../../basics/ruleset/index.js";
import { TITLE } from "../../social/profiles/index.js";
import { attributeOf, rollBetween } from "./attributes.js";
import { characterOf, forgetCharacter, practicesOf, setCharacter, setSkill, skillOf } from "./state.js";
import { type CircleClass, circleOf, entryAt, tablesOf, titleTable, within } from "./tables.js";

function rollAttributes(ctx: TurnContext, tables: CircleClass): Record<string, number> {
  const { roll, most } = circleOf(ctx.world).attributes;
  const bestFirst = (count: number, draw: () => number): number[] =>
    Array.from({ length: count }, draw).sort((a, b) => b - a);
  const scores = bestFirst(tables.attributes.length, () =>
    bestFirst(roll.dice, () => rollBetween(ctx, 1, roll.sides))
      .slice(0, roll.keep)
      .reduce((sum, die) => sum + die),
  );
  const rolled = Object.fromEntries(tables.attributes.map((name, index) => [name, entryAt(scores, index)]));
  const isExceptional = tables["exceptional-strength"] && rolled.str === most.player;
  return { ...rolled, "str-add": isExceptional ? rollBetween(ctx, 0, 100) : 0 };
}

/** The title of their class and level. */
export function titleOf(player: Entity): string | undefined {
  const titles = Object.entries(titleTable.of(player.world).get(classOf(player) ?? "") ?? {});
  const title = titles.findLast(([level]) => Number(level) <= levelOf(player))?.[1];
  return Array.isArray(title) ? title[pronounsOf(player)[0] === "she" ? 1 : 0] : title;
}

/** More of a maximum does not give more points, so they are written down before it grows. */
const pointsNow = (player: Entity): Record<string, number> =>
  Object.fromEntries(VITALS.map((vital) => [vital, vitalOf(player, vital)]));

function gainLevel(ctx: TurnContext, player: Entity, level: number, { gains, sessions }: CircleClass): void {
  const { attributes, start } = circleOf(ctx.world);
  const { hp = start.hp, mana = start.mana, moves = start.moves } = characterOf(player).maximums ?? {};
  const { from = 0, to = 0, most = 0 } = (level > 1 && gains.mana) || {};
  const hardiness = entryAt(attributes["con-hp"], attributeOf(player, "con"));
  const wisdom = entryAt(attributes["wis-sessions"], attributeOf(player, "wis"));
  setCharacter(player, {
    level,
    points: pointsNow(player),
    maximums: {
      hp: hp + Math.max(1, rollDice(ctx, gains.hp) + hardiness),
      mana: mana + Math.min(most, rollBetween(ctx, Math.floor(from * level), Math.floor(to * level))),
      moves: moves + Math.max(1, rollDice(ctx, gains.moves)),
    },
    practices: practicesOf(player) + within(sessions.least, wisdom, sessions.most),
  });
  ctx.world.set(player, TITLE, titleOf(player));
}

/** Rolls a character of the class that the player has just chosen. Choosing again neither heals nor feeds them. */
export function startCharacter(ctx: TurnContext, player: Entity): void {
  const tables = tablesOf(player);
  if (!tables) return;
  const { conditions, born = ctx.now } = characterOf(player);
  const spent = VITALS.filter((vital) => vitalOf(player, vital) < maximumOf(player, vital));
  const before = pointsNow(player);
  forgetCharacter(player);
  setCharacter(player, { attributes: rollAttributes(ctx, tables), skills: tables.skills, conditions, born });
  gainLevel(ctx, player, 1, tables);
  for (const vital of VITALS)
    setCharacter(player, {
      points: { [vital]: spent.includes(vital) ? before[vital] : maximumOf(player, vital) },
    });
  if (!experienceOf(player)) ctx.world.set(player, EXPERIENCE, 1);
}

export const experienceNeeded = (level: number, player: Entity): number | undefined =>
  tablesOf(player)?.experience[Math.max(1, level) - 1];

/** Puts a player on a level, with the gains of each that they pass, and with its experience. Going down takes no gains back. */
export function advanceTo(ctx: TurnContext, player: Entity, level: number): void {
  const tables = tablesOf(player);
  if (!tables) return;
  ctx.world.set(player, EXPERIENCE, entryAt(tables.experience, level - 1));
  if (level < levelOf(player)) setCharacter(player, { level });
  riseTo(ctx, player, level, tables);
}

function riseTo(ctx: TurnContext, player: Entity, level: number, tables: CircleClass): void {
  if (level <= levelOf(player)) return;
  for (let next = levelOf(player) + 1; next <= level; next++) gainLevel(ctx, player, next, tables);
  ctx.emit(levelledUp, { actor: player, level });
}

/** Losing experience never loses a level. */
export function changeExperience(ctx: TurnContext, who: Entity, amount: number): void {
  const limits = circleOf(ctx.world).experience;
  const experience = within(
    0,
    experienceOf(who) + within(-limits["most-lost"], amount, limits["most-gained"]),
    1e15,
  );
  ctx.world.set(who, EXPERIENCE, experience);
  const tables = tablesOf(who);
  if (tables && who.isPlayer && amount > 0)
    riseTo(ctx, who, 1 + tables.experience.findLastIndex((needed) => needed <= experience), tables);
}

export function practiseOnce(player: Entity, skill: string): void {
  const { least = 0, most = 0, mastery = 0 } = tablesOf(player)?.practice ?? {};
  const learning = entryAt(circleOf(player.world).attributes["int-learning"], attributeOf(player, "int"));
  setSkill(player, skill, Math.min(mastery, skillOf(player, skill) + within(least, learning, most)));
  setCharacter(player, { practices: practicesOf(player) - 1 });
}
