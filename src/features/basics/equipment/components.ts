import {
  type CheckContext,
  cachedBy,
  type Draft,
  defineComponent,
  keyOf,
  type LinkedArea,
  locationOf,
  type Placement,
  type Sliced,
} from "../../../sdk.js";
import { useIn } from "./state.js";

export const wearable = defineComponent({
  key: "wearable",
  safe: true,
  on: ["thing"],
  schema: ({ flag }) => flag.describe("It can be worn."),
});
export const wieldable = defineComponent({
  key: "wieldable",
  on: ["thing"],
  schema: ({ flag }) => flag.describe("It can be wielded."),
});

/** What an area places something in use on, each with the blueprints whose `contents` say so. */
const wearersIn = cachedBy(({ blueprints }: LinkedArea) => {
  const wearers = new Map<string, Set<string>>();
  const visit = (owner: string, holder: string, placements: readonly Placement[] = []): void => {
    for (const placement of new Set(placements)) {
      if (useIn(placement)) wearers.set(holder, (wearers.get(holder) ?? new Set<string>()).add(owner));
      visit(owner, placement.thing, placement.contents);
    }
  };
  for (const { path, contents } of blueprints) visit(path, path, contents);
  return wearers;
});

/** Finds what is placed worn or wielded on something that is not alive. */
function* checkWearers({ world, problems }: CheckContext<unknown>): Sliced {
  for (const area of world.byArea.values()) {
    for (const [path, owners] of wearersIn(area)) {
      const holder = world.blueprints.get(path);
      for (const owner of holder && !holder.living ? owners : [])
        problems.push(
          locationOf(world.drafts.get(owner) as Draft, "contents").error(
            `Only the living wear or wield things, and "${keyOf(path)}" is not living.`,
          ),
        );
    }
    yield;
  }
}

export const wornAtStart = defineComponent({
  key: "worn",
  on: ["placement"],
  schema: ({ flag }) => flag.describe("The character that it is placed on starts out wearing it."),
  check: checkWearers,
});
export const wieldedAtStart = defineComponent({
  key: "wielded",
  on: ["placement"],
  schema: ({ flag }) => flag.describe("The character that it is placed on starts out wielding it."),
  read(isWielded, { reader, holder, key }) {
    if (isWielded && Reflect.get(holder, "worn"))
      reader.error(reader.keyAt(holder, key), "A thing is either worn or wielded, not both.");
    return isWielded;
  },
});

declare module "../../../sdk.js" {
  interface Blueprint {
    readonly wearable?: boolean;
    readonly wieldable?: boolean;
  }
  interface Placement {
    readonly worn?: boolean;
    readonly wielded?: boolean;
  }
}
