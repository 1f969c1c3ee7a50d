import { areaOf, defineComponent, type Entity, type World, warnUnlessLiving } from "../../../sdk.js";
import {
  checkTemplates,
  type Dice,
  defineSettings,
  diceSchema,
  locationOfEntry,
  millisecondsIn,
  type WorldData,
} from "../../basics/ruleset/index.js";
import { attackVerb, vitalsSettings, worldHasVitals } from "../vitals/index.js";
import { says } from "./messages.js";

export type Message = "miss" | "graze" | "hit" | "hard" | "death" | "flee";

export interface FightSettings {
  readonly round?: string;
  readonly players?: "consent" | "always" | "never";
  readonly unarmed?: Dice;
  readonly chance?: number;
  readonly edge?: number;
  readonly flee?: number;
  readonly experience?: number;
  readonly corpse?: string;
  readonly "player-corpse"?: string;
  readonly messages?: Partial<Record<Message, string>>;
}

export const fightSettings: WorldData<FightSettings | undefined> = defineSettings(
  "fights",
  "The world has fights.",
  (kit) =>
    kit.keys({
      round: kit.duration.describe("2s, by default."),
      players: kit.z
        .enum(["consent", "always", "never"])
        .describe("When players may fight each other. By consent, by default."),
      unarmed: diceSchema(kit).describe("A player's damage with no weapon."),
      chance: kit.whole(0, 100).describe("The chance of a hit, in percent, where hit and armour are equal."),
      edge: kit.z.number().min(0).max(100).describe("What each point of hit over armour adds to that."),
      flee: kit.whole(0, 100).describe("The chance of getting away."),
      experience: kit.z
        .number()
        .min(0)
        .max(1e6)
        .describe("A character that names none is worth this times its level squared."),
      corpse: kit.duration.describe("How long a character's corpse lasts."),
      "player-corpse": kit.duration.describe("How long a player's corpse lasts. 1h, by default."),
      messages: kit
        .keys({
          miss: kit.text.describe("A blow does no damage."),
          graze: kit.text.describe("A blow takes under 8% of its victim's full hit points."),
          hit: kit.text.describe("A blow takes from 8% to under 30%."),
          hard: kit.text.describe("A blow takes 30% or more."),
          death: kit.text.describe("`{actor}` dies."),
          flee: kit.text.describe("`{actor}` flees."),
        })
        .describe("What the room reads at each of these moments, such as `{actor} {miss|misses} {target}.`"),
    }),
  (context) => {
    for (const area of context.world.areas.values()) {
      const written = fightSettings.component.of(area) as FightSettings | undefined;
      const location = written && locationOfEntry(written);
      if (!location) continue;
      checkTemplates(context, Object.values(written.messages ?? {}), location);
      if (!vitalsSettings.in(context.world))
        context.problems.push(location.error('"fights" needs "vitals" too.'));
    }
  },
);

export const hasFights = (world: World): boolean =>
  fightSettings.of(world) !== undefined && worldHasVitals(world);

export const roundLength = (world: World): number =>
  Math.max(100, millisecondsIn(fightSettings.of(world)?.round ?? "2s"));

const PLAIN = {
  miss: says.miss,
  graze: says.graze,
  hit: says.hit,
  hard: says.hard,
  death: says.death,
  flee: says.flee,
};

export const messageFor = (world: World, name: Message): string =>
  fightSettings.of(world)?.messages?.[name] ?? PLAIN[name].entry.text;

export const weaponKey = defineComponent({
  key: "weapon",
  on: ["thing"],
  shorthand: "damage",
  schema: (kit) =>
    kit.z
      .union([
        diceSchema(kit),
        kit.keys({
          damage: diceSchema(kit).describe("The damage of a blow, as a number or dice such as `1d8`."),
          verb: attackVerb(kit).describe("What its wielder does with it, such as slash."),
        }),
      ])
      .describe("Its damage while it is wielded."),
  read: (input) =>
    typeof input === "object" ? input : ({ damage: input } as { damage?: Dice; verb?: string }),
  check({ uses, problems }) {
    for (const { blueprint, locate, isInherited } of uses)
      if (!blueprint.wieldable && !isInherited)
        problems.push(locate().warning('"weapon" does nothing without "wieldable: true".'));
  },
});

export const temperKey = defineComponent({
  key: "temper",
  on: ["thing"],
  schema: ({ z }) =>
    z
      .array(
        z.enum([
          "aggressive",
          "cowardly",
          "helpful",
          "vengeful",
          "peaceful",
          "hates-good",
          "hates-evil",
          "hates-neutral",
        ]),
      )
      .describe("How it behaves about fights."),
  check: (context) => warnUnlessLiving("temper", context),
});

export const peacefulKey = defineComponent({
  key: "peaceful",
  on: ["room", "area"],
  schema: ({ flag }) => flag.describe("No one can fight or steal here."),
});

export function isPeaceful(room: Entity): boolean {
  const area = room.world.definitions.areas.get(areaOf(room.blueprint.path));
  return Boolean(peacefulKey.of(room) ?? (area && peacefulKey.of(area)));
}
