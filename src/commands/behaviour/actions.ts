import { plain, styled } from "../../text/markup.js";
import type { Action } from "../../world/conduct.js";
import type { Entity } from "../../world/entity.js";
import { GUEST, LOCKED, OPEN, REVEALED, savedField } from "../../world/fields.js";
import { setFlag } from "../../world/flags.js";
import { carrierOf } from "../../world/personal.js";
import { type Quota, quotaOf } from "../../world/quotas.js";
import { spawn } from "../../world/stock.js";
import { travel } from "../travel.js";
import { LAST_REFUSAL, type Moment } from "../turn.js";
import { said } from "../verbs/say.js";
import { changeHands } from "./belongings.js";
import { holds, valueIn } from "./conditions.js";
import { echoed, replied } from "./events.js";
import { fillCommand, fillText } from "./filling.js";
import { Restocking } from "./restock.js";
import { findAll, holderOf, inScene, roomOf, type Scene } from "./scene.js";
import { wait } from "./waits.js";

type Doing<K extends Action["do"]> = Action & { do: K };

const MOST_CLONES = 1000;
// In multiples of one player's allowance.
const FOR_AN_ADDRESS = 2;
const FOR_ALL_GUESTS = 5;
const WORK_PER_ACTION = 40;
const WORK_PER_CLONE = 150;
const MADE_FOR = savedField<number>("madeFor");
const GUEST_QUOTA = savedField<Quota>("madeForGuest");

const canAct = ({ owner }: Scene): boolean => !owner.destroyed && owner.env !== undefined;

function speak(moment: Moment, { do: how, text }: Extract<Action, { text: string }>, scene: Scene): void {
  const { owner: actor, player } = scene;
  const speech = fillText(text, scene);
  if (how === "tell") {
    if (player) moment.as(player).tell(speech);
  } else if (how === "say") {
    if (canAct(scene)) moment.emit(said, { actor, words: plain(speech) });
  } else if (how === "reply") {
    if (player && !actor.isRoom)
      moment.emit(replied, { actor, target: player, quietly: true, words: plain(speech), speech });
  } else
    moment.emit(echoed, {
      room: roomOf(scene),
      text: speech,
      target: how === "tell-others" ? player : undefined,
    });
}

function run(moment: Moment, text: string, scene: Scene): void {
  const { owner, player } = scene;
  if (!canAct(scene) || inScene(scene, () => moment.as(owner).run(fillCommand(text, scene)))) return;
  const reason = plain(owner.get(LAST_REFUSAL)?.message ?? "");
  if (player?.isBuilder)
    moment.as(player).tell(styled("hint", `${owner.path} could not "${text}": ${reason}`));
}

function reveal({ do: how, of, detail, exit }: Doing<"reveal" | "conceal">, scene: Scene): void {
  const { player, owner } = scene;
  if (!player) return;
  const path = of ?? (exit ? roomOf(scene) : owner).blueprint.path;
  const key = [path, exit ?? detail ?? []].flat().join(" ");
  const known = player.get(REVEALED) ?? [];
  if (known.includes(key) === (how === "reveal")) return;
  player.world.set(
    player,
    REVEALED,
    how === "reveal" ? [...known, key] : known.filter((each) => each !== key),
  );
}

/** What cannot be carried lands at the carrier's feet. */
function landingFor(to: Entity): Entity | undefined {
  if (!to.isLiving || to.contents.size < to.world.limits.carriedThings)
    return to.blueprint.kind === "door" ? undefined : to;
  return to.env ?? to.parkedIn;
}

/** Each player has an allowance of their own, so that any number can be rewarded and none can fill the disk. */
function isExhausted(clones: ReadonlySet<Entity>, most: number, recipient: Entity | undefined): boolean {
  if (clones.size < most) return false;
  if (!recipient) return true;
  recipient.world.work.spend(clones.size);
  if ([...clones].filter((clone) => clone.get(MADE_FOR) === recipient.id).length >= most) return true;
  if (!recipient.get(GUEST)) return false;
  const isOver = (): boolean => {
    const quotas = [...clones].flatMap((clone) => clone.get(GUEST_QUOTA) ?? []);
    const own = quotas.filter((quota) => quota === quotaOf(recipient));
    return own.length >= most * FOR_AN_ADDRESS || quotas.length >= most * FOR_ALL_GUESTS;
  };
  if (!isOver()) return false;
  for (const clone of [...clones]) if (isLitter(clone)) clone.world.destroy(clone);
  return isOver();
}

