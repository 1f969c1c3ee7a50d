import {
  type Check,
  defineCheck,
  defineCommand,
  defineComponent,
  type Entity,
  fold,
  indented,
  savedField,
  type World,
} from "../../../sdk.js";
import { checkNames, defineTable } from "../ruleset/index.js";
import { refuse, says } from "./messages.js";
import { IN_USE, type Use } from "./state.js";

/** Where things are worn or held. A world that has none puts no limit on either. */
export const slotTable = defineTable(
  "slots",
  "Where things are worn or held, by name.",
  ({ keys, text, whole, flag }) =>
    keys({
      where: text.describe('As `equipment` shows it: "on the head".'),
      count: whole(1, 20).describe("How many things fit. 1, by default."),
      held: flag.describe("It is for what is wielded, not what is worn."),
    }),
);

export const slotKey = defineComponent({
  key: "slot",
  safe: true,
  on: ["thing"],
  schema: ({ words }) => words.describe("The slots that it can fill. It takes the first that is free."),
  read: (names) => names.map(fold),
  check(context) {
    for (const { value, locate, isInherited } of context.uses)
      if (!isInherited) checkNames(context, "slot", slotTable.in(context.world), value, locate());
  },
});

const SLOT = savedField<string>("slot", { clearedOnMove: true, safe: true });

/** The slots for what is only held, such as a torch or a wand, and is not fought with. */
export const isForHolding = (slot: string | undefined): boolean => slot === "hold" || slot === "light";

export const hasSlots = (world: World): boolean => slotTable.of(world).size > 0;

/** One that names none is wielded in any slot for what is held, and worn in none. */
function slotsFor(thing: Entity, use: Use): string[] {
  const table = slotTable.of(thing.world);
  const suited = (names: Iterable<string>): string[] =>
    [...names].filter((name) => table.has(name) && (table.get(name)?.held ?? false) === (use === "wielded"));
  const own = suited(slotKey.of(thing) ?? []);
  return own.length || use === "worn" ? own : suited(table.keys());
}

/** What was put on before the world had slots, or placed so by its file, is in the first that suits it. */
export function slotOf(thing: Entity): string | undefined {
  const use = thing.get(IN_USE);
  return use && hasSlots(thing.world) ? (thing.get(SLOT) ?? slotsFor(thing, use)[0]) : undefined;
}

export function equipmentOf(who: Entity): Entity[] {
  const things: Entity[] = [];
  for (const thing of who.contents) if (thing.get(IN_USE)) things.push(thing);
  return things;
}

const inSlot = (who: Entity, slot: string): Entity[] =>
  equipmentOf(who).filter((thing) => slotOf(thing) === slot);

const freeSlot = (who: Entity, slots: readonly string[]): string | undefined =>
  slots.find((slot) => inSlot(who, slot).length < (slotTable.of(who.world).get(slot)?.count ?? 1));

export const hasRoomFor = (use: Use): Check =>
  defineCheck("free-slot", ({ actor, thing }) => {
    if (!hasSlots(actor.world)) return undefined;
    actor.world.work.spend(actor.contents.size);
    const slots = slotsFor(thing, use);
    if (freeSlot(actor, slots)) return undefined;
    // What fills no slot is still one of a kind.
    const [rival] = slots[0]
      ? inSlot(actor, slots[0])
      : equipmentOf(actor).filter(({ blueprint }) => blueprint.path === thing.blueprint.path);
    return rival && refuse.slotFull({ rival }, rival);
  });

/** `undefined` takes it out of use. The checks must have been passed. */
export function putToUse(thing: Entity, use: Use | undefined, preferred?: string): void {
  const { world, env } = thing;
  const slots = use
    ? slotsFor(thing, use).sort((a, b) => Number(b === preferred) - Number(a === preferred))
    : [];
  world.set(thing, SLOT, env && freeSlot(env, slots));
  world.set(thing, IN_USE, use);
}

export const listEquipment = defineCommand({
  verb: "equipment",
  aliases: ["eq"],
  summary: "List what you wear and hold.",
  group: "Looking",
  local: true,
  perform(turn) {
    const table = slotTable.of(turn.world);
    const order = [...table.keys(), undefined];
    const lines = equipmentOf(turn.actor)
      .sort((a, b) => order.indexOf(slotOf(a)) - order.indexOf(slotOf(b)))
      .map((thing) =>
        says.line({
          thing,
          where:
            table.get(slotOf(thing) ?? "")?.where ??
            slotOf(thing) ??
            says.note({ thing, use: thing.get(IN_USE) }),
        }),
      );
    turn.tell(lines.length ? indented(says.using(), lines) : says.usingNothing());
  },
});
