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
  WORKSHOP,
} from "../../../sdk.js";
import { says } from "./messages.js";
import { adopt, orRefusal, prepareProposal, remarksOn } from "./rebuild.js";

const MAX_LISTED = 12;

function listLine(line: typeof says.added, items: readonly string[]): string[] {
  return items.length ? [line({ list: listedUpTo(MAX_LISTED, items) })] : [];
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
    ...listLine(says.added, paths(added)),
    ...listLine(says.changed, paths(changed)),
    ...listLine(
      says.renamed,
      renamed.map(({ from, to }) => says.renaming({ from, to: to.path })),
    ),
    ...listLine(says.removed, paths(removed)),
    ...listLine(
      says.displaced,
      displaced.map(({ player }) => player.name),
    ),
    ...(updated ? [says.updated({ count: updated })] : []),
    ...(stale ? [says.stale({ count: stale })] : []),
  ];
}

export const reloaded = shown<{
  actor: Entity;
  dryRun: boolean;
  changes: readonly string[];
  remarks: readonly Markup[];
}>("reload", ({ dryRun, changes, remarks }) => {
  const head = dryRun ? says.dryRun() : says.reloaded();
  return [changes.length ? head : says.noDifference({ head }), ...changes, ...remarks].join("\n");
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