/** What guests have left on a floor where no player is makes way for the next guest's, or the allowance would run out for good. */
function isLitter(clone: Entity): boolean {
  const { env, contents } = clone;
  if (!clone.get(GUEST_QUOTA) || !env?.isRoom || contents.size) return false;
  return ![...env.occupants].some((who) => who.isPlayer);
}

function clone({ world }: Moment, { thing, to, limit }: Doing<"clone">, scene: Scene): void {
  const blueprint = world.blueprint(thing);
  for (const holder of findAll(scene, to)) {
    const place = landingFor(holder);
    const player = holder.isPlayer ? holder : carrierOf(holder);
    const recipient = limit === undefined && place === holder ? player : undefined;
    if (!blueprint || !place || isExhausted(world.instances(thing), limit ?? MOST_CLONES, recipient))
      continue;
    if (blueprint.personal && player?.descendants().some((held) => held.blueprint.path === thing)) continue;
    const made = spawn(world, blueprint, place);
    world.work.spend(WORK_PER_CLONE * (1 + made.descendants().length));
    world.set(made, MADE_FOR, recipient?.id);
    if (recipient?.get(GUEST)) world.set(made, GUEST_QUOTA, quotaOf(recipient));
    changeHands(made);
  }
}

function move(moment: Moment, thing: Entity, to: Entity): void {
  if (thing.isLiving) {
    const room = to.outermost;
    if (!room.isRoom || room === thing.env) return;
    if (thing.env) travel(moment.as(thing), room);
    else moment.world.move(thing, room);
    return;
  }
  const place = landingFor(to);
  if (!place || !thing.isClone || place === thing || place.isWithin(thing) || place === thing.env) return;
  moment.world.move(thing, place);
  changeHands(thing);
}

function handle(
  { world }: Moment,
  how: Exclude<Extract<Action, { target: unknown }>["do"], "move">,
  thing: Entity,
): void {
  if (thing.destroyed) return;
  if (how === "restock") new Restocking(world, "now").restock(thing);
  else if (how === "destroy") {
    if (!thing.isClone) return;
    world.destroy(thing);
    changeHands(thing);
  } else if (thing.closure && thing.blueprint.container?.closable !== false) {
    if (how !== "unlock") world.set(thing, OPEN, how === "open");
    if (how !== "close") world.set(thing, LOCKED, how === "lock");
  }
}

function performOne(
  moment: Moment,
  action: Exclude<Action, Doing<"wait" | "if" | "one-of">>,
  scene: Scene,
): void {
  if ("text" in action) {
    if (action.do === "run") run(moment, action.text, scene);
    else speak(moment, action, scene);
  } else if ("flag" in action) {
    const holder = holderOf(scene, action.flag);
    const value = action.do === "set" ? action.value : (Number(valueIn(scene, action.flag)) || 0) + action.by;
    if (holder && !("destroyed" in holder && holder.destroyed)) setFlag(holder, action.flag.name, value);
  } else if (action.do === "clone") clone(moment, action, scene);
  else if (action.do === "move") {
    const [to] = findAll(scene, action.to);
    if (to) for (const thing of findAll(scene, action.target)) move(moment, thing, to);
  } else if ("target" in action)
    for (const thing of findAll(scene, action.target)) handle(moment, action.do, thing);
  else reveal(action, scene);
}

/** Runs actions in order, as far as the first `wait`, which takes the rest with it. */
export function perform(moment: Moment, actions: readonly Action[], scene: Scene): void {
  const todo = [...actions];
  for (let action = todo.shift(); action; action = todo.shift()) {
    moment.world.work.spend(WORK_PER_ACTION + todo.length);
    if (action.do === "wait") wait(moment, action.seconds, todo.splice(0), scene);
    else if (action.do === "if")
      todo.unshift(...(holds(action.if, scene, () => moment.random()) ? action.yes : action.no));
    else if (action.do === "one-of")
      todo.unshift(...(action.choices[Math.floor(moment.random() * action.choices.length)] ?? []));
    else performOne(moment, action, scene);
  }
}
