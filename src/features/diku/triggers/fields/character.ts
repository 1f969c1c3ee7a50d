import type { Extra } from "../../../../import-kit/index.js";
import { capitalise, type Entity, type Pronouns, pronounsOf, statedPronouns } from "../../../../sdk.js";
import { BUSY_UNTIL, foeOf } from "../../../adventure/combat/index.js";
import { effectsOn } from "../../../adventure/effects/index.js";
import { spellTable } from "../../../adventure/magic/index.js";
import { awardCoins, coinsOf } from "../../../adventure/money/index.js";
import {
  alignmentOf,
  type Bonus,
  CLASS,
  changeVital,
  classOf,
  classTable,
  experienceFor,
  experienceOf,
  gainExperience,
  levelOf,
  numberOf,
  positionOf,
  proficiencyIn,
  setAlignment,
  setPosition,
  statsKey,
  type Vital,
  vitalOf,
} from "../../../adventure/vitals/index.js";
import { equipmentOf } from "../../../basics/equipment/index.js";
import { RULE_VALUES } from "../../../behaviour/rules/index.js";
import { followersOf, leaderOf } from "../../../social/following/index.js";
import { isCircle, setSkill, stateOf } from "../../circle/index.js";
import { addLastingBonus, spellCalled, timedBonus } from "../commands/magic.js";
import { countObjects, keywordsOf, peopleIn } from "../finding.js";
import { notices } from "../firing.js";
import { abbreviated, clamp, lower, search, toNumber } from "../language/words.js";
import { attributeOf, setAttribute } from "../state.js";
import { withCircleFields } from "./circle.js";
import { equippedAt } from "./places.js";
import {
  COMMON_FIELDS,
  extraOf,
  type FieldReader,
  type FieldTable,
  firstHeld,
  flagNames,
  keptNumber,
  listIn,
  nextIn,
} from "./table.js";

const MOBILE_FLAGS = flagNames(
  "SPEC=special SENTINEL SCAVENGER ISNPC=npc AWARE AGGR=aggressive STAY-ZONE=stay-area WIMPY AGGR_EVIL=attacks-evil AGGR_GOOD=attacks-good AGGR_NEUTRAL=attacks-neutral MEMORY HELPER NO_CHARM NO_SUMMN=no-summon NO_SLEEP NO_BASH NO_BLIND NO_KILL",
);

const SEXES = [
  ["neutral", "it", "it", "its"],
  ["male", "he", "him", "his"],
  ["female", "she", "her", "her"],
] as const;

const genderBy = ([they, them, their]: Pronouns): readonly [string, string, string, string] => [
  SEXES.find((sex) => sex[1] === they)?.[0] ?? "neutral",
  they,
  them,
  their,
];

/** Its sex, and its three pronouns. A player's follow from the pronouns that they chose. */
export const genderOf = (who: Entity): readonly [string, string, string, string] =>
  who.isPlayer || statedPronouns(who)
    ? genderBy(pronounsOf(who))
    : (SEXES[Number(extraOf(who).sex)] ?? SEXES[0]);

const POSITIONS = ["sleeping", "resting", "sitting", "standing"] as const;

const vital =
  (name: Vital): FieldReader =>
  (who, amount, { ctx }) => {
    changeVital(ctx, who, name, toNumber(amount));
    return vitalOf(who, name);
  };

const bonus =
  (name: Bonus): FieldReader =>
  (who, amount) => {
    if (amount) addLastingBonus(who, name, Math.max(toNumber(amount), 1 - numberOf(who, name)));
    return Math.floor(numberOf(who, name));
  };

function ability(name: string, written: string): FieldReader {
  const start = (who: Entity): unknown =>
    (extraOf(who).abilities as Extra | undefined)?.[written] ?? (who.isPlayer ? 13 : 11);
  const own = keptNumber(name, start, 3, (who) => (who.isPlayer ? 18 : 25));
  return (who, amount, run) => Number(own(who, amount, run)) + timedBonus(who, name);
}

/** Hunger, thirst or drunkenness, which an argument replaces. */
const condition =
  (name: string, start: number): FieldReader =>
  (who, value) => {
    if (value) setAttribute(who, name, clamp(toNumber(value), -1, 24));
    return attributeOf(who, name) ?? start;
  };

const mark =
  (name: string): FieldReader =>
  (who, state) => {
    if (/^(?:on|off)$/.test(lower(state))) setAttribute(who, name, Number(lower(state) === "on"));
    return attributeOf(who, name) ?? 0;
  };

const skillName = (written: string): string => lower(written).replaceAll("'", "").trim();

/** In a world that has quests, they are the points that those give. */
const questPoints: FieldReader = (who, amount, run) => {
  const value = who.world.registry(RULE_VALUES).get("quest-points");
  const points = value?.set && value.get(who);
  if (points === undefined) return keptNumber("questpoints", () => 0)(who, amount, run);
  if (amount) value?.set?.(run.ctx, who, Number(points) + toNumber(amount));
  return Number(value?.get(who) ?? 0);
};

