// Gives a new character here what its file says of it.

import { SETTINGS } from "../../commands/settings.js";
import { WIMPY } from "../../features/adventure/combat/index.js";
import { addCoins, BANKED, coinsOf, MAX_COINS } from "../../features/adventure/money/index.js";
import { questsIn, restoreQuests } from "../../features/adventure/quests/index.js";
import { CLASS, EXPERIENCE, setAlignment } from "../../features/adventure/vitals/index.js";
import { adoptAlias } from "../../features/basics/scripting/index.js";
import { abilityNumbered, importAffects } from "../../features/diku/abilities/index.js";
import { SAVES, setCharacter, setSkill } from "../../features/diku/circle/index.js";
import { setPreferences } from "../../features/diku/mortals/index.js";
import { attachByNumber } from "../../features/diku/triggers/index.js";
import { DESCRIPTION, LAST_SEEN, TITLE } from "../../features/social/profiles/index.js";
import { imposeSanction } from "../../features/staff/admin/index.js";
import { excerpt, fold } from "../../text/grammar.js";
import type { AccountRole } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import { CHOSEN_PRONOUNS, USUAL_PRONOUNS } from "../../world/pronouns.js";
import { type Character, isNothing } from "./read/characters.js";
import { plain } from "./text.js";
import { type Lose, roomAt } from "./things.js";

const CLASSES = ["mage", "cleric", "thief", "warrior"];
const [IMMORTAL, GREATER_GOD] = [31, 33];
const LAST_ABILITY = 200;

/** Bits of `Act`. */
const [FROZEN, MUTED, DELETED] = [2, 8, 10];
const LOST_FLAGS: Readonly<Record<number, string>> = {
  0: "the killer's flag, as no one is outlawed here",
  1: "the thief's flag, as no one is outlawed here",
  9: "the ban on changing their title",
  14: "logging in unseen",
};
/** The bits of `Aff` that only last for a moment: an old group's, and hiding. */
const FLEETING = [0, 9, 20];

export const isDeleted = ({ flags }: Character): boolean => flags.Act?.includes(DELETED) ?? false;
export const classOf = ({ numbers }: Character): string | undefined => CLASSES[numbers.Clas ?? 0];

export const roleOf = ({ numbers: { Levl = 0 } }: Character): AccountRole =>
  Levl >= GREATER_GOD ? "admin" : Levl >= IMMORTAL ? "builder" : "player";

function giveNumbers(who: Entity, character: Character, lose: Lose): void {
  const { numbers, pairs } = character;
  const { Levl: level = 0 } = numbers;
  const vitals = (index: number) => ({
    hp: pairs.Hit?.[index] ?? 0,
    mana: pairs.Mana?.[index] ?? 0,
    moves: pairs.Move?.[index] ?? 0,
  });
  const condition = (hours = 0): number => (level >= IMMORTAL ? -1 : hours);
  const saves = [numbers.Thr1, numbers.Thr2, numbers.Thr3, numbers.Thr4, numbers.Thr5];
  const { Int = 0, Wis = 0, Dex = 0, Con = 0, Cha = 0 } = numbers;
  const [str = 0, percentile = 0] = pairs.Str ?? [];
  if (!classOf(character)) lose(`class ${numbers.Clas}, which this ruleset lacks, so they are a warrior`);
  who.world.set(who, CLASS, classOf(character) ?? "warrior");
  who.world.set(who, EXPERIENCE, Math.max(0, numbers.Exp ?? 0));
  setCharacter(who, {
    level,
    attributes: { str, "str-add": percentile, int: Int, wis: Wis, dex: Dex, con: Con, cha: Cha },
    maximums: vitals(1),
    // tbaMUD lets no one log in stunned or dying.
    points: { ...vitals(0), hp: Math.max(1, vitals(0).hp) },
    practices: numbers.Lern ?? 0,
    conditions: {
      hunger: condition(numbers.Hung),
      thirst: condition(numbers.Thir),
      drunk: condition(numbers.Drnk),
    },
    saves: Object.fromEntries(SAVES.map((name, index) => [name, saves[index] ?? 0])),
    born: numbers.Brth && numbers.Brth * 1000,
    bonuses: { hit: numbers.Hrol ?? 0, damage: numbers.Drol ?? 0, armour: (100 - (numbers.Ac ?? 0)) / 10 },
  });
}

function giveAbilities(who: Entity, { numbers, skills, affects, flags }: Character, lose: Lose): void {
  if ((numbers.Levl ?? 0) >= IMMORTAL)
    for (let number = 1; number <= LAST_ABILITY; number++) {
      const name = abilityNumbered(number);
      if (name) setSkill(who, name, 100);
    }
  for (const [number, percent] of skills) {
    const name = abilityNumbered(number);
    if (name) setSkill(who, name, Math.max(0, Math.min(percent, 100)));
    else lose(`skill ${number} at ${percent}%, which this ruleset lacks`);
  }
  const lines = affects.map(({ to, by, ...rest }) => ({ ...rest, location: to, modifier: by }));
  for (const what of importAffects(who, lines)) lose(`the effect of ${what}`);
  for (const bit of flags.Aff ?? [])
    if (!FLEETING.includes(bit)) lose(`affect flag ${bit}, which no spell gave`);
}

