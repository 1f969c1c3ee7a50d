import {
  type Action,
  type Command,
  type Declaration,
  defineAction,
  defineCommand,
  type Entity,
  type Handling,
  narrated,
  preferCarried,
  quietly,
  type Requirement,
  refusalOf,
  some,
  takeInHand,
} from "../../../sdk.js";
import { canRemove, canWear, canWield } from "./checks.js";
import { says } from "./messages.js";
import { hasSlots, putToUse } from "./slots.js";
import { IN_USE } from "./state.js";

/** The actor has put on `thing`. */
export const wore = narrated<Handling>("wear", says.wore);
/** The actor has begun to wield `thing`. */
export const wielded = narrated<Handling>("wield", says.wielded);
/** The actor has stopped wearing or wielding `thing`. */
export const removed = narrated<Handling>("remove", says.removed);
const tookOff = narrated<Handling>("remove", says.tookOff);

const held = narrated<Handling>("wield", says.held);

/** With `isHeld`, the slot called "hold" is tried first. */
type Equipping = Action<{ thing: Entity; isHeld?: boolean }>;

const equipping = (name: string, checks: Requirement, use?: "worn" | "wielded"): Equipping =>
  defineAction<{ thing: Entity; isHeld?: boolean }>({
    name,
    safe: true,
    roles: { thing: checks },
    perform(turn, { actor, thing, isHeld, quietly }) {
      const off = thing.get(IN_USE) === "worn" ? tookOff : removed;
      turn.emit(!use ? off : use === "worn" ? wore : isHeld ? held : wielded, { actor, thing, quietly });
      if (thing.env !== actor) turn.world.move(thing, actor);
      putToUse(thing, use, isHeld ? "hold" : name);
    },
    report: null,
    onDetails: use !== undefined,
  });

/** Puts `thing` on. */
export const wear = equipping("wear", canWear, "worn");
/** Takes `thing` in hand as a weapon. */
export const wield = equipping("wield", canWield, "wielded");
/** Stops wearing or wielding `thing`, which the actor still carries. */
export const remove = equipping("remove", canRemove);

type Wording = Pick<Declaration, "verb" | "aliases" | "summary" | "natural" | "isOffered">;

const verbFor = (action: Equipping, wording: Wording): Command =>
  defineCommand({
    ...wording,
    group: "Things",
    local: true,
    options: [quietly],
    args: { things: some(action.roles.thing, { all: "me", action, prefer: preferCarried }) },
    perform(turn, { things, quietly }) {
      const { actor } = turn;
      const isHeld = wording.verb === "hold";
      for (const thing of things) {
        // Those before it may have taken its slot, and then it is not picked up.
        const refused = thing.destroyed ? undefined : refusalOf(actor, action, { thing });
        if (refused) turn.excuse([refused]);
        else if (!thing.destroyed && takeInHand(turn, thing, quietly))
          turn.excuse([turn.perform(action, { thing, isHeld, quietly }) ?? []].flat());
      }
    },
  });

export const EQUIPMENT_VERBS = [
  verbFor(wear, {
    verb: "wear",
    aliases: ["don"],
    summary: "Put something on, for all to see.",
    natural: ["put on {things}", "put {things} on"],
  }),
  verbFor(remove, {
    verb: "remove",
    aliases: ["doff", "unwield"],
    summary: "Stop wearing or wielding something.",
    natural: ["take off {things}", "take {things} off"],
  }),
  verbFor(wield, { verb: "wield", aliases: ["hold"], summary: "Hold something ready, for all to see." }),
  verbFor(wield, {
    verb: "hold",
    summary: "Hold something ready, such as a lamp or a wand.",
    isOffered: hasSlots,
  }),
];
