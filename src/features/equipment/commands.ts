import {
  type Command,
  type Declaration,
  defineCommand,
  type EventKind,
  type Handling,
  narrated,
  preferCarried,
  proceeds,
  quietly,
  type Requirement,
  some,
  takeInHand,
  validate,
} from "../../sdk.js";
import { canRemove, canWear, canWield } from "./checks.js";
import { hasRoomFor, hasSlots, putToUse } from "./slots.js";
import { IN_USE } from "./state.js";

export const wore = narrated<Handling>("wear", "{actor} {put|puts} on {thing}.");
export const wielded = narrated<Handling>("wield", "{actor} {wield|wields} {thing}.");
export const removed = narrated<Handling>("remove", "{actor} {stop|stops} using {thing}.");
const tookOff = narrated<Handling>("remove", "{actor} {take|takes} off {thing}.");

type Wording = Pick<Declaration, "verb" | "aliases" | "summary" | "natural" | "isOffered">;

const DEED_OF = { worn: "wear", wielded: "wield" } as const;

const useVerb = (
  wording: Wording,
  checks: Requirement,
  use: "worn" | "wielded" | undefined,
  event: EventKind<Handling>,
): Command =>
  defineCommand({
    ...wording,
    group: "Things",
    local: true,
    options: [quietly],
    args: { things: some(checks, { all: "me", deed: use && DEED_OF[use], prefer: preferCarried }) },
    perform(turn, { things, quietly }) {
      for (const thing of things) {
        // Those before it may have taken its slot.
        const refused = use && validate(hasRoomFor(use), { actor: turn.actor, thing });
        if (refused) {
          turn.excuse([refused]);
          continue;
        }
        if (thing.destroyed) continue;
        takeInHand(turn, thing, quietly);
        if (thing.env !== turn.actor || !proceeds(turn, { act: use ? "wear" : "remove", thing })) continue;
        turn.emit(thing.get(IN_USE) === "worn" ? tookOff : event, { actor: turn.actor, thing, quietly });
        putToUse(thing, use, wording.verb);
      }
    },
  });

export const wear = useVerb(
  {
    verb: "wear",
    aliases: ["don"],
    summary: "Put something on, for all to see.",
    natural: ["put on {things}", "put {things} on"],
  },
  canWear,
  "worn",
  wore,
);

export const wield = useVerb(
  { verb: "wield", aliases: ["hold"], summary: "Hold something ready, for all to see." },
  canWield,
  "wielded",
  wielded,
);

const held = narrated<Handling>("wield", "{actor} {hold|holds} {thing}.");

/** Where there are slots, it differs from `wield` in trying the one called "hold" first. */
export const hold = useVerb(
  { verb: "hold", summary: "Hold something ready, such as a lamp or a wand.", isOffered: hasSlots },
  canWield,
  "wielded",
  held,
);

export const remove = useVerb(
  {
    verb: "remove",
    aliases: ["doff", "unwield"],
    summary: "Stop wearing or wielding something.",
    natural: ["take off {things}", "take {things} off"],
  },
  canRemove,
  undefined,
  removed,
);