function giveMoney(who: Entity, { numbers: { Gold = 0, Bank = 0 } }: Character, lose: Lose): void {
  const banked = Math.max(0, Math.min(Bank, MAX_COINS));
  addCoins(who, Gold - coinsOf(who));
  who.world.set(who, BANKED, banked || undefined);
  const rest = Gold + Bank - coinsOf(who) - banked;
  if (rest) lose(`${rest} coins, as a purse and an account each hold from 0 to ${MAX_COINS}`);
}

function giveQuests(who: Entity, { numbers, quests }: Character, lose: Lose): void {
  const all = [...questsIn(who.world.definitions).values()];
  const numbered = (vnum: number) =>
    all.find(({ id }) => id.endsWith(`/quest-${vnum}`)) ??
    void lose(`quest ${vnum}, which is not in this world`);
  const { Qcur = -1, Qcnt: left = 0 } = numbers;
  const current = isNothing(Qcur) ? undefined : numbered(Qcur);
  if (current?.within) lose(`the time limit of the quest "${current.title}", which they go on with`);
  restoreQuests(who, {
    points: numbers.Qstp ?? numbers.Qpnt ?? 0,
    completed: quests.flatMap((vnum) => numbered(vnum)?.id ?? []),
    current: current && [current, Math.max(0, (current.count ?? 1) - Math.max(1, left))],
  });
}

function giveProfile(who: Entity, { texts, numbers }: Character): void {
  const { world } = who;
  const [she, he, , it] = USUAL_PRONOUNS;
  world.set(who, TITLE, plain(texts.Titl ?? "") || undefined);
  world.set(who, DESCRIPTION, plain(texts.Desc ?? "") || undefined);
  world.set(who, LAST_SEEN, numbers.Last && numbers.Last * 1000);
  world.set(who, CHOSEN_PRONOUNS, [it, he, she][numbers.Sex ?? 0]);
}

function giveHabits(who: Entity, { numbers, flags, aliases }: Character, lose: Lose): void {
  const { world } = who;
  const within = (least: number, most: number, value = 0) =>
    value >= least && value <= most ? value : undefined;
  const screen = { paging: within(5, 255, numbers.Page), width: within(40, 200, numbers.ScrW) };
  world.set(who, SETTINGS, Object.fromEntries(Object.entries(screen).filter(([, value]) => value)));
  setPreferences(who, flags.Pref ?? []);
  world.set(who, WIMPY, within(1, Infinity, numbers.Wimp));
  for (const [name, commands] of aliases) {
    // A semicolon always ends a command in tbaMUD, even in what is said. A line of a script does the same here.
    const lines = plain(commands)
      .split(";")
      .flatMap((line) => line.trim() || []);
    const refusal = adoptAlias(who, { name: fold(plain(name)), lines });
    if (refusal) lose(`the alias "${excerpt(name)}" (${refusal.message})`);
  }
}

function giveStanding(
  who: Entity,
  { numbers, flags: { Act = [] }, texts, triggers }: Character,
  lose: Lose,
): void {
  if (Act.includes(FROZEN)) imposeSanction(who, "frozen");
  if (Act.includes(MUTED)) imposeSanction(who, "silenced");
  for (const bit of Act) if (LOST_FLAGS[bit]) lose(LOST_FLAGS[bit]);
  if (numbers.Invs) lose(`invisibility to those under level ${numbers.Invs}`);
  if (texts.PfIn || texts.PfOt) lose("their own words for arriving and leaving");
  for (const vnum of triggers)
    if (!attachByNumber(who, vnum)) lose(`trigger ${vnum}, which is not in this world`);
  // tbaMUD leaves out room 0, and writes 65535 for none.
  const { Room = -1 } = numbers;
  const room = isNothing(Room) ? undefined : roomAt(who.world, Room);
  if (room) who.world.move(who, room);
  else if (!isNothing(Room)) lose(`their place in room ${Room}, which is not in this world`);
}

export function giveCharacter(who: Entity, character: Character, lose: Lose): void {
  // One who was made but never entered the game has no numbers yet.
  if (character.numbers.Levl) giveNumbers(who, character, lose);
  else lose('their class, as they never entered the game: "class NAME" starts them');
  setAlignment(who, character.numbers.Alin ?? 0);
  giveProfile(who, character);
  for (const give of [giveAbilities, giveMoney, giveQuests, giveHabits, giveStanding])
    give(who, character, lose);
  for (const tag of new Set(character.unknown)) lose(`the field "${tag}", which stock tbaMUD does not write`);
}
