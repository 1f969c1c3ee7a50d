import {
  type Blueprint,
  type CheckContext,
  cachedBy,
  type Draft,
  defineComponent,
  keyOf,
  type LinkedArea,
  locationOf,
  mapSliced,
  type Placement,
  type Sliced,
} from "../../sdk.js";
import { useIn } from "./state.js";

export const wearable = defineComponent({ key: "wearable", on: ["thing"], schema: ({ flag }) => flag });
export const wieldable = defineComponent({ key: "wieldable", on: ["thing"], schema: ({ flag }) => flag });

const holdsAnyInUse = ({ contents = [] }: Blueprint | Placement): boolean =>
  [...new Set(contents)].some((placement) => useIn(placement) || holdsAnyInUse(placement));

const outfitsIn = cachedBy(({ blueprints }: LinkedArea) => blueprints.filter(holdsAnyInUse));

/** Finds what is placed worn or wielded on something that is not alive. */
function* checkWearers({ world, problems }: CheckContext<unknown>): Sliced {
  for (const owner of (yield* mapSliced(world.byArea.values(), outfitsIn)).flat()) {
    const faulty = new Set<string>();
    const visit = (holder: Blueprint | undefined, placements: readonly Placement[] = []): void => {
      for (const placement of new Set(placements)) {
        if (holder && useIn(placement) && !holder.living) faulty.add(holder.path);
        if (placement.contents) visit(world.blueprints.get(placement.thing), placement.contents);
      }
    };
    if (owner.contents) visit(owner, owner.contents);
    for (const path of faulty)
      problems.push(
        locationOf(world.drafts.get(owner.path) as Draft, "contents").error(
          `Only the living wear or wield things, and "${keyOf(path)}" is not living.`,
        ),
      );
  }
}

export const wornAtStart = defineComponent({
  key: "worn",
  on: ["placement"],
  schema: ({ flag }) => flag,
  check: checkWearers,
});
export const wieldedAtStart = defineComponent({
  key: "wielded",
  on: ["placement"],
  schema: ({ flag }) => flag,
  read(isWielded, { reader, holder, key }) {
    if (isWielded && Reflect.get(holder, "worn"))
      reader.error(reader.keyAt(holder, key), "A thing is either worn or wielded, not both.");
    return isWielded;
  },
});

declare module "../../sdk.js" {
  interface Blueprint {
    readonly wearable?: boolean;
    readonly wieldable?: boolean;
  }
  interface Placement {
    readonly worn?: boolean;
    readonly wielded?: boolean;
  }
}
