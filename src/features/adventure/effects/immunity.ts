import { defineComponent, type Entity, warnUnlessLiving } from "../../../sdk.js";
import { givesTrait } from "./components.js";

const IMMUNITIES = ["charm", "sleep", "blindness", "summoning", "bash", "backstab"] as const;
export type Immunity = (typeof IMMUNITIES)[number];

export const immuneKey = defineComponent({
  key: "immune",
  on: ["thing"],
  schema: ({ z }) => z.array(z.enum(IMMUNITIES)).describe("The spells and skills that never work on it."),
  check: (context) => warnUnlessLiving("immune", context),
});

export const isImmune = (who: Entity, to: Immunity): boolean => immuneKey.of(who)?.includes(to) ?? false;

export const isImmuneToEffect = (who: Entity, effect: string): boolean =>
  (isImmune(who, "charm") && givesTrait(who.world, effect, "charmed")) ||
  (isImmune(who, "sleep") && givesTrait(who.world, effect, "asleep")) ||
  (isImmune(who, "blindness") && givesTrait(who.world, effect, "blind"));
