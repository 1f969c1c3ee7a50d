import {
  areaAround,
  areaOf,
  defineCommand,
  Entity,
  expand,
  type FlagHolder,
  type FlagValue,
  findPlayer,
  flagOf,
  flagsOf,
  fold,
  indented,
  isConfined,
  type Markup,
  type Outcome,
  optional,
  phrase,
  REVEALED,
  type Refusal,
  readFlagValue,
  refusalToBuild,
  STALE_CLONES,
  setFlag,
  staffActed,
  type Turn,
  word,
  wrongForm,
} from "../../../sdk.js";
import { flagWithin, isShared, requireShare } from "./authority.js";
import { badFlag, noSubject, noSuchFlag } from "./checks.js";
import { RULE_VALUES, type RuleValue } from "./extending.js";
import { readFlag } from "./flags.js";
import { refuse, says } from "./messages.js";
import type { Flag } from "./model.js";
import { setValue } from "./values.js";
import { cancelWaits } from "./waits.js";

const FORMS = [
  "progress WHO",
  "progress WHO set FLAG = VALUE",
  "progress WHO clear FLAG",
  "progress WHO reset",
];

function subjectOf({ world, actor }: Turn, text: string): FlagHolder | undefined {
  if (fold(text) === "world") return world;
  const search = { context: "", roots: ["(here,me)"] };
  return findPlayer(world, text) ?? expand([text], world, actor, search, STALE_CLONES)[0]?.target;
}

const nameOf = (subject: FlagHolder): string =>
  subject instanceof Entity ? (subject.isPlayer ? subject.name : subject.path) : says.world();

/** Whose flags, and for those that a confined area keeps on a player or the world, which area's. */
interface Subject {
  readonly holder: FlagHolder;
  readonly area?: string;
}

const isOfArea = (area: string | undefined, key: string): boolean => !area || key.startsWith(`${area} `);
const secretsOf = ({ holder, area }: Subject): readonly string[] =>
  ((holder instanceof Entity && holder.get(REVEALED)) || []).filter(
    (key) => !area || areaOf(key.split(" ")[0] ?? "") === area,
  );

function report(subject: Subject): Markup {
  const { holder, area } = subject;
  const whose = nameOf(holder);
  const flags = flagsOf(holder)
    .filter(([name]) => isOfArea(area, name))
    .map(([name, value]) => (value === true ? name : `${name} = ${value}`).slice(area ? area.length + 1 : 0));
  const secrets = secretsOf(subject);
  const lines = [
    flags.length ? indented(says.flags({ whose, area }), flags.sort()) : says.noFlags({ whose, area }),
  ];
  if (secrets.length) lines.push(indented(says.revealed(), [...secrets]));
  return lines.join("\n");
}

function reset(subject: Subject): void {
  const { holder, area } = subject;
  for (const [name] of flagsOf(holder)) if (isOfArea(area, name)) setFlag(holder, name, undefined);
  if (!(holder instanceof Entity)) return;
  const forgotten = new Set(secretsOf(subject));
  const kept = holder.get(REVEALED)?.filter((key) => !forgotten.has(key));
  holder.world.set(holder, REVEALED, kept?.length ? kept : undefined);
  if (!area) cancelWaits(holder);
}

/** An author has the flags of their own things, and those that their area keeps on the world and on players in it. */
function refusalOfSubject(actor: Entity, holder: FlagHolder): Refusal | undefined {
  if (holder instanceof Entity && !holder.isPlayer) return refusalToBuild(actor, holder);
  const here = areaAround(actor) ?? "";
  const isElsewhere = holder instanceof Entity && areaAround(holder) !== here;
  return refusalToBuild(actor, here) ?? (isElsewhere ? refusalToBuild(actor, holder) : undefined);
}

/** A flag may be spelt as a rule has it, but `world.bell` must not become a player's `bell`. */
function canHold(subject: FlagHolder, { of }: Flag): boolean {
  if (of === "player") return true;
  return subject instanceof Entity ? of !== "world" && !subject.isPlayer : of === "world";
}

/** The list of flags leaves out a value that a feature keeps, and the feature may cap it or take no notice. */
function setSupplied(turn: Turn, holder: FlagHolder, supplied: RuleValue, value: FlagValue): Outcome {
  const before = supplied.get(holder);
  const label = { name: supplied.name, whose: nameOf(holder) };
  if (typeof before === "number" && typeof value !== "number") return refuse.notANumber(label);
  setValue(turn, { owner: turn.actor, room: turn.actor.outermost }, holder, supplied.name, value);
  const after = supplied.get(holder);
  if (after === before && after !== value) return refuse.notSet({ ...label, value, before });
  return turn.tell(says.value({ ...label, value: after }));
}

function change(turn: Turn, subject: Subject, words: string): Outcome {
  const { world } = turn;
  const { holder, area } = subject;
  if (words === "reset") return reset(subject);
  const [, how, written = "", value = "true"] =
    /^(set|clear) ([^= ]+)(?:(?: ?= ?| )(.+))?$/.exec(words) ?? [];
  if (!how) return wrongForm(FORMS);
  const flag = readFlag(written);
  if (!flag || !canHold(holder, flag)) return badFlag(written);
  const name = area ? flagWithin(area, flag.name) : flag.name;
  if (how === "clear" && flagOf(holder, name) === undefined) return noSuchFlag(flag.name, nameOf(holder));
  // An author has only the flags of their own area, and so cannot set a value such as `coins`.
  const supplied = how === "set" && !area ? world.registry(RULE_VALUES).get(name) : undefined;
  if (supplied?.get(holder) !== undefined) return setSupplied(turn, holder, supplied, readFlagValue(value));
  if (how === "set" && !area)
    setValue(turn, { owner: turn.actor, room: turn.actor.outermost }, holder, name, readFlagValue(value));
  else setFlag(holder, name, how === "set" ? readFlagValue(value) : undefined);
  if (area && how === "set") requireShare(world, holder, area);
}

export const progress = defineCommand({
  verb: "progress",
  summary: "Show or change the flags of a player, a thing or the world.",
  help: 'Try "progress ada", "progress world", "progress ada set lesson = groups", "progress ada clear lesson" or "progress ada reset". A reset also hides what was revealed, and takes nothing away.',
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  args: { who: optional(word()), change: optional(phrase()) },
  perform(turn, { who = "me", change: words }) {
    const { actor, world } = turn;
    const holder = subjectOf(turn, who);
    if (!holder) return noSubject(who);
    const here = areaAround(actor) ?? "";
    const isScoped = isShared(holder) && (!actor.isBuilder || isConfined(world, here));
    const subject = { holder, area: isScoped ? here : undefined };
    const refused =
      refusalOfSubject(actor, holder) ??
      (words === undefined ? undefined : change(turn, subject, fold(words)));
    if (refused) return refused;
    if (words !== undefined) turn.emit(staffActed, { actor, line: `progress ${who} ${words}` });
    return turn.tell(report(subject));
  },
});
