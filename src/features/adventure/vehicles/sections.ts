import {
  authored,
  contentsSeen,
  type Entity,
  eyesOf,
  isInView,
  isOpaque,
  listed,
  type Markup,
  type Section,
  type SightRule,
  styled,
  type View,
  type World,
} from "../../../sdk.js";
import { isRidden } from "./checks.js";
import { enterable } from "./components.js";
import { says } from "./messages.js";

/** "Ada and Bob are in the boat.", or "You are on the raft, with Ada." */
function ridersLine(who: Entity, vehicle: Entity, isNamed: boolean): Markup | undefined {
  const others = [...vehicle.occupants].filter((rider) => rider !== who && isInView(eyesOf(who), rider));
  const names = styled("person", listed(others.map(({ name }) => name)));
  const place = { thing: vehicle, isOn: isRidden(vehicle), isNamed, names: others.length > 0 && names };
  if (who.enclosure === vehicle) return says.aboardNow(place);
  return others.length ? says.riders({ ...place, count: others.length }) : undefined;
}

/** A room's own list already says what is on a surface. */
function ridersInRoom({ viewer: { who }, subject: room }: View): Markup {
  if (!room.heldEnterable?.size) return "";
  const vehicles = new Set([...room.occupants].flatMap(({ enclosure: vehicle }) => vehicle ?? []));
  return [...vehicles]
    .filter((vehicle) => vehicle === who.enclosure || !vehicle.blueprint.surface)
    .flatMap((vehicle) => ridersLine(who, vehicle, true) ?? [])
    .join("\n");
}

function contents({ viewer: { who }, subject }: View, usual: () => Markup | undefined): Markup | undefined {
  const riders = subject.blueprint.enterable && ridersLine(who, subject, false);
  if (!riders) return usual();
  const things = contentsSeen(eyesOf(who), subject).filter((thing) => !thing.isLiving);
  return things.length
    ? `${riders}\n${says.load({ thing: subject, isOn: isRidden(subject), things })}`
    : riders;
}

const isNeeded = (world: World): boolean => world.hasSeen("enterable");

export const VEHICLE_SECTIONS: readonly Section[] = [
  { of: "room", name: "riders", isNeeded, order: 65, render: ridersInRoom },
  { of: "thing", name: "contents", isNeeded, render: contents },
  {
    of: "thing",
    name: "description",
    isNeeded,
    render({ viewer: { who }, subject }, usual) {
      const inside = who.enclosure === subject ? enterable.of(subject)?.inside : undefined;
      return inside === undefined ? usual() : authored(inside);
    },
  },
];

export const shutIn: SightRule = {
  name: "shut-in",
  isNeeded,
  blinds: ({ enclosure: vehicle }) => (vehicle && isOpaque(vehicle) ? says.shutIn({ vehicle }) : undefined),
};
