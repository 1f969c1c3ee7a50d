// A confined area's characters walk, follow and obey without a rule being involved, so guards hold them in.

import {
  type Area,
  CONFINED_AREAS,
  confinementOf,
  type Guard,
  isConfined,
  isConfinedArea,
  isInEffect,
  type ModuleApi,
  mayAffect,
  outOfReach,
  redefined,
  type TurnContext,
  type World,
} from "../../../sdk.js";

/** These take along whatever is inside. */
const MOVING = ["take", "drop", "put", "give"];

export const confinedActs: Guard = {
  name: "confined",
  acts: ["*"],
  test({ actor, thing, other }, act) {
    if (actor.isPlayer || confinementOf(actor) === undefined) return undefined;
    if (act === "steal") return outOfReach(actor);
    const moved = MOVING.includes(act) ? thing.descendants() : [];
    return [thing, other, ...moved].every((each) => !each || mayAffect(actor, each))
      ? undefined
      : outOfReach(actor);
  },
};

/** Tells, channels and mail reach players anywhere. */
export const confinedCommands: Guard = {
  name: "confined-commands",
  acts: ["command"],
  test: ({ actor, command }) =>
    actor.isPlayer || confinementOf(actor) === undefined || (command?.local && isInEffect(actor))
      ? undefined
      : outOfReach(actor),
};

function unrecorded({ definitions, records }: World): Area[] {
  return [...definitions.areas.values()].filter(
    (area) => isConfinedArea(area) !== records.all(CONFINED_AREAS).has(area.path),
  );
}

export function rememberConfinedAreas(api: ModuleApi): void {
  const record = ({ world }: TurnContext): void => {
    for (const { path } of unrecorded(world))
      world.records.set(CONFINED_AREAS, path, isConfined(world, path) || undefined);
  };
  api.on(redefined, record);
  api.onStart(() => {
    if (unrecorded(api.world).length) api.after(0, record);
  });
}
