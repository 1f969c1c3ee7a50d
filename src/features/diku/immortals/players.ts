// The tools that are used on a player, who need not be connected.

import {
  defineCommand,
  type Entity,
  excerpt,
  findAccount,
  findPlayer,
  fold,
  type Interpreter,
  instead,
  isRefusal,
  listThings,
  notify,
  notOfHigherRole,
  type Outcome,
  phrase,
  playerNamed,
  type Refusal,
  roleOf,
  type Turn,
  text,
  usersSeenBy,
  VERBS,
  wholeNumber,
  word,
  wrongForm,
} from "../../../sdk.js";
import { endEffects } from "../../adventure/effects/index.js";
import {
  ABILITIES,
  CLASS,
  changeVital,
  classOf,
  classTable,
  EXPERIENCE,
  experienceFor,
  levelOf,
  maximumOf,
  vitalOf,
} from "../../adventure/vitals/index.js";
import { SHEET_PARTS } from "../../basics/ruleset/index.js";
import { ATTRIBUTES, advanceTo, attributeOf, characterOf, isCircle, setSkill } from "../circle/index.js";
import { hasToggle, isDiku, TOGGLES } from "../mortals/index.js";
import { vnumOf } from "../triggers/index.js";
import { fieldsIn } from "./fields.js";
import { refuse, says } from "./messages.js";
import { IMMORTAL } from "./vnums.js";

const FIRST_BUILDER = 31;
const FIRST_ADMIN = 33;
const HIGHEST = 34;

const ON_A_PLAYER = {
  ...IMMORTAL,
  complete: (actor: Entity) => usersSeenBy(actor).map(({ name }) => fold(name)),
};

const subjectOf = (actor: Entity, name: string): Entity | Refusal =>
  playerNamed(actor, fold(name) === "self" ? "me" : name, notOfHigherRole);

/** Makes the `perform` of a verb whose first argument names a player. */
const onPlayer =
  <V extends { name: string }>(work: (turn: Turn, who: Entity, values: V) => Outcome) =>
  (turn: Turn, values: V): Outcome => {
    const who = subjectOf(turn.actor, values.name);
    return isRefusal(who) ? who : work(turn, who, values);
  };

const roleAt = (level: number): string =>
  level >= FIRST_ADMIN ? "admin" : level >= FIRST_BUILDER ? "builder" : "player";

const advance = defineCommand({
  verb: "advance",
  summary: "Put a player on a level, with what each level on the way gives.",
  help: `Under the circle ruleset, level ${FIRST_BUILDER} makes an account a builder's, and level ${FIRST_ADMIN} an admin's.`,
  ...ON_A_PLAYER,
  role: "admin",
  args: { name: word("person"), level: wholeNumber() },
  perform: onPlayer((turn, who, { level }) => {
    const { world, actor } = turn;
    const [before, experience] = [levelOf(who), experienceFor(world, level)];
    if (level < 1 || (isCircle(world) ? level > HIGHEST : experience === undefined))
      return refuse.noLevel({ level });
    if (isCircle(world) && !classOf(who)) return refuse.classless({ name: who.name });
    if (isCircle(world)) advanceTo(turn, who, level);
    else world.set(who, EXPERIENCE, experience);
    if (who !== actor) notify(turn, who, says.advancedYou({ level }));
    turn.tell(says.advanced({ name: who.name, level }));
    const isNewRole =
      isCircle(world) && who !== actor && roleAt(level) !== roleAt(before) && findAccount(world, who.name);
    return isNewRole
      ? world
          .registry(VERBS)
          .get("account")
          ?.perform(turn, { name: who.name, role: roleAt(level) })
      : undefined;
  }),
});

function heal(turn: Turn, who: Entity): void {
  for (const vital of ["hp", "mana", "moves"] as const)
    changeVital(turn, who, vital, maximumOf(who, vital) - vitalOf(who, vital));
  if (who !== turn.actor && turn.world.isOnline(who)) turn.as(who).tell(says.restoredYou());
  turn.tell(says.restored({ name: who.name }));
}

const restore = defineCommand({
  verb: "restore",
  summary:
    'Give a player all their hit points, mana and moves. "restore all" does so for all who are connected.',
  ...ON_A_PLAYER,
  args: { name: word("person") },
  perform: (turn, { name }) =>
    fold(name) === "all"
      ? turn.world.users().forEach((who) => void heal(turn, who))
      : onPlayer(heal)(turn, { name }),
});

const unaffect = defineCommand({
  verb: "unaffect",
  summary: "End every spell that is on a player.",
  ...ON_A_PLAYER,
  args: { name: word("person") },
  perform: onPlayer((turn, who) => {
    endEffects(turn, who, () => true);
    turn.tell(says.unaffected({ name: who.name }));
  }),
});

