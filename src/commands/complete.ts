import { OspecError } from "../ospec/ast.js";
import { contextOf } from "../ospec/context.js";
import { expand } from "../ospec/expand.js";
import { MATCH_DETAIL, type Match } from "../ospec/match.js";
import { escapeName } from "../ospec/steps.js";
import { fold } from "../text/grammar.js";
import { mayUse } from "../validation/roles.js";
import { listDetails } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { contentsSeen, doorsOf, exitsOf, eyesOf } from "../world/sight.js";
import { grammarOf } from "./parsing/parse.js";

const MAX_CANDIDATES = 400;
const WORK_PER_NAME = 15;

const exitNames = (actor: Entity): string[] =>
  exitsOf(eyesOf(actor), actor.outermost).map((exit) => exit.name);

/** The words that this player can start a line with, the verbs' own names first. */
export function openings(actor: Entity): string[] {
  const grammar = grammarOf(actor.world);
  const verbs = grammar.commands.filter((command) => mayUse(actor, command));
  const leads = [...grammar.leads()].filter(([, commands]) =>
    commands.some((command) => verbs.includes(command)),
  );
  return [
    ...new Set([...verbs.map(({ verb }) => verb), ...leads.map(([lead]) => lead), ...exitNames(actor)]),
  ];
}

function namesUnder(actor: Entity, { target, details }: Match): string[] {
  const eyes = eyesOf(actor);
  const things = details.length ? [] : [...contentsSeen(eyes, target), ...doorsOf(eyes, target)];
  actor.world.work.spend(WORK_PER_NAME * things.length);
  return [
    ...things.flatMap(({ blueprint }) => blueprint.ids),
    ...listDetails(eyes, target, details, actor),
  ].map(escapeName);
}

/** The names that can follow `stem`, which is empty or ends in a dot. */
function nextSteps(actor: Entity, stem: string): string[] {
  const context = contextOf(actor);
  const under = (ospec: string, from: string): string[] =>
    expand([ospec], actor.world, actor, { context: from, roots: ["(here,me)"] }, MATCH_DETAIL).flatMap(
      (match) => namesUnder(actor, match),
    );
  try {
    if (stem) return under(stem.slice(0, -1), context);
    return [...(context ? under(context, "") : []), ...under("(here,me)", ""), "here", "me", "all"];
  } catch (error) {
    if (error instanceof OspecError) return [];
    throw error;
  }
}

/** Completes the last word of a line: a verb, or an ospec from what the player can see. */
export function complete(actor: Entity, line: string): { fragment: string; candidates: string[] } {
  const fragment = line.split(/[\s",(]/).at(-1) ?? "";
  const { commands, lead } = grammarOf(actor.world).parse(line.slice(0, line.length - fragment.length));
  const allowed = commands.filter((command) => mayUse(actor, command));
  const args = allowed.flatMap((command) => Object.values(command.args ?? {}));
  const stem = fragment.slice(0, fragment.lastIndexOf(".") + 1);
  const isOpening = !lead || !commands.length;
  const offered = isOpening
    ? openings(actor)
    : [
        ...allowed.flatMap((command) => [...(command.complete?.(actor) ?? [])]),
        ...(args.some((arg) => arg.kind === "ospec" && arg.exits) ? exitNames(actor) : []),
        ...(args.some((arg) => arg.kind === "ospec" || (arg.kind === "phrase" && !allowed[0]?.complete))
          ? nextSteps(actor, stem).map((name) => stem + name)
          : []),
      ];
  const typed = fold(fragment);
  const candidates = [...new Set(offered)].filter((candidate) => candidate.toLowerCase().startsWith(typed));
  return { fragment, candidates: candidates.slice(0, MAX_CANDIDATES).sort() };
}
