import { BUILT_IN } from "../../games/built-in/catalogue.js";
import { KEYWORDS } from "../../ospec/ast.js";
import { parseOspec } from "../../ospec/parser.js";
import { excerpt, listed } from "../../text/grammar.js";
import { areaOf, type Blueprint } from "../../world/blueprint.js";
import type { Rule } from "../../world/conduct.js";
import { spellFlag } from "../../world/flags.js";
import { type Draft, keyOf } from "../draft.js";
import type { Linked } from "../link.js";
import type { Problem } from "../problems.js";
import { advice, NOTES, type Note, rulesOf } from "./notes.js";
import { termsIn } from "./rule-reader.js";
import { detailsById, flagKey, Survey } from "./survey.js";

type NoteOf<K extends Note["kind"]> = Note & { kind: K };

const CLOSURE_USES = ["open", "close", "lock", "unlock", "closed", "locked"];

function keyFault(named: Blueprint, use: string): string | undefined {
  if (CLOSURE_USES.includes(use) && !named.container && !named.door) return "has no lid and is not a door";
  if ((use === "move" || use === "destroy") && named.kind !== "thing")
    return `is a ${named.kind}, which stays where it is`;
  const holds = named.kind === "room" || named.container || named.surface || named.living;
  return use === "to" && !holds ? "cannot hold things" : undefined;
}