const skillset = defineCommand({
  verb: "skillset",
  summary: "Set how well a player knows a skill or a spell, from 0 to 100.",
  help: `Try "skillset bob 'magic missile' 95".`,
  ...ON_A_PLAYER,
  role: "admin",
  isOffered: (world) => isDiku(world) && isCircle(world),
  args: { name: word("person"), skill: phrase(), percent: wholeNumber() },
  perform: onPlayer((turn, who, { skill: typed, percent }) => {
    const { world } = turn;
    const known = world
      .registry(ABILITIES)
      .all()
      .flatMap((source) => [...source.in(world.definitions).keys()]);
    const wanted = fold(typed.replaceAll("'", ""));
    const skill = known.find((name) => name === wanted) ?? known.find((name) => name.startsWith(wanted));
    if (!skill || !wanted) return refuse.noAbility({ name: excerpt(wanted) });
    if (percent > 100) return refuse.outOfRange({ field: skill, least: 0, most: 100 });
    setSkill(who, skill, percent);
    return turn.tell(says.fieldSet({ name: who.name, field: skill, value: percent }));
  }),
});

const statPlayer = defineCommand({
  verb: "stat player",
  summary: 'Show all of a player\'s numbers. "stat NAME" does too.',
  ...ON_A_PLAYER,
  unlogged: true,
  args: { name: word("person") },
  unix: ["stat player|file {name}"],
  perform: onPlayer((turn, who) => {
    const { world } = turn;
    const room = who.parkedIn ?? who.outermost;
    const skills = Object.entries(characterOf(who).skills ?? {}).map(
      ([name, percent]) => `${name} ${percent}%`,
    );
    const lines = [
      ...world
        .registry(SHEET_PARTS)
        .all()
        .flatMap((part) => part.lines?.(who) ?? []),
      says.standing({
        role: roleOf(who),
        isOnline: world.isOnline(who),
        vnum: String(vnumOf(room.blueprint)),
        room: room.name,
      }),
      isCircle(world) && ATTRIBUTES.map((name) => `${name} ${attributeOf(who, name)}`).join(", "),
      skills.length > 0 && says.skills({ skills }),
      says.toggles({ toggles: TOGGLES.filter((name) => hasToggle(who, name)) }),
      who.contents.size > 0 && says.carrying({ things: listThings([...who.contents]) }),
    ];
    turn.tell(lines.filter(Boolean).join("\n"));
  }),
});

function setField(turn: Turn, who: Entity, typed: string, value: string): Outcome {
  const { world } = turn;
  const fields = fieldsIn(world);
  const field = fields.find(({ names }) => names.includes(typed));
  if (typed === "class") {
    const names = [...classTable.of(world).keys()];
    const name = names.find((each) => each.startsWith(value.slice(0, 3)));
    if (!name) return wrongForm(names.map((each) => `set ${fold(who.name)} class ${each}`));
    world.set(who, CLASS, name);
    return turn.tell(says.fieldSet({ name: who.name, field: typed, value: name }));
  }
  if (!field)
    return refuse.noField({
      name: excerpt(typed),
      fields: ["class", ...fields.map(({ names }) => names[0])],
    });
  const [least, most] = field.range;
  const number = value === "off" && least === -1 ? -1 : /^-?\d+$/.test(value) ? Number(value) : Number.NaN;
  if (!(number >= least && number <= most)) return refuse.outOfRange({ field: typed, least, most });
  field.set(turn, who, number);
  return turn.tell(says.fieldSet({ name: who.name, field: typed, value: number }));
}

const setPlayer = defineCommand({
  verb: "set player",
  summary: 'Change one of a player\'s numbers. "set NAME FIELD VALUE" does too.',
  help: 'Try "set bob gold 500", "set bob maxhit 100", "set bob str 18" or "set bob hunger off".',
  ...ON_A_PLAYER,
  args: { name: word("person"), field: word(), value: text() },
  unix: ["set player|file {name} {field} {value}"],
  perform: onPlayer((turn, who, { field, value }) => setField(turn, who, fold(field), fold(value))),
});

/** A thing in the room that has a player's name is still the builder's to `stat` and `set`. */
export const namingAPlayer: Interpreter = {
  name: "stat-player",
  stage: "command",
  isNeeded: isDiku,
  concerns: (actor, line) => actor.isBuilder && /^(?:stat \S+$|set \S+ \S+ \S)/i.test(line),
  interpret({ actor, world }, line) {
    const name = fold(line).split(" ")[1] ?? "";
    const isThing = [...actor.outermost.contents, ...actor.contents].some(
      (thing) => !thing.isPlayer && thing.blueprint.ids.includes(name),
    );
    const isPlayer = !isThing && (/^(?:me|self)$/.test(name) || findPlayer(world, name));
    return instead(isPlayer ? line.replace(" ", " player ") : undefined);
  },
};

export const playerVerbs = [advance, restore, unaffect, skillset, statPlayer, setPlayer];
