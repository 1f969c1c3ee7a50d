import {
  blueprintsWhere,
  defineAction,
  defineCheck,
  defineCommand,
  type Handling,
  narrated,
  one,
  preferCarried,
  reachable,
  type World,
} from "../../../sdk.js";
import { light } from "./components.js";
import { isSpent, startBurning, stopBurning } from "./fuel.js";
import { refuse, says } from "./messages.js";
import { isShining, LIT } from "./shining.js";

export const kindled = narrated<Handling>("light", says.kindled);
export const extinguished = narrated<Handling>("extinguish", says.extinguished);

/** `light` is also a word for `use`, by which an area's rules may answer for what is no lamp. */
const isLamp = defineCheck("lamp", ({ thing }) =>
  light.of(thing) ? undefined : { ...refuse.notLamp({ thing }), givesWay: true },
);
const unlit = defineCheck("unlit", ({ thing }) => {
  if (isShining(thing)) return refuse.alreadyLit({ thing });
  return isSpent(thing) ? refuse.burntOut({ thing }) : undefined;
});
const lit = defineCheck("lit", ({ thing }) => {
  if (light.of(thing)?.always) return refuse.alwaysLit({ thing });
  return isShining(thing) ? undefined : refuse.notLit({ thing });
});

const hasLamps = (world: World): boolean => blueprintsWhere(world, light.of).length > 0;

/** Lights the lamp `thing`, which then starts to burn its fuel. */
export const lightUp = defineAction({
  name: "light",
  safe: true,
  roles: { thing: [isLamp, reachable, unlit] },
  perform(turn, { thing }) {
    turn.world.set(thing, LIT, true);
    startBurning(turn, thing);
  },
  report: kindled,
});

/** Puts the lamp `thing` out. The report comes first, while there is still light to see it by. */
export const extinguish = defineAction({
  name: "extinguish",
  safe: true,
  roles: { thing: [isLamp, reachable, lit] },
  perform(turn, { actor, thing }) {
    turn.emit(extinguished, { actor, thing });
    stopBurning(turn, thing);
    turn.world.set(thing, LIT, false);
  },
  report: null,
});

export const lightVerb = defineCommand({
  verb: "light",
  summary: "Light a lamp, so that you can see in the dark.",
  help: "It shines from your hands, from the floor, and through anything open or transparent.",
  group: "Things",
  local: true,
  isOffered: hasLamps,
  args: { thing: one(lightUp.roles.thing, { prefer: preferCarried }) },
  natural: ["light up {thing}", "turn|switch on {thing}", "turn|switch {thing} on"],
  action: lightUp,
});

export const extinguishVerb = defineCommand({
  verb: "extinguish",
  aliases: ["douse", "snuff"],
  summary: "Put out a lamp, which saves what it has left.",
  group: "Things",
  local: true,
  isOffered: hasLamps,
  args: { thing: one(extinguish.roles.thing, { prefer: preferCarried }) },
  natural: [
    "put|blow|snuff out {thing}",
    "put|blow {thing} out",
    "turn|switch off {thing}",
    "turn|switch {thing} off",
  ],
  action: extinguish,
});
