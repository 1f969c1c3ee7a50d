import { defineModule, hasRole, PLAYER_DATA } from "../../../sdk.js";
import { masterOf } from "../../adventure/combat/index.js";
import { hcontrol, house } from "./commands.js";
import { refuse } from "./messages.js";
import { houseAt, ownHouses } from "./state.js";

/** Rooms that belong to players, as in CircleMUD. */
export const housesFeature = defineModule({
  name: "houses",
  requires: ["circle", "combat", "triggers"],
  worksWithout: ["triggers"],
  verbs: [house, hcontrol],
  setup(api) {
    api.add(PLAYER_DATA, ownHouses);
    api.guard({
      name: "houses",
      acts: ["enter"],
      test({ actor, thing }) {
        const { owner, guests = [] } = houseAt(thing) ?? {};
        if (owner === undefined || hasRole(actor, "admin")) return undefined;
        // A pet goes wherever its owner may.
        const { id } = masterOf(actor) ?? actor;
        return id === owner || guests.includes(id) ? undefined : refuse.trespass();
      },
    });
  },
});

export { houseAt, setHouse } from "./state.js";
