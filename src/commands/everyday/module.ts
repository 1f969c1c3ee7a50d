import { noteVisit } from "../../world/visits.js";
import { defineModule } from "../module.js";
import { entered } from "../travel.js";
import { again } from "./again.js";
import { climb } from "./climb.js";
import { credits } from "./credits.js";
import { drink, eat } from "./eat.js";
import { examine } from "./examine.js";
import { exits } from "./exits.js";
import { addFollowing } from "./follow.js";
import { map } from "./map.js";
import { read } from "./read.js";
import { addSearch } from "./search.js";
import { sit, stand } from "./sit.js";
import { addUse } from "./use.js";
import { remove, wear, wield } from "./wear.js";

/** The verbs that players try without being told. */
export const everydayModule = defineModule({
  name: "everyday",
  setup(api) {
    api.verb(examine, read, wear, remove, wield, eat, drink, exits, map, climb, sit, stand, again, credits);
    addSearch(api);
    addUse(api);
    addFollowing(api);
    api.on(entered, (_, { actor, from, to }) => {
      if (actor.isPlayer) for (const room of [from, to]) noteVisit(actor, room);
    });
  },
});
