import { blueprintsWhere, type Guard, isObscured } from "../../../sdk.js";
import { masterOf } from "../../adventure/combat/index.js";
import { hasTrait } from "../../adventure/effects/index.js";
import { classOf, isAsleep } from "../../adventure/vitals/index.js";
import { guardsKey } from "./components.js";
import { refuse } from "./messages.js";

/** A guard who is asleep or blind lets anyone by. */
export const barredWay: Guard = {
  name: "guarded",
  acts: ["leave"],
  test({ actor, thing: room, exit }) {
    if (!exit || actor.isBuilder || !blueprintsWhere(actor.world, guardsKey.of).length) return undefined;
    // A pet goes wherever its owner may.
    const visitor = masterOf(actor) ?? actor;
    actor.world.work.spend(room.occupants.size);
    for (const guard of room.occupants) {
      const post = guardsKey
        .of(guard)
        ?.find((each) => each.exit === exit.name && (each.room ?? room.path) === room.path);
      if (!post || guard === actor || post.admits?.includes(classOf(visitor) ?? "")) continue;
      if (isAsleep(guard) || hasTrait(guard, "blind")) continue;
      return refuse.guarded({ thing: guard, isUnseen: isObscured(actor, guard), classes: post.admits });
    }
    return undefined;
  },
};
