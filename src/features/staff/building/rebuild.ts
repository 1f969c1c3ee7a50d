import {
  type AreaChange,
  areaEdited,
  atOnce,
  BACKUP,
  blueprintsNotIn,
  type Definitions,
  type Edit,
  EditLeavesErrors,
  type Entity,
  extensionPoint,
  formatProblem,
  inSlices,
  isRefusal,
  LAST_COMMAND,
  type Markup,
  type MergeOptions,
  type MergeReport,
  mapSliced,
  mergeDefinitions,
  type Outcome,
  type Proposal,
  type Refusal,
  redefined,
  reusing,
  type Sliced,
  showArrival,
  staffActed,
  styled,
  type Turn,
  type TurnContext,
  UserError,
  unseen,
  WORKSHOP,
  type Workbench,
  type Workshop,
  type World,
} from "../../../sdk.js";
import { filesRefuse, tooManyEdits } from "./checks.js";
import { says } from "./messages.js";
import { errorsFor, problemsFor } from "./problems.js";
import { auditing, claimOfHome, refusalOfAreas, review } from "./review.js";

const MAX_WARNINGS = 5;
const MAX_EDITS = 100;
const MAX_BULK_EDITS = 50_000;
/** Past this, the turn itself works the proposal out, so that a busy builder cannot keep another waiting for ever. */
const MAX_TRIES = 5;

type Propose = (workbench: Workbench) => Sliced<Proposal>;

/** Whoever hears of `areasEdited` can do the slow part for each file here, between turns. It must change nothing. */
export const BEFORE_EDITS = extensionPoint<{
  readonly name: string;
  prepare(world: World, change: AreaChange): unknown;
}>("before-edits", ({ name }) => name);

/** Runs `work`, and words a fault that the builder can mend as a refusal. */
export function orRefusal<T>(work: () => T, reader?: Entity): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof EditLeavesErrors) return filesRefuse(errorsFor(reader, error));
    if (error instanceof UserError) return filesRefuse(error.message);
    throw error;
  }
}

/** Another builder's edit may be taken between two slices, and what was worked out before it then counts for nothing. */
function* proposeUntilCurrent(world: World, propose: () => Sliced<Proposal>): Sliced<Definitions> {
  for (let tries = 1; ; tries++) {
    const before = world.definitions;
    try {
      const { definitions, changes = [] } = yield* propose();
      for (const { prepare } of world.registry(BEFORE_EDITS).all())
        yield* mapSliced(changes, (change) => prepare(world, change));
      if (world.definitions === before || tries >= MAX_TRIES) return definitions;
    } catch (error) {
      if (world.definitions === before) throw error;
    }
  }
}

