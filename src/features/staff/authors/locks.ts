import { defineRefusals, type Guard, wouldTrap } from "../../../sdk.js";

const refuse = defineRefusals("trust", {
  lockGivesWay: "{The thing} will not lock on anything here, away from the place that it came from.",
});

/** A lock that would not hold is refused, so that no one trusts it with what they own. */
export const locksThatGiveWay: Guard = {
  name: "locks-that-give-way",
  acts: ["lock"],
  test: ({ thing }) => (wouldTrap(thing) ? refuse.lockGivesWay({ thing }) : undefined),
};
