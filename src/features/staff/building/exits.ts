import {
  areaOf,
  type Blueprint,
  capitalise,
  defineCommand,
  type Edit,
  type Entity,
  editTargetOf,
  exitName,
  flag,
  fold,
  fullDirection,
  type Interpreter,
  isRefusal,
  lacksRole,
  mayBuild,
  mayUse,
  nameText,
  oppositeOf,
  optional,
  phrase,
  type Refusal,
  referenceTo,
  travel,
  valued,
  word,
} from "../../../sdk.js";
import { BUILDING, beyondArea, exitTaken } from "./checks.js";
import { says } from "./messages.js";
import { findBlueprint, freePath, newName, roomToBuildIn } from "./naming.js";
import { applyPlan, type EditPlan } from "./rebuild.js";

const options = [
  flag("oneWay", "make no exit back"),
  valued("back", "the name of the exit back, if it is not the opposite direction"),
  flag("door", "put a closed door in the way, which both sides share"),
  valued("from", "the room that the exit leaves, if it is not this one"),
] as const;

interface Way {
  readonly exit: string;
  readonly oneWay: boolean;
  readonly back: string | undefined;
  readonly door: boolean;
}

const keyOf = (path: string): string => path.slice(areaOf(path).length + 1);

/** The exits between `here` and `there`, which need not exist yet. */
function join(actor: Entity, here: Blueprint, there: Blueprint, way: Way): EditPlan | Refusal {
  const out = exitName(way.exit);
  const back = exitName(way.back ?? oppositeOf(out) ?? "out");
  const returning = there.exits?.find(({ name }) => name === back);
  if (here.exits?.some(({ name }) => name === out)) return exitTaken(here, out);
  if (
    !way.oneWay &&
    there.path === actor.world.definitions.start &&
    mayBuild(actor, areaOf(here.path)) &&
    !mayBuild(actor, actor.world.startRoom)
  )
    return beyondArea(actor.world, says.exitFromStart());
  const door = way.door ? freePath(actor, `${areaOf(here.path)}/${keyOf(there.path)}-door`) : undefined;
  const exit = (from: Blueprint, name: string, to: Blueprint): Edit => {
    const room = referenceTo(to.path, from.path);
    return {
      put: editTargetOf(from, "exits", name),
      value: door ? { to: room, door: referenceTo(door, from.path) } : room,
    };
  };
  const edits = [exit(here, out, there)];
  if (door) edits.push({ put: { path: door, kind: "door" }, value: { name: says.door() } });
  const made = { exit: out, room: there.name, path: there.path };
  if (way.oneWay || (there === here && back === out))
    return { edits, done: says.linked({ ...made, back: false }) };
  if (returning && returning.to !== here.path) return exitTaken(there, back);
  if (!returning) edits.push(exit(there, back, here));
  else if (door)
    edits.push({ put: editTargetOf(there, "exits", back, "door"), value: referenceTo(door, there.path) });
  return { edits, done: says.linked({ ...made, back }) };
}

export const dig = defineCommand({
  verb: "dig",
  summary: "Make a new room, with exits there and back.",
  help: '"dig north The Wine Cellar" makes the key from the title, and "dig north cellar The Wine Cellar" gives one. A path puts the room in another area, and ~ is your own. With a path and no exit, as in "dig ~/workroom", you are taken there.',
  ...BUILDING,
  options,
  args: { exit: word(), title: optional(nameText()) },
  natural: ["dig {exit} to {title}"],
  perform: (turn, { title = "", from, ...way }) =>
    applyPlan(turn, ({ actor }) => {
      const here = roomToBuildIn(actor, from);
      if (isRefusal(here)) return here;
      const isAlone = /^~|\//.test(way.exit);
      const named = newName(actor, isAlone ? `${way.exit} ${title}` : title, "room", areaOf(here.path));
      if (isRefusal(named)) return named;
      const room: Blueprint = {
        path: named.path,
        kind: "room",
        name: capitalise(named.name),
        ids: [],
        description: "",
      };
      const made: Edit = { put: editTargetOf(room), value: { title: room.name } };
      if (isAlone) {
        const done = says.madeRoom({ room: room.name, path: room.path });
        return {
          edits: [made],
          done,
          finish: (later) => travel(later, later.world.find(room.path) as Entity),
        };
      }
      const joined = join(actor, here, room, way);
      return isRefusal(joined)
        ? joined
        : { edits: [made, ...joined.edits], done: says.dug({ done: joined.done }) };
    }),
});

export const link = defineCommand({
  verb: "link",
  summary: "Make exits to a room that exists, and back.",
  help: 'Name the room by its key, its path or anything in it: "link east to cellar", "link portal ~/workroom".',
  ...BUILDING,
  options,
  args: { exit: word(), room: phrase() },
  natural: ["link {exit} to {room}"],
  perform: (turn, { room, from, ...way }) =>
    applyPlan(turn, ({ actor }) => {
      const here = roomToBuildIn(actor, from);
      if (isRefusal(here)) return here;
      const there = findBlueprint(actor, "room", room);
      return isRefusal(there) ? there : join(actor, here, there, way);
    }),
});

/** To a player `dig` means search, but one who names a direction or a path wants to build. */
export const diggingWithoutTheRole: Interpreter = {
  name: "dig",
  stage: "unknown",
  interpret({ actor }, _, line) {
    const [verb, way = ""] = fold(line).split(" ");
    const isBuilding = verb === "dig" && (/^[~/]/.test(way) || (fullDirection(way) ?? "down") !== "down");
    return isBuilding && !mayUse(actor, dig) ? lacksRole(actor, "builder") : "ignored";
  },
};