/** The slow part, between turns. It gives the function that makes the proposal afresh, which is then quick. */
export async function prepareProposal(
  world: World,
  workshop: Workshop,
  propose: Propose,
  isDry = false,
): Promise<() => Proposal> {
  try {
    const workbench = await workshop.open();
    const next = reusing(
      world.definitions,
      await inSlices(proposeUntilCurrent(world, () => propose(workbench))),
    );
    // The answer is kept, so the turn that merges need not work it out.
    blueprintsNotIn(next, world.definitions);
    const losesRooms = blueprintsNotIn(world.definitions, next).some(
      ({ path, kind }) => kind === "room" && next.blueprints.get(path)?.kind !== "room",
    );
    if (losesRooms && !isDry) await world.registry(BACKUP).all()[0]?.();
    return () => atOnce(propose(workbench));
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/** Merges a proposal into the world and saves its files. If this throws, the caller must undo the turn. */
export function adopt(ctx: TurnContext, proposal: Proposal, options: MergeOptions): MergeReport {
  const before = ctx.world.definitions;
  const report = mergeDefinitions(ctx.world, proposal.definitions, options);
  proposal.accept();
  for (const { player, notice } of report.displaced) {
    if (player.parkedIn) continue;
    ctx.as(player).tell(notice);
    showArrival(ctx.as(player));
  }
  if (report.updated || ctx.world.definitions !== before) ctx.emit(redefined, { report });
  return report;
}

export function remarksOn({ note, warnings: all }: Proposal, reader?: Entity): Markup[] {
  const warnings = problemsFor(reader, all).map((warning) =>
    formatProblem({ ...warning, source: undefined }),
  );
  const untold = warnings.length - MAX_WARNINGS;
  const more = untold > 0 ? [says.moreWarnings({ count: untold })] : [];
  return [...(note ? [note] : []), ...warnings.slice(0, MAX_WARNINGS), ...more].map((line) =>
    styled("hint", line),
  );
}

export interface EditPlan {
  readonly edits: readonly Edit[];
  /** What the builder is told. */
  readonly done?: Markup;
  /** It sets or removes one key of many blueprints, and says this in place of `done`. */
  report?(proposal: Proposal): Markup;
  /** The edits are checked and reported, but not made. */
  readonly isDry?: boolean;
  /** Changes to the running world that go with it, before the merge and after. */
  begin?(turn: Turn): void;
  finish?(turn: Turn): Outcome;
}

/** How the history is to list an edit. */
interface Provenance {
  readonly line: string;
  /** The number of the edit that it takes back. */
  readonly reverts?: number;
}

/** Someone has changed the area files from inside the game. */
export const areasEdited = unseen<
  Provenance & { actor: Entity; changes: readonly AreaChange[]; report: MergeReport }
>("edit");

const changesFiles = ({ changes = [] }: Proposal): boolean =>
  changes.some(({ before, after }) => !before || !after || Buffer.compare(before, after));

/** Takes an edit into the world and the files, if the actor may make it. `begin` runs just before. */
export function commitEdit(
  turn: Turn,
  proposal: Proposal,
  provenance: Provenance,
  begin?: EditPlan["begin"],
): Outcome {
  const { actor } = turn;
  const { changes = [] } = proposal;
  return (
    review(actor, proposal, provenance.reverts !== undefined) ??
    auditing(actor, () => {
      begin?.(turn);
      const report = adopt(turn, proposal, { updateClones: "changed" });
      if (changesFiles(proposal) || provenance.reverts)
        turn.emit(areasEdited, { ...provenance, actor, changes, report });
    })
  );
}

function vetted(actor: Entity, plan: EditPlan | Refusal): EditPlan | Refusal {
  if (isRefusal(plan)) return plan;
  const { edits } = plan;
  const most = plan.report ? MAX_BULK_EDITS : MAX_EDITS;
  if (edits.length > most) return tooManyEdits(most);
  return (
    refusalOfAreas(actor, [...new Set(edits.map(areaEdited))]) ?? {
      ...plan,
      edits: [...claimOfHome(actor, edits), ...edits],
    }
  );
}

/**
 * Edits the area files and the running world together, or neither. `plan` reads the world and is asked again in the
 * turn that acts on it, since other builders may have had theirs in between.
 */
export function applyPlan(
  turn: Turn,
  plan: (turn: Turn) => EditPlan | Refusal,
  line = turn.actor.get(LAST_COMMAND) ?? "",
): Outcome {
  const { actor } = turn;
  const first = vetted(actor, plan(turn));
  if (isRefusal(first)) return first;
  if (!first.edits.length)
    return auditing(actor, () => {
      first.begin?.(turn);
      turn.tell(first.done ?? says.unchanged());
      turn.emit(staffActed, { actor, line });
      return first.finish?.(turn);
    });
  let { edits } = first;
  const workshop = turn.use(WORKSHOP);
  return turn.defer(
    () => prepareProposal(turn.world, workshop, (workbench) => workbench.edit(edits), first.isDry),
    (later, propose) =>
      orRefusal(() => {
        const fresh = vetted(actor, plan(later));
        if (isRefusal(fresh)) return fresh;
        edits = fresh.edits;
        const proposal = propose();
        const done = fresh.report?.(proposal) ?? fresh.done ?? "";
        if (fresh.isDry)
          return (
            review(actor, proposal, false) ??
            later.tell([done, ...remarksOn({ ...proposal, note: undefined }, actor)].join("\n"))
          );
        const refused = commitEdit(later, proposal, { line }, fresh.begin);
        if (refused) return refused;
        const didNothing = !changesFiles(proposal) && !fresh.begin && !fresh.finish;
        later.tell(didNothing ? says.saidAlready() : [done, ...remarksOn(proposal, actor)].join("\n"));
        return fresh.finish?.(later);
      }, actor),
  );
}
