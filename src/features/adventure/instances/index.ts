import { COPY_CHOOSERS, COPY_MAKERS, defineModule, isRefusal, LOGIN_HOOKS } from "../../../sdk.js";
import { GROUP_USES } from "../../social/groups/index.js";
import { copiesVerb } from "./commands.js";
import { hasGroupInstances, hasInstances, instanceKey, lastsKey } from "./components.js";
import { mayEnterCopy, ownPlace, roomFor, roomOrRefusal } from "./entering.js";
import { addLifetimes } from "./lifetime.js";
import { FOR_GUESTS, IN_WORLD, PER_PLAYER } from "./state.js";

/** Areas of which each player, or each group, gets a copy. */
export const instancesFeature = defineModule({
  name: "instances",
  requires: ["following", "groups", "money", "resets", "shops"],
  worksWithout: ["following", "groups", "money", "resets", "shops"],
  limits: [PER_PLAYER, FOR_GUESTS, IN_WORLD],
  components: [instanceKey, lastsKey],
  verbs: [copiesVerb],
  setup(api) {
    api.add(COPY_CHOOSERS, { name: "instances", isNeeded: hasInstances, ownPlace });
    api.add(COPY_MAKERS, { name: "instances", isNeeded: hasInstances, roomFor });
    api.add(GROUP_USES, { name: "instances", isOn: hasGroupInstances });
    api.guard(mayEnterCopy);
    // A world may start its players in such an area, or an area may have become one while they were away.
    api.add(LOGIN_HOOKS, {
      name: "instances",
      isNeeded: hasInstances,
      beforeWaking(ctx, player) {
        const { parkedIn } = player;
        if (!parkedIn?.isRoom || player.isBuilder) return;
        ctx.world.journal.ifWritable(() => {
          const room = roomOrRefusal(ctx, player, parkedIn);
          if (!isRefusal(room) && room !== parkedIn) ctx.world.move(player, room);
        });
      },
    });
    addLifetimes(api);
  },
});
