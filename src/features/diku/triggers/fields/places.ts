// tbaMUD's places of equipment, by number and name, as the slots of the shipped ruleset.

import type { Entity } from "../../../../sdk.js";
import { equipmentOf, IN_USE, putToUse, slotKey, slotOf } from "../../../basics/equipment/index.js";
import { isDigits, lower, toNumber } from "../language/words.js";
import { listIn } from "./table.js";

const NAMES =
  "light rfinger lfinger neck1 neck2 body head legs feet hands arms shield about waist rwrist lwrist wield hold".split(
    " ",
  );

/** The slot, and which of the things in it is meant. */
function placeCalled(written: string): [slot: string, rank: number] | undefined {
  const name = isDigits(written) ? NAMES[toNumber(written)] : lower(written).replace("held", "hold");
  if (name === undefined || !NAMES.includes(name)) return undefined;
  return [name.replace(/^[rl](?=finger|wrist)|\d$/, ""), /^l(?:finger|wrist)|2$/.test(name) ? 1 : 0];
}

export function equippedAt(who: Entity, written: string): Entity | undefined {
  const [slot, rank = 0] = placeCalled(written) ?? [];
  return slot
    ? equipmentOf(who).filter(
        (thing) => (slotOf(thing) ?? (thing.get(IN_USE) === "wielded" && "wield")) === slot,
      )[rank]
    : undefined;
}

export function fitsPlace(thing: Entity, written: string): boolean {
  const [slot] = placeCalled(written) ?? [];
  return (
    slot !== undefined &&
    [...listIn(thing, "wear"), ...(slotKey.of(thing) || [])].includes(slot === "light" ? "hold" : slot)
  );
}

/** Puts what someone carries to use, if it fits there and the place is free. */
export function equipAt(who: Entity, thing: Entity, written: string): void {
  const [slot = ""] = placeCalled(written) ?? [];
  if (fitsPlace(thing, written) && !equippedAt(who, written))
    putToUse(thing, /^(?:wield|hold|light)$/.test(slot) ? "wielded" : "worn", slot);
}
