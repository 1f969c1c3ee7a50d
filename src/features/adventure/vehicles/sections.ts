import {
  authored,
  capitalise,
  contentsSeen,
  type Entity,
  eyesOf,
  inOrOn,
  isInView,
  isOpaque,
  listed,
  listThings,
  type Markup,
  type Section,
  type SightRule,
  styled,
  the,
  type View,
  type World,
} from "../../../sdk.js";
import { enterable } from "./components.js";

/** "Ada and Bob are in the boat.", or "You are on the raft, with Ada." */
function ridersLine(who: Entity, vehicle: Entity, place: string): Markup | undefined {
  const others = [...vehicle.occupants].filter((rider) => rider !== who && isInView(eyesOf(who), rider));
  const names = styled("person", listed(others.map(({ name }) => name)));
  const where = `${inOrOn(vehicle)} ${place}`;
  if (who.enclosure === vehicle) return `You are ${where}${others.length ? `, with ${names}` : ""}.`;
  return others.length ? capitalise(`${names} ${others.length > 1 ? "are" : "is"} ${where}.`) : undefined;
}

/** A room's own list already says what is on a surface. */
function ridersInRoom({ viewer: { who }, subject: room }: View): Markup {
  if (!room.heldEnterable?.size) return "";
  const vehicles = new Set([...room.occupants].flatMap(({ enclosure: vehicle }) => vehicle ?? []));
  return [...vehicles]
    .filter((vehicle) => vehicle === who.enclosure || !vehicle.blueprint.surface)
    .flatMap((vehicle) => ridersLine(who, vehicle, the(vehicle)) ?? [])
    .join("\n");
}

function contents({ viewer: { who }, subject }: View, usual: () => Markup | undefined): Markup | undefined {
  const riders = subject.blueprint.enterable && ridersLine(who, subject, "it");
  if (!riders) return usual();
  const things = contentsSeen(eyesOf(who), subject).filter((thing) => !thing.isLiving);
  return things.length
    ? `${riders}\n${capitalise(inOrOn(subject))} it you see ${listThings(things)}.`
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
  blinds: ({ enclosure: vehicle }) =>
    vehicle && isOpaque(vehicle) ? `You are shut inside ${the(vehicle)}, and cannot see out.` : undefined,
};
