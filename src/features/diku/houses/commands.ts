import {
  defineCommand,
  type Entity,
  excerpt,
  findPlayer,
  GUEST,
  isRefusal,
  optional,
  type Refusal,
  text,
  type World,
  word,
} from "../../../sdk.js";
import { isCircle } from "../circle/index.js";
import { findBlueprint } from "../triggers/index.js";
import { refuse, says } from "./messages.js";
import { houseAt, housesIn, namesOf, setHouse } from "./state.js";

const MOST_GUESTS = 10;

function residentNamed(world: World, name: string): Entity | Refusal {
  const player = findPlayer(world, name);
  return player && !player.get(GUEST) ? player : refuse.noSuchResident({ name: excerpt(name) });
}

export const house = defineCommand({
  verb: "house",
  summary: "In your own house, list its guests, or add or remove one by name.",
  group: "You",
  isOffered: isCircle,
  args: { name: optional(word()) },
  perform(turn, { name }) {
    const { world, actor } = turn;
    const { owner, guests = [] } = houseAt(actor.outermost) ?? {};
    if (owner !== actor.id) return refuse.notAtHome();
    if (name === undefined) return turn.tell(says.guests({ names: namesOf(world, guests) }));
    const guest = residentNamed(world, name);
    if (isRefusal(guest)) return guest;
    if (guest === actor) return refuse.ownGuest();
    const others = guests.filter((id) => id !== guest.id);
    const isLeaving = others.length < guests.length;
    if (!isLeaving && guests.length >= MOST_GUESTS) return refuse.tooManyGuests({ count: MOST_GUESTS });
    setHouse(actor.outermost, { owner, guests: isLeaving ? others : [...guests, guest.id] });
    return turn.tell((isLeaving ? says.uninvited : says.invited)({ name: guest.name }));
  },
});

const listing = (world: World): string =>
  housesIn(world)
    .map(([room, { owner, guests }]) =>
      says.house({
        path: room.path,
        room: room.name,
        owner: world.entity(owner)?.name,
        names: namesOf(world, guests),
      }),
    )
    .join("\n") || says.noHouses();

/** tbaMUD also names the house's exit, before the owner, which is not needed here. */
const ORDER = /^(?:build (\d+) (?:\S+ )?(\S+)|destroy (\d+))$/i;

export const hcontrol = defineCommand({
  verb: "hcontrol",
  summary: "List the houses, give a room to a player, or take it back.",
  help: 'Try "hcontrol show", "hcontrol build 3010 ann" or "hcontrol destroy 3010".',
  group: "Staff",
  role: "admin",
  isOffered: isCircle,
  args: { order: optional(text()) },
  perform(turn, { order = "show" }) {
    const { world } = turn;
    if (/^show$/i.test(order)) return turn.tell(listing(world));
    const [, built, name, vnum = built] = ORDER.exec(order.replace(/\s+/g, " ")) ?? [];
    if (vnum === undefined) return refuse.badControl();
    const room = world.find(findBlueprint(world, "room", vnum, "")?.path ?? "");
    if (!room) return refuse.noSuchRoom({ vnum: excerpt(vnum) });
    if (name === undefined) {
      if (!houseAt(room)) return refuse.notHouse({ room: room.name });
      setHouse(room, undefined);
      return turn.tell(says.destroyed({ room: room.name }));
    }
    const owner = houseAt(room) ? refuse.alreadyHouse({ room: room.name }) : residentNamed(world, name);
    if (isRefusal(owner)) return owner;
    setHouse(room, { owner: owner.id, guests: [] });
    return turn.tell(says.built({ room: room.name, name: owner.name }));
  },
});
