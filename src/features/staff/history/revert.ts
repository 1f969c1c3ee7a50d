import {
  type AreaChange,
  cleanLines,
  decodeAreaFile,
  defineCommand,
  EditLeavesErrors,
  type Entity,
  encodeAreaFile,
  excerpt,
  hasRole,
  inSlices,
  isRefusal,
  mapSliced,
  type Outcome,
  optional,
  type Proposal,
  type Refusal,
  standingOf,
  type Turn,
  UserError,
  WORKSHOP,
  type World,
  wholeNumber,
} from "../../../sdk.js";
import {
  commitEdit,
  errorsFor,
  orRefusal,
  prepareProposal,
  refusalOfAreas,
  refuseForTrust,
  remarksOn,
} from "../building/index.js";
import { alreadyReverted, conflict, noEntry, notAnEdit, nothingToRevert } from "./checks.js";
import { summaryOf } from "./edits.js";
import { doerOf, type Entry, entryAt, isBy, isStanding, latestFirst, mayRead } from "./entries.js";
import { withoutChange } from "./merge.js";
import { says } from "./messages.js";
import { textOf, versionsAt } from "./versions.js";

const MAX_CONFLICTS_LISTED = 10;

/** Thrown from within the workbench, where a file's later changes are in the way. */
class Conflict extends UserError {}

/** Reverts are passed over, so that `revert` again and again goes further back. */
function lastToRevert(actor: Entity): number | undefined {
  const isAdmin = hasRole(actor, "admin");
  for (const [number, entry] of latestFirst(actor.world))
    if (entry.files && !entry.reverts && (isAdmin || isBy(actor, entry)) && isStanding(actor.world, entry))
      return number;
  return undefined;
}

function revertible(actor: Entity, number: number): Entry | Refusal {
  const entry = entryAt(actor.world, number);
  if (!entry) return noEntry(number);
  const refused = refusalOfAreas(actor, entry.files?.map(({ area }) => area) ?? []);
  if (refused) return refused;
  if (!entry.files) return mayRead(actor, entry) ? notAnEdit(number) : noEntry(number);
  return isStanding(actor.world, entry) ? entry : alreadyReverted(number, entry.revertedBy);
}

/** The later edits of the same rooms and things, or failing any, of the same files. */
function laterEdits(actor: Entity, number: number, { paths = [], files = [] }: Entry): string[] {
  const { world } = actor;
  const ofFiles: [number, Entry][] = [];
  for (const [later, entry] of latestFirst(world)) {
    if (later === number) break;
    const sharesFile = entry.files?.some(({ file }) => files.some((each) => each.file === file));
    const isInForce = isStanding(world, entry) && (entry.reverts ?? 0) < number;
    if (sharesFile && isInForce && mayRead(actor, entry)) ofFiles.push([later, entry]);
  }
  const ofPaths = ofFiles.filter(([, entry]) => entry.paths?.some((path) => paths.includes(path)));
  return (ofPaths.length ? ofPaths : ofFiles)
    .slice(0, MAX_CONFLICTS_LISTED)
    .map(([later, entry]) => summaryOf(world, later, entry));
}

function takenBack(
  { before, after }: Pick<AreaChange, "before" | "after">,
  current: Uint8Array | undefined,
): Uint8Array | undefined {
  if (current && after ? !Buffer.compare(current, after) : current === after) return before;
  const text = before && after && current && withoutChange(textOf(before), textOf(after), textOf(current));
  if (text === undefined || !current) throw new Conflict();
  return encodeAreaFile({ ...decodeAreaFile(current), text });
}

/**
 * Whether a revert would trust an area more or less than it is trusted now. Listing its first author can be taken back
 * while nothing of theirs is left, which is when the file is as that edit left it.
 */
function changesTrust(world: World, number: number, entry: Entry, proposal: Proposal): string | undefined {
  return proposal.changes?.find(({ area, file, before }) => {
    const [now, next] = [world.definitions, proposal.definitions].map(({ areas }) => areas.get(area));
    if (!now || !next || standingOf(now) === standingOf(next)) return false;
    const patch = entry.files?.find((each) => each.file === file);
    const left = patch && versionsAt(world, number, patch).after;
    const isUntouched = before && left && !Buffer.compare(before, left);
    return !(isUntouched && !next.authors && !entry.reverts);
  })?.area;
}

function carryOut(turn: Turn, number: number, propose: () => Proposal): Outcome {
  const { actor, world } = turn;
  const entry = revertible(actor, number);
  if (isRefusal(entry)) return entry;
  let proposal: Proposal;
  try {
    proposal = propose();
  } catch (error) {
    if (error instanceof Conflict) return conflict(number, laterEdits(actor, number, entry));
    if (error instanceof EditLeavesErrors)
      return conflict(number, laterEdits(actor, number, entry), cleanLines(errorsFor(actor, error)));
    throw error;
  }
  const area = changesTrust(world, number, entry, proposal);
  if (area) return refuseForTrust.trustByRevert({ number, area });
  // An author may put back a link to another area that they themselves took away.
  const judged = isBy(actor, entry) && !entry.reverts ? { ...proposal, newReferences: [] } : proposal;
  const refused = commitEdit(turn, judged, { line: `revert ${number}`, reverts: number });
  const done = says.reverted({ number, by: doerOf(world, entry), line: excerpt(entry.line, 70) });
  return refused ?? turn.tell([done, ...remarksOn(proposal, actor)].join("\n"));
}

export const revert = defineCommand({
  verb: "revert",
  summary: "Take back your last edit, or the one of that number.",
  help: 'For an admin, the last edit is anyone\'s. What players have done and what they carry stay as they are. A revert is an edit too, so reverting it by its number brings the change back. "edits" lists the numbers.',
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  yields: true,
  args: { number: optional(wholeNumber()) },
  natural: ["revert edit {number}"],
  perform(turn, { number = lastToRevert(turn.actor) }) {
    const { actor, world } = turn;
    if (number === undefined) return nothingToRevert(hasRole(actor, "admin"));
    const entry = revertible(actor, number);
    if (isRefusal(entry)) return entry;
    const workshop = turn.use(WORKSHOP);
    const prepare = async (): Promise<() => Proposal> => {
      const versions = new Map(
        await inSlices(
          mapSliced(entry.files ?? [], (each) => [each.file, versionsAt(world, number, each)] as const),
        ),
      );
      const change = (file: string, bytes: Uint8Array | undefined): Uint8Array | undefined =>
        takenBack(versions.get(file) as AreaChange, bytes);
      return prepareProposal(world, workshop, (workbench) => workbench.rewrite([...versions.keys()], change));
    };
    return turn.defer(prepare, (later, propose) => orRefusal(() => carryOut(later, number, propose)));
  },
});
