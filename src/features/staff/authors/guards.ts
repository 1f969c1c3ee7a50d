import {
  type Area,
  CONFINED_AREAS,
  isConfined,
  isConfinedArea,
  type ModuleApi,
  redefined,
  type TurnContext,
  type World,
} from "../../../sdk.js";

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
