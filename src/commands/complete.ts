import { OspecError } from "../ospec/ast.js";
import { contextOf } from "../ospec/context.js";
import { expand } from "../ospec/expand.js";
import { MATCH_DETAIL, type Match, matchOf } from "../ospec/match.js";
import { escapeName } from "../ospec/steps.js";
import type { Arg } from "../parser/args.js";
import { isPreposition } from "../parser/english.js";
import { commandsAllowed, grammarOf, parseFor } from "../parser/grammar.js";
import { Judge } from "../parser/judge.js";
import { COST, GAP } from "../parser/match.js";
import { openings } from "../parser/not-understood.js";
import { detailsInSight, inSight } from "../parser/sight.js";
import { fold, withoutArticle } from "../text/grammar.js";
import { mayUse } from "../validation/roles.js";
import { listDetails } from "../world/details.js";
import { displaysAt } from "../world/displays.js";
import type { Entity } from "../world/entity.js";
import { contentsSeen, doorsOf, exitsOf, eyesOf } from "../world/sight.js";
import { besidesNames, inBrackets } from "./complete-selectors.js";

const MAX_CANDIDATES = 400;
const WORK_PER_NAME = 15;
/** Past this, only the verb of a line is weighed. */
const LONGEST_PARSED = 100;

const exitNames = (actor: Entity): string[] =>
  exitsOf(eyesOf(actor), actor.outermost).map((exit) => exit.name);

function namesUnder(actor: Entity, { target, details, id }: Match): string[] {
  const eyes = eyesOf(actor);
  const things = details.length ? [] : [...contentsSeen(eyes, target), ...doorsOf(eyes, target)];
  actor.world.work.spend(WORK_PER_NAME * things.length);
  const own = !details.length && target.isPlayer && id === "users" ? target.blueprint.ids : [];
  return [
    ...own,
    ...things.flatMap(({ blueprint }) => blueprint.ids),
    ...listDetails(eyes, target, details, actor),
  ].map(escapeName);
}

/** The names that can follow `stem`, which is empty or ends in a dot. */
function nextSteps(actor: Entity, stem: string): string[] {
  const context = contextOf(actor);
  const under = (ospec: string, from: string): string[] =>
    expand(
      [ospec],
      actor.world,
      actor,
      { context: from, roots: ["(here,me)"], anchored: true },
      MATCH_DETAIL,
    ).flatMap((match) => namesUnder(actor, match));
  try {
    if (stem) return under(stem.slice(0, -1), context);
    return [...(context ? under(context, "") : []), ...under("(here,me)", ""), "here", "me", "all", "users"];
  } catch (error) {
    if (error instanceof OspecError) return [];
    throw error;
  }
}

/** An argument that the next word may belong to, and the words of it that are typed already. */
interface Slot {
  readonly arg: Arg;
  readonly begun: string;
}

