import { type Entity, extensionPoint, type TurnContext } from "../../../sdk.js";
import {
  checkFormulas,
  checkNames,
  checkTemplates,
  defineTable,
  type Formula,
  formulaSchema,
  locationOfEntry,
  type WorldData,
} from "../../basics/ruleset/index.js";
import { effectTable } from "../effects/index.js";
import { attackVerb } from "../vitals/index.js";
import type { Blow } from "./blows.js";

export interface Skill {
  readonly summary?: string;
  readonly bonus?: Formula;
  readonly damage?: Formula;
  readonly "per-level"?: number;
  readonly weapon?: Formula;
  readonly wields?: boolean | string;
  readonly opens?: boolean;
  readonly aims?: boolean;
  readonly standing?: boolean;
  readonly stuns?: number;
  readonly stumbles?: number;
  readonly lag?: number;
  readonly effect?: string;
  readonly lasts?: string;
  readonly hours?: Formula;
  readonly unsure?: string;
  readonly amount?: Formula;
  readonly most?: number;
  readonly hit?: string;
  readonly miss?: string;
}

export const skillTable: WorldData<ReadonlyMap<string, Skill>> = defineTable(
  "skills",
  "What classes can learn besides spells, by name. One with `damage` or `weapon` is a verb that strikes a foe.",
  (kit) =>
    kit.keys({
      summary: kit.text.describe("For a skill that strikes a foe: what `help` says of its verb."),
      bonus: formulaSchema(kit).describe("Added to its user's chance, in percent."),
      damage: formulaSchema(kit).describe("The damage that it does, such as `1d8 + level / 4`."),
      "per-level": kit.z.number().min(0).max(1e6).describe("Added to the damage for each level."),
      weapon: formulaSchema(kit).describe("It needs a weapon, and does this many times its damage."),
      wields: kit.z
        .union([kit.flag, attackVerb(kit)])
        .describe("It needs a weapon: any, or one with this verb."),
      opens: kit.flag.describe("It works only on someone who is not fighting."),
      aims: kit.flag.describe("It must also hit, as any blow must."),
      standing: kit.flag.describe("Its user must be on their feet."),
      stuns: kit.whole(0, 10).describe("Rounds that the victim loses, or that one who is rescued must wait."),
      stumbles: kit.whole(0, 10).describe("Rounds that its user loses if it fails."),
      lag: kit.whole(0, 10).describe("Rounds before its user can use another. 1, by default."),
      effect: kit.word.describe("For sneak and hide: what it puts on its user."),
      lasts: kit.duration.describe("For sneak and hide: how long the `effect` lasts. 5m, by default."),
      hours: formulaSchema(kit).describe("How long that lasts by the game's clock, in place of `lasts`."),
      unsure: kit.text.describe("For sneak and hide: what its user is told, whether it works or not."),
      amount: formulaSchema(kit).describe(
        "The percent of a purse that steal takes, the blows of a whirlwind, or the harm of a bad bandage.",
      ),
      most: kit.whole(1, 1e12).describe("For steal: the most coins that it takes at once."),
      hit: kit.text.describe("What the room reads when it strikes, such as `{actor} {kick|kicks} {target}.`"),
      miss: kit.text.describe("What the room reads when it misses."),
    }),
  (context) => {
    for (const entry of skillTable.in(context.world).values()) {
      const location = locationOfEntry(entry);
      checkTemplates(context, [entry.hit, entry.miss], location);
      checkNames(context, "effect", effectTable.in(context.world), [entry.effect], location);
      checkFormulas(context, [entry.bonus, entry.damage, entry.weapon, entry.hours, entry.amount], location);
    }
  },
);

export type Stroke = { readonly actor: Entity; readonly target: Entity; readonly amount: number };

/** Words the blow of a skill or spell in place of the ruleset's own message, if it can. */
export interface AbilityWording {
  readonly name: string;
  blow(ctx: TurnContext, stroke: Stroke, ability: string): Blow | undefined;
}
export const ABILITY_WORDINGS = extensionPoint<AbilityWording>("ability-wordings", ({ name }) => name);

export function wordedBlow(ctx: TurnContext, stroke: Stroke, ability: string): Blow | undefined {
  for (const wording of ctx.world.registry(ABILITY_WORDINGS).all()) {
    const blow = wording.blow(ctx, stroke, ability);
    if (blow) return blow;
  }
  return undefined;
}
