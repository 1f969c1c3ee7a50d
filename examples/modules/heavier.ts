// An ospec term: `here.heavier:10` is what lies here and weighs more than 10.
import { defineModule, type Term } from "ospec-mud";

const heavier: Term = {
  name: "heavier",
  takesArgument: true,
  // The engine drops whatever the asker cannot see. The weight of a thing's contents might give them away.
  apply: (member, _scope, least) =>
    [...member.contents].filter((thing) => !thing.isLiving && (thing.blueprint.weight ?? 1) > Number(least)),
};

export default defineModule({ name: "heavier", setup: (api) => api.term(heavier) });
