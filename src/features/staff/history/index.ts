import { areaAround, BUDGETS, defineModule, PLAYER_DATA, staffActed } from "../../../sdk.js";
import { areasEdited, BEFORE_EDITS } from "../building/index.js";
import { AREA_HISTORY, addWithinBudget, HISTORY_BYTES, payerFor } from "./budget.js";
import { edits } from "./edits.js";
import { entryAt, lastNumber, latestFirst, setEntry } from "./entries.js";
import { revert } from "./revert.js";
import { prepareChange, recordChange } from "./versions.js";

const MAX_PATHS_KEPT = 200;

/** Who did what, and the way back. */
export const historyFeature = defineModule({
  name: "history",
  requires: ["building"],
  verbs: [edits, revert],
  limits: [AREA_HISTORY],
  setup(api) {
    api.add(BEFORE_EDITS, { name: "history", prepare: prepareChange });
    api.add(BUDGETS, HISTORY_BYTES);
    api.add(PLAYER_DATA, {
      name: "edits",
      export: (player) =>
        [...latestFirst(player.world)].flatMap(([, { id, at, line }]) =>
          id === player.id ? { at, line } : [],
        ),
    });
    api.on(areasEdited, ({ world, now }, { actor, line, reverts, changes, report }) => {
      const { added, changed, removed, renamed } = report;
      const blueprints = [...added, ...changed, ...removed, ...renamed.map(({ to }) => to)];
      const paths = blueprints.slice(0, MAX_PATHS_KEPT).map(({ path }) => path);
      const files = changes.map((change) => recordChange(world, change));
      const chargedTo = payerFor(actor, files[0]?.area);
      addWithinBudget(world, {
        by: actor.name,
        id: actor.id,
        at: now,
        line,
        files,
        paths,
        reverts,
        chargedTo,
      });
      const reverted = reverts && entryAt(world, reverts);
      if (reverted) setEntry(world, reverts, { ...reverted, revertedBy: lastNumber(world) });
    });
    api.on(staffActed, ({ world, now }, { actor, line }) => {
      const area = actor.isBuilder ? undefined : areaAround(actor);
      const entry = { by: actor.name, id: actor.id, at: now, line, area, chargedTo: payerFor(actor, area) };
      // A full disk must not keep an admin from shutting down.
      world.journal.ifWritable(() => addWithinBudget(world, entry));
    });
  },
});

export { describeEntry, diffLines } from "./edits.js";
export { doerOf, isStanding, latestFirst, logOperatorAction, mayRead as mayReadEntry } from "./entries.js";
export { withoutChange } from "./merge.js";
