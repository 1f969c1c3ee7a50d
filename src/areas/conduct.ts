import type { z } from "zod";
import type { Conduct } from "../world/conduct.js";
import type { Draft } from "./draft.js";
import type { Linked } from "./link.js";
import type { Problem } from "./problems.js";
import type { AreaReader } from "./reader.js";
import { flag } from "./values.js";

/** The behaviour keys of a room and of a thing. The schema makes each of them optional. */
export const roomConduct = {};
export const thingConduct = {
  ...roomConduct,
  personal: flag.describe("Each player may take one, and another stays for the next."),
  "goes-home": flag.describe("It returns to where it was placed when its holder logs out."),
};

export type ConductInput = Partial<z.output<z.ZodObject<typeof thingConduct>>>;

/** Converts the behaviour keys of one room or thing. Keys left undefined are inherited or dropped. */
export function readConduct(input: ConductInput, _reader: AreaReader): Conduct {
  return { personal: input.personal, goesHome: input["goes-home"] };
}

/** Checks one room or thing, with what it inherits, against the whole world. */
export function checkConduct(draft: Draft, world: Linked, problems: Problem[]): void {
  const blueprint = world.blueprints.get(draft.path);
  if (blueprint?.personal && (blueprint.fixed || blueprint.living))
    problems.push(draft.spot.warning('"personal" does nothing for a thing that cannot be taken.'));
}