function checkTarget({ target, use, spot }: NoteOf<"target">, world: Linked): Problem | undefined {
  const named = world.blueprints.get(target.path);
  const fault = named && keyFault(named, use);
  if (fault) return spot.error(`"${excerpt(target.ospec)}" ${fault}.`);
  if (named || use === "send") return undefined;
  const { names } = Survey.of(world);
  const area = areaOf(target.path);
  const isKnown = (term: string): boolean =>
    term.startsWith("/") ? world.blueprints.has(term) : KEYWORDS.has(term) || names.has(term);
  // Wildcards, players and a module's terms with an argument cannot be known from the files.
  const term = termsIn(parseOspec(target.ospec)).find(
    (each) => !/^[$~]|^\/players\/|[*#:]/.test(each) && !isKnown(each),
  );
  if (term === undefined || /\busers\b/i.test(target.ospec)) return undefined;
  const ids = world.blueprints.get(`${area}/${term}`)?.ids;
  const keys = [...world.blueprints.keys()].map((path) =>
    areaOf(path) === area && term[0] !== "/" ? keyOf(path) : path,
  );
  const help = ids?.length
    ? ` Inside an ospec, use a name such as "${ids[0]}".`
    : advice(term, [...keys, ...names, "$player", "$thing", "$other"]);
  return spot.warning(`Nothing in the world answers to "${excerpt(term)}".${help}`);
}

/** The details or exits of some blueprints, each with whether it is hidden. */
const partsOf = (owners: readonly Blueprint[], kind: "detail" | "exit"): [string, { hidden?: boolean }][] =>
  owners.flatMap((owner): [string, { hidden?: boolean }][] =>
    kind === "exit" ? (owner.exits ?? []).map((exit) => [exit.name, exit]) : detailsById(owner.details),
  );

function missingPart(
  owners: readonly Blueprint[],
  kind: "detail" | "exit",
  name: string,
): string | undefined {
  const names = partsOf(owners, kind).map(([id]) => id);
  // A board works its details out, and a thing can be in a room with any exits.
  const isOpenEnded = owners.some((owner) => (kind === "exit" ? owner.kind !== "room" : owner.game));
  if (name === "*" || !owners.length || isOpenEnded || names.includes(name)) return undefined;
  const nested = names.find((id) => id.endsWith(`.${name}`));
  const help = nested ? ` Did you mean "${nested}"?` : advice(name, names);
  return `There is no ${kind} "${excerpt(name)}" in ${listed(
    owners.map(({ path }) => `"${keyOf(path)}"`),
    "or",
  )}.${help}`;
}

function checkSecret({ action, spot }: NoteOf<"secret">, own: Blueprint, world: Linked): Problem | undefined {
  const owner = action.of ? world.blueprints.get(action.of) : own;
  if (!owner) return undefined;
  const [kind, name] = action.exit ? (["exit", action.exit] as const) : (["detail", action.detail] as const);
  const missing = name && missingPart([owner], kind, name);
  if (missing) return spot.error(missing);
  const secret = name ? partsOf([owner], kind).find(([id]) => id === name)?.[1] : owner;
  if (!secret || secret.hidden) return undefined;
  return spot.warning(`"${name ?? keyOf(owner.path)}" is not hidden, so "${action.do}" does nothing.`);
}

const blueprintsOf = (paths: readonly string[] | undefined, world: Linked): Blueprint[] | undefined =>
  paths?.flatMap((path) => world.blueprints.get(path) ?? []);

function checkNote(note: Note, rule: Rule, own: Blueprint, world: Linked): Problem | undefined {
  const { spot } = note;
  const subjects = blueprintsOf(rule.things, world) ?? [own];
  switch (note.kind) {
    case "target":
      return checkTarget(note, world);
    case "secret":
      return checkSecret(note, own, world);
    case "tests": {
      const { flagsSet } = Survey.of(world);
      if (flagsSet.has(flagKey(note.flag)) || world.files.some((file) => !file.readable)) return undefined;
      const { name } = note.flag;
      const elsewhere = [name, `world.${name}`, `me.${name}`].find((key) => flagsSet.has(key));
      const help = elsewhere ? ` Did you mean "${elsewhere}"?` : advice(flagKey(note.flag), flagsSet);
      return spot.warning(`The flag "${spellFlag(note.flag)}" is tested, but no rule sets it.${help}`);
    }
    case "detail":
    case "exit": {
      // What is put in a detail is the rule's `thing`, and the detail is its other end's.
      const isInto = rule.things && rule.on.some((event) => event === "put" || event === "receive");
      const owners = isInto ? (blueprintsOf(rule.others, world) ?? [own]) : subjects;
      const missing = rule.on.includes("enter") ? undefined : missingPart(owners, note.kind, note.name);
      return missing ? spot.error(missing) : undefined;
    }
    case "acts":
      return own.kind === "room"
        ? spot.error(`A room cannot "${note.name}". Use "tell" or "tell-room", or put the rule on a thing.`)
        : undefined;
    default:
      return undefined;
  }
}

function checkKeys(draft: Draft, own: Blueprint, problems: Problem[]): void {
  const warn = (message: string): void => void problems.push(draft.spot.warning(message));
  if (own.personal && (own.fixed || own.living))
    warn('"personal" does nothing for a thing that cannot be taken.');
  if (own.personal && own.goesHome)
    warn('A thing is either "personal", one for each player, or the only one, which "goes-home".');
  for (const key of ["wander", "topics", "accepts", "plays"] as const)
    if (draft.written[key] && own[key] && !own.living) warn(`"${key}" does nothing without "living: true".`);
  if (own.resets && !own.container && !own.surface && !own.living)
    warn('"resets" does nothing for a thing that holds nothing.');
  const types = BUILT_IN.games.map(({ type }) => type);
  for (const game of own.plays?.games ?? []) {
    const help = types.includes(game) ? "" : advice(game, types);
    if (help) warn(`"plays" names no built-in game "${excerpt(game)}".${help}`);
  }
}

/** Checks one room or thing, with what it inherits, against the whole world. */
export function checkConduct(draft: Draft, world: Linked, problems: Problem[]): void {
  const own = world.blueprints.get(draft.path);
  if (!own) return;
  checkKeys(draft, own, problems);
  for (const rule of rulesOf(draft)) {
    for (const note of NOTES.get(rule) ?? []) {
      const problem = checkNote(note, rule, own, world);
      if (problem) problems.push(problem);
    }
  }
}