function slotsAfter(actor: Entity, before: string): Slot[] {
  const open = parseFor(actor, before + GAP);
  const unfinished = open
    .loose()
    .groups.flat()
    .filter((each) => each.cost === COST.gap && mayUse(actor, each.command));
  const readings = [...open.readings, ...unfinished];
  const slots = readings.flatMap(({ command, args }) => {
    const [name = "", text = ""] = Object.entries(args).find(([, each]) => each.includes(GAP)) ?? [];
    const arg = command.args?.[name];
    const begun = text.slice(0, -1).split(/[,(]/).at(-1) ?? "";
    return arg && text.indexOf(GAP) === text.length - 1 ? { arg, begun: fold(begun) } : [];
  });
  return slots.filter(
    (slot, at) => slots.findIndex(({ arg, begun }) => arg === slot.arg && begun === slot.begun) === at,
  );
}

/** The rest of each name in sight that starts as typed, of the things that `suits`. Ids come before the words shown. */
function namesInSight(
  actor: Entity,
  begun: string,
  typed: string,
  suits: (match: Match) => boolean,
): string[] {
  const start = begun ? `${begun} ` : "";
  const shown = displaysAt(actor).flatMap((display) => [...display.contents]);
  const things = [...inSight(actor), ...shown].filter((thing) => thing !== actor);
  actor.world.work.spend(WORK_PER_NAME * things.length);
  const named = (namesOf: (thing: Entity) => readonly string[]): [Match, readonly string[]][] =>
    things.map((thing) => [matchOf(thing, "", "name"), namesOf(thing)]);
  const rests = (all: Iterable<[Match, readonly string[]]>): string[] =>
    [...all].flatMap(([match, names]) => {
      const fitting = names.filter((name) => name.startsWith(start + typed));
      return fitting.length && suits(match)
        ? fitting.map((name) => escapeName(name.slice(start.length)))
        : [];
    });
  const near = detailsInSight(actor).filter(([{ target, details }]) => target.isRoom && details.length === 1);
  const byId = rests([...named(({ blueprint }) => blueprint.ids), ...near]);
  if (byId.length) return byId;
  return rests(
    named((thing) => {
      const words = fold(withoutArticle(thing.name)).split(" ");
      return begun ? [words.join(" ")] : words.filter((word) => word.length > 2);
    }),
  );
}

/** What the verb would accept; or, failing that, any name, as it may be the way to something that it would. */
function namesFor(actor: Entity, slots: readonly Slot[], fragment: string): string[] {
  const typed = fold(fragment);
  const stem = fragment.slice(0, fragment.lastIndexOf(".") + 1);
  const wide = typed.endsWith("*") ? ["**"] : [];
  if (stem) return [...nextSteps(actor, stem), ...wide].map((name) => stem + name);
  const suited = ({ arg, begun }: Slot): string[] => {
    const judge = arg.kind === "ospec" ? new Judge(actor, arg) : undefined;
    return namesInSight(actor, begun, typed, (match) => judge?.seemsToSuit(match) ?? true);
  };
  const continued = slots.filter(({ begun }) => begun).flatMap(suited);
  if (continued.length) return continued;
  const fresh = slots.filter(({ begun }) => !begun);
  const accepted = (fresh.length ? fresh : slots.map((slot) => ({ ...slot, begun: "" }))).flatMap(suited);
  const takesAnything = slots.some(({ arg }) => arg.kind !== "ospec" || arg.details);
  return accepted.length && !takesAnything
    ? [...accepted, "all", "here", "me"]
    : [...accepted, ...nextSteps(actor, "")];
}

/** Completes the last word of a line: a verb, or an ospec from what the player can see. */
export function complete(actor: Entity, line: string): { fragment: string; candidates: string[] } {
  const selector = inBrackets(actor, line);
  const fragment = selector?.fragment ?? line.split(/[\s",(]/).at(-1) ?? "";
  const typed = fold(fragment);
  const before = line.slice(0, line.length - fragment.length).replaceAll('"', "");
  const parsed = grammarOf(actor.world).parse(before);
  const allowed = commandsAllowed(actor, parsed);
  const offer = (): string[] => {
    if (!parsed.lead || !parsed.commands.length) return openings(actor);
    if (selector) return selector.words;
    const all = slotsAfter(actor, before.length > LONGEST_PARSED ? `${parsed.lead} ` : before);
    const isName = ({ arg }: Slot): boolean =>
      arg.kind === "ospec" || (arg.kind === "phrase" && !allowed[0]?.complete);
    const fresh = all.filter(({ begun }) => !begun);
    // After `ask goat about`, the words are no longer a name.
    const isPastNames =
      fresh.length > 0 && !fresh.some(isName) && isPreposition(before.trim().split(" ").at(-1) ?? "");
    const slots = isPastNames ? [] : all.filter(isName);
    const words = [
      ...allowed.flatMap((command) => [...(command.complete?.(actor) ?? [])]),
      ...(slots.some(({ arg }) => arg.kind === "ospec" && arg.exits) ? exitNames(actor) : []),
      ...(slots.length ? namesFor(actor, slots, fragment) : []),
    ];
    const isStuck =
      !isPastNames && typed.length > 0 && !words.some((word) => word.toLowerCase().startsWith(typed));
    return isStuck && all.some(({ arg }) => arg.kind === "ospec" || (arg.kind === "phrase" && !arg.names))
      ? besidesNames(actor)
      : words;
  };
  const candidates = [...new Set(offer())].filter((candidate) => candidate.toLowerCase().startsWith(typed));
  return { fragment, candidates: candidates.slice(0, MAX_CANDIDATES).sort() };
}
