import type { DetailPath } from "../world/details.js";
import { addressOfDisplay } from "../world/displays.js";
import type { Entity } from "../world/entity.js";
import { keptInReading } from "../world/readings.js";
import { contentsSeen, doorsOf, eyesOf } from "../world/sight.js";
import { escapeName } from "./steps.js";
import { termFor } from "./terms.js";

/** Spells an id as a name, even where a module has made it a keyword. */
export const asName = (who: Entity, id: string): string => {
  const escaped = escapeName(id);
  return termFor(who.world, escaped) ? `\\${escaped}` : escaped;
};

const WORK_PER_ID = 2;
const WORK_PER_STEP = 12;

/** For each thing that `who` can see directly in `holder`, or `only` one, the step that names it there and nothing else. */
export function stepsWithin(who: Entity, holder: Entity, only?: Entity): Map<Entity, string> {
  const eyes = eyesOf(who);
  const siblings = contentsSeen(eyes, holder).concat(doorsOf(eyes, holder));
  const totals = new Map<string, number>();
  let idCount = 0;
  // For one thing in a crowd, the only ids worth counting are those that its own could be mistaken for.
  const own = only?.blueprint.ids;
  const matters = (id: string): boolean => !own || own.some((each) => id.startsWith(each));
  for (const { blueprint } of siblings) {
    idCount += blueprint.ids.length;
    for (const id of blueprint.ids) if (matters(id)) totals.set(id, (totals.get(id) ?? 0) + 1);
  }
  who.world.work.spend(WORK_PER_ID * idCount + WORK_PER_STEP * (only ? 1 : siblings.length));
  // `here` and `me` answer to their own names before anything in them does.
  const shadowed = holder.isRoom || holder === who ? holder.blueprint.ids : [];
  const ranks = new Map<string, number>();
  const steps = new Map<Entity, string>();
  let place = 0;
  for (const entity of siblings) {
    place++;
    for (const id of entity.blueprint.ids) if (totals.has(id)) ranks.set(id, (ranks.get(id) ?? 0) + 1);
    if (only && entity !== only) continue;
    const ids = entity.blueprint.ids.filter((id) => !shadowed.includes(id));
    const unique = ids.find((id) => totals.get(id) === 1);
    const shared = ids.find((id) => !totals.has(`${id} ${ranks.get(id)}`));
    if (unique !== undefined) steps.set(entity, asName(who, unique));
    else if (shared !== undefined) steps.set(entity, `${asName(who, shared)} ${ranks.get(shared)}`);
    else steps.set(entity, `i ${place}`);
    if (only) break;
  }
  return steps;
}

/**
 * Returns an ospec that names just this entity for `who`, such as `here.backpack.pouch`. For an entity that is
 * elsewhere, it returns its path.
 */
export function addressOf(
  who: Entity,
  entity: Entity,
  details: DetailPath = [],
  stepsIn = (holder: Entity, inner: Entity) =>
    keptInReading(stepsWithin, who, holder) ?? stepsWithin(who, holder, inner),
): string {
  const steps = details.map((key) => (/^[\w:-]*:[\w:-]*$/.test(key) ? key : asName(who, key)));
  for (let inner = entity; ; ) {
    if (inner === who) return ["me", ...steps].join(".");
    const display = addressOfDisplay(inner);
    if (display) return [display, ...steps].join(".");
    if (inner === who.env) return ["here", ...steps].join(".");
    if (who.enclosure && inner === who.outermost) return ["here.e", ...steps].join(".");
    const holder = inner.blueprint.kind === "door" ? who.outermost : inner.env;
    const step = holder && holder.outermost === who.outermost ? stepsIn(holder, inner).get(inner) : undefined;
    if (!holder || step === undefined) {
      const far = inner.isPlayer
        ? `users.${asName(who, inner.blueprint.ids[0] ?? "")}`
        : inner.path.replace(/[\\().,*]/g, "\\$&");
      return [far, ...steps].join(".");
    }
    steps.unshift(step);
    inner = holder;
  }
}

/**
 * An address for a command that is sent later, as from a menu. Where `addressOf` would count, as in `here.rat 2`, this
 * gives the thing's own number, which goes on meaning it when the first rat has left.
 */
export const lastingAddressOf = (who: Entity, entity: Entity, details: DetailPath = []): string =>
  addressOf(who, entity, details, (holder, inner) => {
    const steps = stepsWithin(who, holder, inner);
    return inner.isClone && / \d+$/.test(steps.get(inner) ?? "") ? steps.set(inner, `#${inner.id}`) : steps;
  });
