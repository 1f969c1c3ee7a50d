import { referAll } from "../../../sdk.js";
import { IN_USE } from "../../basics/equipment/index.js";
import { carriedBy } from "./conditions.js";
import { defineRuleCondition } from "./extending.js";

export const wears = defineRuleCondition({
  key: "wears",
  schema: ({ z, reference }) =>
    z.array(reference("thing")).describe("The player wears or wields a thing of each of these keys."),
  read(things, rule, { location }) {
    rule.needs("player", location);
    return referAll(rule.area, "thing", things).map((thing) => ({ thing }));
  },
  holds: ({ thing }, { player }) =>
    carriedBy(player).some((each) => each.blueprint.path === thing && each.get(IN_USE)),
});