export const CHARACTER_FIELDS: FieldTable = withCircleFields({
  ...COMMON_FIELDS,
  name: ({ name }) => name,
  alias: (who) => (who.isPlayer ? who.name : keywordsOf(who).join(" ")),
  is_pc: ({ isPlayer }) => isPlayer,
  sex: (who) => genderOf(who)[0],
  heshe: (who) => genderOf(who)[1],
  himher: (who) => genderOf(who)[2],
  hisher: (who) => genderOf(who)[3],
  room: ({ outermost }) => outermost,
  next_in_room: (who) => nextIn(peopleIn(who.outermost), who),
  canbeseen: (who, _, { self }) => !self.isLiving || notices(self, who),
  fighting: (who) => foeOf(who),
  master: (who) => leaderOf(who),
  follower: (who) => followersOf(who).at(-1),
  varexists: (who, name, run) => run.globalsOf(who).find(lower(name)) !== undefined,
  inventory: firstHeld,
  has_item: (who, name) => (name ? countObjects(name, [...who.contents]) > 0 : ""),
  eq: (who, place) => (place.startsWith("*") ? equipmentOf(who).length > 0 || "" : equippedAt(who, place)),
  gold(who, amount) {
    if (amount) awardCoins(who, toNumber(amount));
    return coinsOf(who);
  },
  level(who, level, { ctx }) {
    // Scripts know staff by a level above any mortal's.
    if (!level) return who.isBuilder ? 31 : Math.min(levelOf(who), who.isPlayer ? 30 : Infinity);
    const needed = experienceFor(who.world, clamp(toNumber(level), 1, 30));
    if (who.isPlayer && needed !== undefined) gainExperience(ctx, who, needed - experienceOf(who));
    return "";
  },
  exp(who, amount, { ctx }) {
    if (!who.isPlayer) return statsKey.of(who)?.experience ?? 0;
    if (amount) gainExperience(ctx, who, Math.min(toNumber(amount), 1000));
    return experienceOf(who);
  },
  class(who, wanted) {
    if (!wanted) return classOf(who) === "mage" ? "Magic User" : capitalise(classOf(who) ?? "undefined");
    const name = abbreviated(lower(wanted).replace(/^magi.*/, "mage"), classTable.of(who.world).keys());
    if (name) who.world.set(who, CLASS, name);
    return name !== undefined;
  },
  align(who, value) {
    if (value) setAlignment(who, toNumber(value));
    return alignmentOf(who);
  },
  pos(who, wanted) {
    const position = POSITIONS.find((each) => abbreviated(wanted, [each]));
    if (position) setPosition(who, position);
    const state = stateOf(who);
    if (state) return state === "dying" ? "Mortally wounded" : capitalise(state);
    return foeOf(who) ? "Fighting" : capitalise(positionOf(who));
  },
  hitp: vital("hp"),
  mana: vital("mana"),
  move: vital("moves"),
  maxhitp: bonus("hp"),
  maxmana: bonus("mana"),
  maxmove: bonus("moves"),
  hitroll: bonus("hit"),
  damroll: bonus("damage"),
  armor: (who) => Math.round(100 - 10 * numberOf(who, "armour")),
  affect: (who, spell) =>
    effectsOn(who).includes(spellTable.of(who.world).get(spellCalled(who.world, spell) ?? "")?.effect ?? ""),
  skill: (who, name) =>
    attributeOf(who, `skill ${skillName(name)}`) ??
    proficiencyIn(who, spellCalled(who.world, name) ?? skillName(name)),
  skillset(who, text) {
    const [, name, percent = ""] = /^(.{1,40}) (\d+)$/.exec(lower(text).trim()) ?? [];
    if (!name || !who.isPlayer) return "";
    const chance = Math.min(toNumber(percent), 100);
    if (isCircle(who.world)) setSkill(who, spellCalled(who.world, name) ?? skillName(name), chance);
    else setAttribute(who, `skill ${skillName(name)}`, chance);
    return "";
  },
  wait(who, seconds, { ctx }) {
    if (seconds) who.world.set(who, BUSY_UNTIL, ctx.now + 1000 * clamp(toNumber(seconds), 0, 600));
    return Math.max(0, Math.ceil(((who.get(BUSY_UNTIL) ?? 0) - ctx.now) / 100));
  },
  npcflag(who, name) {
    const flags = [...MOBILE_FLAGS].filter(
      ([, ours]) => ours === "npc" || listIn(who, "flags").includes(ours),
    );
    return !who.isPlayer && search(flags.map(([theirs]) => theirs).join(" "), name) >= 0;
  },
  pref: (who, name) => who.isBuilder && /^(?:no_?hassle|holylight)$/.test(lower(name)),
  title(who, title) {
    if (title && who.isPlayer) setAttribute(who, "title", title.slice(0, 80));
    return attributeOf(who, "title");
  },
  str: ability("str", "Str"),
  int: ability("int", "Int"),
  wis: ability("wis", "Wis"),
  dex: ability("dex", "Dex"),
  con: ability("con", "Con"),
  cha: ability("cha", "Cha"),
  stradd: keptNumber(
    "stradd",
    () => 0,
    0,
    () => 100,
  ),
  prac: keptNumber("prac", () => 0, 0),
  weight: (who) => (who.isPlayer ? 150 : 200),
  hunger: condition("hunger", 24),
  thirst: condition("thirst", 24),
  drunk: condition("drunk", 0),
  is_killer: mark("killer"),
  is_thief: mark("thief"),
  questpoints: questPoints,
  qp: questPoints,
  qpnts: questPoints,
  ...Object.fromEntries(
    ["para", "rod", "petri", "breath", "spell"].map((kind) => [
      `saving_${kind}`,
      keptNumber(`saving_${kind}`, () => 0),
    ]),
  ),
});
