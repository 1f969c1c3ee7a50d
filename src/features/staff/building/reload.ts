import {
  type Blueprint,
  defineCommand,
  type Entity,
  flag,
  listedUpTo,
  type Markup,
  type MergeReport,
  mergeDefinitions,
  shown,
  staffActed,
  tally,
  WORKSHOP,
} from "../../../sdk.js";
import { adopt, orRefusal, prepareProposal, remarksOn } from "./rebuild.js";

const MAX_LISTED = 12;

function listLine(label: string, items: readonly string[]): string[] {
  return items.length ? [`${label}: ${listedUpTo(MAX_LISTED, items)}.`] : [];
}

/** One line for each sort of change. */
export function describeChanges({
  added,
  changed,
  renamed,
  removed,
  updated,
  stale,
  displaced,
}: MergeReport): string[] {
  const paths = (blueprints: readonly Blueprint[]): string[] => blueprints.map(({ path }) => path);
  return [
    ...listLine("Added", paths(added)),
    ...listLine("Changed", paths(changed)),
    ...listLine(
      "Renamed",
      renamed.map(({ from, to }) => `${from} to ${to.path}`),
    ),
    ...listLine("Removed", paths(removed)),
    ...listLine(
      "Moved out of removed rooms",
      displaced.map(({ player }) => player.name),
    ),
    ...(updated ? [`Updated: ${tally(updated, "clone")}.`] : []),
    ...(stale ? [`Stale: ${tally(stale, "clone")}, until "reload --update".`] : []),
  ];
}

export const reloaded = shown<{
  actor: Entity;
  dryRun: boolean;
  changes: readonly string[];
  remarks: readonly Markup[];
}>("reload", ({ dryRun, changes, remarks }) => {
  const head = dryRun ? "A dry run, which leaves the world as it is." : "Reloaded.";
  return [changes.length ? head : `${head} No room or thing differs.`, ...changes, ...remarks].join("\n");
});

export const reload = defineCommand({
  verb: "reload",
  summary: "Read the area files again, and merge them into the running world.",
  help: "If any file has an error, nothing changes. Rooms and doors change at once; clones of a changed thing are stale until you add --update.",
  group: "Building",
  role: "builder",
  unlogged: true,
  options: [
    flag("dryRun", "only say what would change", { short: "n" }),
    flag("update", "bring stale clones up to date, where they are and with what they hold", { short: "u" }),
  ],
  perform(turn, { dryRun, update }) {
    const { world, actor } = turn;
    const workshop = turn.use(WORKSHOP);
    turn.defer(
      () => prepareProposal(world, workshop, (workbench) => workbench.readFiles(), dryRun),
      (later, propose) =>
        orRefusal(() => {
          const proposal = propose();
          const options = { updateClones: update };
          const { mark } = world.journal.current;
          const report = dryRun
            ? mergeDefinitions(world, proposal.definitions, options)
            : adopt(later, proposal, options);
          if (dryRun) world.journal.current.rollBack(mark);
          if (!dryRun) later.emit(staffActed, { actor, line: update ? "reload --update" : "reload" });
          later.emit(reloaded, {
            actor,
            dryRun,
            changes: describeChanges(report),
            remarks: remarksOn(proposal),
          });
        }),
    );
  },
});
