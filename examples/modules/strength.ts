// A check that replaces a built-in one wherever it is used, and a guard that adds a rule to one act.
import { defineCheck, defineModule, type Guard, portable, refusal, The } from "ospec-mud";

const MAX_LIFTED = 25;

const liftable = defineCheck(portable.name, (attempt) => {
  const { thing } = attempt;
  const tooHeavy = refusal("too-heavy", `${The(thing)} is too heavy to lift.`, thing);
  return portable.test(attempt) ?? (thing.weight > MAX_LIFTED ? tooHeavy : undefined);
});

const keepTidy: Guard = {
  name: "keep-tidy",
  acts: ["drop"],
  test: ({ actor }) =>
    actor.env?.path === "/workshop/gallery"
      ? refusal("no-litter", "Nothing may be left in the gallery.", actor.env)
      : undefined,
};

export default defineModule({
  name: "strength",
  provides: ["lifting"],
  priority: 10,
  setup(api) {
    api.check(liftable);
    api.guard(keepTidy);
  },
});
