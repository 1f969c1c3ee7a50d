import { defineModule, entered, INTERCEPTORS, INTERPRETERS, isBlind, noteVisit } from "../../../sdk.js";
import { again, agreement, oops } from "./again.js";
import { climb } from "./climb.js";
import { credits } from "./credits.js";
import { examine } from "./examine.js";
import { exits } from "./exits.js";
import { mentionedWriting, read, readVerb } from "./read.js";
import { addSearch } from "./search.js";
import { shoutVerb } from "./shout.js";
import { addUse } from "./use.js";
import { describedWays, exitAliases, followedWays, namedWays, waysAsVerbs } from "./ways.js";

/** The verbs that players try without being told. */
export const explorationFeature = defineModule({
  name: "exploration",
  setup(api) {
    api.action(read);
    api.verb(examine, readVerb, exits, climb, again, oops, shoutVerb, credits);
    api.component(exitAliases);
    api.add(INTERPRETERS, namedWays);
    api.add(INTERPRETERS, describedWays, -3);
    api.add(INTERPRETERS, waysAsVerbs, -3);
    api.add(INTERPRETERS, agreement);
    api.add(INTERPRETERS, mentionedWriting, -5);
    api.add(INTERPRETERS, followedWays);
    addSearch(api);
    addUse(api);
    api.on(entered, (_, { actor, to }) => {
      if (actor.isPlayer && !isBlind(actor)) noteVisit(actor, to);
    });
    // The room that they woke in, or that was dark when they came, is known by now if they can see it.
    api.add(INTERCEPTORS, {
      name: "visits",
      acts: ["approach"],
      allows({ actor }) {
        if (actor.isPlayer && !isBlind(actor)) noteVisit(actor, actor.outermost);
        return true;
      },
    });
  },
});

export { again } from "./again.js";
export { canRead, nothingToRepeat } from "./checks.js";
export { read, wasRead } from "./read.js";
export { search, searched } from "./search.js";
export { shout } from "./shout.js";
export { takeStep } from "./steps.js";
export { PARTICULAR_WORDS, use, used, WORKING_WORDS, wordForUse } from "./use.js";
