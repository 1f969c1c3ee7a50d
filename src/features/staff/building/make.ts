import {
  type ActorEvent,
  areaOf,
  defineCommand,
  type Entity,
  editTargetOf,
  flag,
  fold,
  isRefusal,
  nameText,
  narrated,
  one,
  optional,
  phrase,
  refusalToBuild,
  spawn,
  valued,
  withoutArticle,
} from "../../../sdk.js";
import { BUILDING, canEdit, looksLikeLogin } from "./checks.js";
import { says } from "./messages.js";
import { ANYTHING, findBlueprint, newName, roomToBuildIn } from "./naming.js";
import { applyPlan } from "./rebuild.js";

const conjured = narrated<ActorEvent & { name: string }>("conjure", says.conjured, {
  toActor: null,
});

/** "apple" becomes "an apple". A name with an article, or a proper name, stays as it is. */
const withArticle = (name: string): string =>
  withoutArticle(name) !== name || /^\p{Lu}/u.test(name)
    ? name
    : `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;

/** A client that sends its login again must not have its password written to an area file. */
function isLogin(actor: Entity, typed: string): boolean {
  const [first = "", ...rest] = typed.trim().split(/\s+/);
  return rest.length > 0 && fold(first) === fold(actor.name);
}

export const create = defineCommand({
  verb: "create",
  summary: "Define a new thing, and place one in this room.",
  help: '"create a brass key" makes the key from the name, and "create key a brass key" gives one. A path defines it in another area: "create ~/lamp an oil lamp".',
  ...BUILDING,
  options: [
    flag("unplaced", "only define it"),
    flag("living", "make it a character"),
    valued("in", "the room to place it in, if it is not this one"),
  ],
  args: { name: nameText() },
  perform: (turn, { name: typed, unplaced, living, in: where }) =>
    applyPlan(turn, ({ actor }) => {
      if (isLogin(actor, typed)) return looksLikeLogin();
      const room = roomToBuildIn(actor, where);
      if (isRefusal(room)) return room;
      const named = newName(actor, typed, "thing", areaOf(room.path));
      if (isRefusal(named)) return named;
      const { path } = named;
      const name = withArticle(named.name);
      const defined = { put: { path, kind: "thing" }, value: living ? { name, living } : { name } } as const;
      const done = says.created({ name, path });
      if (unplaced) return { edits: [defined], done };
      const placed = { place: path, holder: editTargetOf(room) };
      if (room !== actor.outermost.blueprint) return { edits: [defined, placed], done };
      return { edits: [defined, placed], done, finish: (later) => later.emit(conjured, { actor, name }) };
    }),
});

export const clone = defineCommand({
  verb: "clone",
  summary: "Make another of a thing.",
  help: 'Name it by its key, its path or any clone of it. Alone, clone changes no file, and you hold the new one if it can be carried. "clone coin in chest" and "clone coin in here" write it into the contents of that blueprint or room.',
  ...BUILDING,
  args: { thing: phrase(), holder: optional(one(canEdit, { ...ANYTHING, exits: false })) },
  natural: ["clone {thing} in|into|on|to {holder}"],
  unix: ["clone {thing}"],
  perform: (turn, { thing, holder }) =>
    applyPlan(turn, ({ actor, world }) => {
      const blueprint = findBlueprint(actor, "thing", thing);
      if (isRefusal(blueprint)) return blueprint;
      const refused =
        refusalToBuild(actor, areaOf(blueprint.path)) ??
        (holder ? undefined : refusalToBuild(actor, actor.outermost));
      if (refused) return refused;
      const { name, path, fixed, living, hidden } = blueprint;
      if (holder) {
        const edits = [{ place: path, holder: editTargetOf(holder.blueprint) }];
        return { edits, done: says.placed({ name, path, holder: holder.blueprint.path }) };
      }
      const isCarried = !fixed && !living && actor.contents.size < world.limits.carriedThings;
      return {
        edits: [],
        done: says.cloned({ name, path, isCarried }),
        finish(later) {
          spawn(world, blueprint, isCarried ? actor : actor.outermost);
          later.emit(conjured, { actor, name, quietly: hidden });
        },
      };
    }),
});
