import {
  type Entity,
  extensionPoint,
  isOpaque,
  mayBuild,
  type OptionalHook,
  type SightRule,
  savedField,
} from "../../../sdk.js";
import { dark, light } from "./components.js";
import { says } from "./messages.js";

export const LIT = savedField<boolean>("lit", { safe: true });

export function isShining(thing: Entity): boolean {
  const lamp = light.of(thing);
  return lamp !== undefined && (lamp.always === true || (thing.get(LIT) ?? lamp.lit ?? false));
}

/** Light gets out of whatever can be seen into, and out of anyone's hands. */
function holdsLight(holder: Entity): boolean {
  for (const inner of holder.contents)
    if (isShining(inner) || (inner.contents.size && !isOpaque(inner) && holdsLight(inner))) return true;
  return false;
}

/** Makes rooms dark that do not say so themselves, as night does. It only reads. */
export const DARKNESS = extensionPoint<
  OptionalHook & { readonly name: string; isDark(room: Entity): boolean }
>("darkness", ({ name }) => name);

export const needsLight = (room: Entity): boolean =>
  dark.of(room) !== undefined ||
  room.world
    .registry(DARKNESS)
    .all()
    .some((each) => each.isDark(room));

/** Sight asks for each thing that it looks at, so the answer is kept until anything changes. */
const KNOWN = new WeakMap<Entity, { version: number; isLit: boolean }>();

export function isDark(room: Entity): boolean {
  if (!room.isRoom || !needsLight(room)) return false;
  const { version } = room.world.journal;
  let known = KNOWN.get(room);
  if (known?.version !== version) {
    known = { version, isLit: holdsLight(room) };
    KNOWN.set(room, known);
  }
  return !known.isLit;
}

/** Lets someone see in the dark. It only reads. */
export const NIGHT_VISION = extensionPoint<{ readonly name: string; sees(who: Entity): boolean }>(
  "night-vision",
  ({ name }) => name,
);

/** Characters know their way about, so that rules work as well by night. */
export const isTooDarkFor = (who: Entity): boolean =>
  who.isPlayer &&
  isDark(who.outermost) &&
  !mayBuild(who, who.outermost) &&
  !who.world
    .registry(NIGHT_VISION)
    .all()
    .some((each) => each.sees(who));

export const darkness: SightRule = {
  name: "light",
  isNeeded: (world) => world.hasSeen(dark.property) || world.registry(DARKNESS).all().length > 0,
  blinds: (eyes) => (isTooDarkFor(eyes) ? says.tooDark() : undefined),
};
