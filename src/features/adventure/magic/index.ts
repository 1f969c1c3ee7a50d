import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, INTERPRETERS, loggedOut, markAnswered, SECTIONS } from "../../../sdk.js";
import { used } from "../../basics/exploration/index.js";
import { ate, drank } from "../../basics/food/index.js";
import { RULE_ACTIONS } from "../../behaviour/rules/index.js";
import { TACTICS } from "../combat/index.js";
import { ABILITIES } from "../vitals/index.js";
import { addCharms } from "./charm.js";
import { cast, castVerb, dropSpell, SPELL_TIMER } from "./commands.js";
import {
  castingSettings,
  castsKey,
  chargesOf,
  hasMagic,
  magicKey,
  noMagicKey,
  spellTable,
} from "./components.js";
import { SPELL_DEEDS } from "./hooks.js";
import { identify } from "./identify.js";
import { magicMapping } from "./import.js";
import { aimedUse, itemVerbs, recite, swallow, zap } from "./items.js";
import { says } from "./messages.js";
import { MOVING_DEEDS } from "./moving.js";
import { absentServant, order } from "./order.js";
import { castByRule, castInFight, spellThreats } from "./other-casters.js";

/** Spells, and the potions, scrolls and wands that hold them. */
export const magicFeature = defineModule({
  name: "magic",
  requires: [
    "combat",
    "effects",
    "exploration",
    "following",
    "food",
    "groups",
    "rules",
    "ruleset",
    "shops",
    "vitals",
    "weather",
  ],
  worksWithout: ["shops", "weather"],
  components: [spellTable.component, castingSettings.component, magicKey, castsKey, noMagicKey],
  actions: [cast, recite, zap],
  verbs: [castVerb, ...itemVerbs, order],
  setup(api) {
    api.add(SPELL_TIMER, api.after);
    api.add(ABILITIES, { name: "spells", in: spellTable.in });
    for (const kind of [ate, drank]) api.on(kind, swallow);
    api.on(used, (ctx, { actor, thing, other, verb }) => {
      const kind = hasMagic(api.world) && verb === undefined ? magicKey.of(thing)?.kind : undefined;
      if (!kind) return;
      markAnswered(actor);
      const turn = ctx.as(actor);
      turn.attempt(() => turn.perform(kind === "scroll" ? recite : zap, { thing, target: other }));
    });
    api.on(loggedOut, (_, { actor }) => dropSpell(actor));
    addCharms(api);
    for (const deed of [identify, ...MOVING_DEEDS]) api.add(SPELL_DEEDS, deed);
    api.add(INTERPRETERS, aimedUse);
    api.add(INTERPRETERS, absentServant, 1);
    api.add(TACTICS, { name: "casts", use: castInFight, threats: spellThreats });
    api.add(SECTIONS, {
      of: "thing",
      name: "charges",
      order: 48,
      render: ({ subject }) =>
        /wand|staff/.test(magicKey.of(subject)?.kind ?? "")
          ? says.charges({ count: chargesOf(subject) })
          : undefined,
    });
    api.add(RULE_ACTIONS, castByRule);
    api.add(IMPORT_MAPPINGS, magicMapping);
  },
});

export { cast, spellCast } from "./commands.js";
export {
  checkSpellNames,
  isFare,
  isPoisoned,
  POISONED,
  type Spell,
  spellNamesIn,
  spellTable,
} from "./components.js";
export { type Casting, FACTS, SAVING_THROWS, SPELL_DEEDS, type SpellDeed } from "./hooks.js";
export { bonusFact, describeObject } from "./identify.js";
export { CIRCLE_SPELLS, importedSpell } from "./import.js";
export { recite, zap } from "./items.js";
export { castSpell, makesSaveAgainst, spellNamed } from "./spells.js";
export { cannotCast } from "./targets.js";
