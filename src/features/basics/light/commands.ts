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
  refusal,
  The,
  TheIs,
  type World,
} from "../../../sdk.js";
import { light } from "./components.js";
import { isSpent, startBurning, stopBurning } from "./fuel.js";
import { isShining, LIT } from "./shining.js";

export const kindled = narrated<Handling>("light", "{actor} {light|lights} {the thing}.");
export const extinguished = narrated<Handling>("extinguish", "{actor} {put|puts} out {the thing}.");

/** `light` is also a word for `use`, by which an area's rules may answer for what is no lamp. */
const isLamp = defineCheck("lamp", ({ thing }) =>
  light.of(thing)
    ? undefined
    : { ...refusal("not-lamp", `${TheIs(thing)} not something that gives light.`, thing), givesWay: true },
);
const unlit = defineCheck("unlit", ({ thing }) => {
  if (isShining(thing)) return refusal("already-lit", `${TheIs(thing)} already lit.`, thing);
  return isSpent(thing) ? refusal("burnt-out", `${TheIs(thing)} burnt out.`, thing) : undefined;
});
const lit = defineCheck("lit", ({ thing }) => {
  if (light.of(thing)?.always) return refusal("always-lit", `${The(thing)} cannot be put out.`, thing);
  return isShining(thing) ? undefined : refusal("not-lit", `${TheIs(thing)} not lit.`, thing);
});

const hasLamps = (world: World): boolean => blueprintsWhere(world, light.of).length > 0;

/** Lights the lamp `thing`, which then starts to burn its fuel. */
export const lightUp = defineAction({
  name: "light",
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
