import { type Markup, styled } from "../../text/markup.js";
import { UserError } from "../../user-error.js";
import { filesRefuse, tooManyEdits } from "../../validation/building.js";
import type { Refusal } from "../../validation/check.js";
import type { Edit } from "../../world/edits.js";
import { type MergeOptions, type MergeReport, mergeDefinitions } from "../../world/merge/index.js";
import type { World } from "../../world/world.js";
import { unseen } from "../events.js";
import { showArrival } from "../travel.js";
import type { Moment, Outcome, Turn } from "../turn.js";
import { BEFORE_ROOMS_GO, type Proposal, WORKSHOP, type Workbench, type Workshop } from "./workshop.js";

const MOST_WARNINGS = 5;
const MOST_EDITS = 100;

/** The running world has taken new definitions, by a reload or a builder's edit. */
export const redefined = unseen<{ report: MergeReport }>("redefined");

type Propose = (workbench: Workbench) => Proposal;

/** Runs `work`, and words a fault that the builder can mend as a refusal. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) return filesRefuse(error.message);
    throw error;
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
    const { blueprints } = propose(workbench).definitions;
    const precautions = isDry ? [] : world.registry(BEFORE_ROOMS_GO).all();
    const rooms = precautions.length
      ? [...world.definitions.blueprints.values()].filter(({ kind }) => kind === "room")
      : [];
    if (rooms.some(({ path }) => blueprints.get(path)?.kind !== "room"))
      for (const each of precautions) await each.take();
    return () => propose(workbench);
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/** Merges a proposal into the world and saves its files. If this throws, the caller must undo the turn. */
export function adopt(moment: Moment, proposal: Proposal, options: MergeOptions): MergeReport {
  const before = moment.world.definitions;
  const report = mergeDefinitions(moment.world, proposal.definitions, options);
  proposal.accept();
  for (const { player, notice } of report.displaced) {
    if (player.parkedIn) continue;
    moment.as(player).tell(notice);
    showArrival(moment.as(player));
  }
  if (report.updated || moment.world.definitions !== before) moment.emit(redefined, { report });
  return report;
}

export function remarksOn({ note, warnings }: Proposal): Markup[] {
  const untold = warnings.length - MOST_WARNINGS;
  const more = untold > 0 ? [`There are ${untold} more warnings, which "ospec-mud check" lists.`] : [];
  return [...(note ? [note] : []), ...warnings.slice(0, MOST_WARNINGS), ...more].map((line) =>
    styled("hint", line),
  );
}

export interface Plan {
  readonly edits: readonly Edit[];
  /** What the builder is told. */
  readonly done: Markup;
  /** Changes to the running world that go with it, before the merge and after. */
  begin?(turn: Turn): void;
  finish?(turn: Turn): Outcome;
}

/**
 * Edits the area files and the running world together, or neither. `plan` reads the world and is asked again in the
 * turn that acts on it, since other builders may have had theirs in between.
 */
export function build(turn: Turn, plan: (turn: Turn) => Plan | Refusal): Outcome {
  const first = plan(turn);
  if ("cause" in first) return first;
  if (first.edits.length > MOST_EDITS) return tooManyEdits(MOST_EDITS);
  if (!first.edits.length) {
    first.begin?.(turn);
    turn.tell(first.done);
    return first.finish?.(turn);
  }
  let { edits } = first;
  const workshop = turn.use(WORKSHOP);
  return turn.defer(
    () => prepareProposal(turn.world, workshop, (workbench) => workbench.edit(edits)),
    (later, propose) =>
      orRefusal(() => {
        const fresh = plan(later);
        if ("cause" in fresh) return fresh;
        edits = fresh.edits;
        const proposal = propose();
        fresh.begin?.(later);
        adopt(later, proposal, { updateClones: "changed" });
        later.tell([fresh.done, ...remarksOn(proposal)].join("\n"));
        return fresh.finish?.(later);
      }),
  );
}
