import {
  areaOf,
  type Cause,
  isConfined,
  LAST_REFUSAL,
  mayBuild,
  plain,
  REVEALED,
  runWithAuthority,
  said,
  styled,
  TooLarge,
  type TurnContext,
} from "../../../sdk.js";
import { authorityOf, confinementIn, isActive, narrowedTo, spillForeign } from "./authority.js";
import { conditionHolds } from "./conditions.js";
import { echoed, replied, resounded } from "./events.js";
import { evaluateExpression } from "./expressions.js";
import { RULE_ACTIONS } from "./extending.js";
import { fillCommand, fillText } from "./filling.js";
import { cloneFor, handleThing, moveThing } from "./handling.js";
import type { Action } from "./model.js";
import { namedSteps, ROLES, TARGET_ACTIONS, TEXT_ACTIONS } from "./model.js";
import { findEvery, findTargets, holdersOf, inScene, roomOf, type Scene } from "./scene.js";
import { setValue, valueHeldBy } from "./values.js";
import { performLater } from "./waits.js";

type Doing<K extends Action["do"]> = Action & { do: K };

const WORK_PER_ACTION = 40;
const MAX_ACTIONS = 100_000;

const canAct = ({ owner }: Scene): boolean => !owner.destroyed && owner.env !== undefined;

function speak(
  ctx: TurnContext,
  { do: how, text }: Doing<(typeof TEXT_ACTIONS)[number]>,
  scene: Scene,
): void {
  const { owner: actor, player } = scene;
  const speech = fillText(text, scene);
  if (how === "tell") {
    if (player) ctx.as(player).tell(speech);
  } else if (how === "tell-area")
    ctx.emit(resounded, { world: ctx.world, area: areaOf(roomOf(scene).blueprint.path), text: speech });
  else if (how === "say") {
    if (canAct(scene)) ctx.emit(said, { actor, words: plain(speech) });
  } else if (how === "reply") {
    if (player && !actor.isRoom)
      ctx.emit(replied, { actor, target: player, quietly: true, words: plain(speech), speech });
  } else
    ctx.emit(echoed, {
      room: roomOf(scene),
      text: speech,
      target: how === "tell-others" ? player : undefined,
    });
}

function run(ctx: TurnContext, text: string, scene: Scene): void {
  const { owner, player } = scene;
  if (!canAct(scene) || inScene(scene, () => runWithAuthority(ctx.as(owner), fillCommand(text, scene))))
    return;
  const reason = plain(owner.get(LAST_REFUSAL)?.message ?? "");
  if (player && mayBuild(player, authorityOf(scene)))
    ctx.as(player).tell(styled("hint", `${owner.path} could not "${text}": ${reason}`));
}

function reveal({ do: how, of, detail, exit }: Doing<"reveal" | "conceal">, scene: Scene): void {
  const { player, owner } = scene;
  if (!player) return;
  const path = of ?? (exit ? roomOf(scene) : owner).blueprint.path;
  if (areaOf(path) !== (confinementIn(scene) ?? areaOf(path))) return;
  const key = [path, exit ?? detail ?? []].flat().join(" ");
  const known = player.get(REVEALED) ?? [];
  if (known.includes(key) === (how === "reveal")) return;
  player.world.set(
    player,
    REVEALED,
    how === "reveal" ? [...known, key] : known.filter((each) => each !== key),
  );
}

function assign(ctx: TurnContext, action: Doing<"set" | "count" | "compute">, scene: Scene): void {
  const { name } = action.flag;
  const given =
    action.do === "compute"
      ? evaluateExpression(action.value, scene, () => ctx.random())
      : action.do === "set"
        ? action.value
        : undefined;
  for (const holder of holdersOf(scene, action.flag)) {
    const value = action.do === "count" ? (Number(valueHeldBy(scene, holder, name)) || 0) + action.by : given;
    setValue(ctx, scene, holder, name, value);
  }
}

const isAmong = <T extends string>(kinds: readonly T[], action: Action): action is Doing<T & Action["do"]> =>
  kinds.includes(action.do as T);

function performOne(ctx: TurnContext, action: Action, scene: Scene): void {
  if (action.do === "run") run(ctx, action.text, scene);
  else if (isAmong(TEXT_ACTIONS, action)) speak(ctx, action, scene);
  else if (isAmong(["set", "count", "compute"], action)) assign(ctx, action, scene);
  else if (action.do === "clone") cloneFor(ctx, action, scene);
  else if (action.do === "move") {
    const [to] = findTargets(scene, action.to);
    if (to)
      for (const thing of findTargets(scene, action.target)) {
        spillForeign(scene, thing);
        moveThing(ctx, thing, to);
      }
  } else if (isAmong(TARGET_ACTIONS, action))
    for (const thing of findTargets(scene, action.target)) {
      if (action.do === "destroy") spillForeign(scene, thing);
      handleThing(ctx, action.do, thing);
    }
  else if (isAmong(["reveal", "conceal"], action)) reveal(action, scene);
  // One whose module is not loaded does nothing.
  else ctx.world.registry(RULE_ACTIONS).get(action.do)?.perform(ctx, action, narrowedTo(scene, ROLES));
}

/** The actions that take the place of one that only chooses others. Nothing, for one that acts. */
function unfolded(ctx: TurnContext, action: Action, scene: Scene): readonly Action[] | undefined {
  const { world } = ctx;
  switch (action.do) {
    case "if":
      return conditionHolds(action.if, scene, () => ctx.random()) ? action.yes : action.no;
    case "one-of":
      return action.choices[Math.floor(ctx.random() * action.choices.length)] ?? [];
    case "call":
      // An author's steps must not run with the authority of whoever calls them, nor an author read another area's.
      if (action.area !== authorityOf(scene) && (confinementIn(scene) || isConfined(world, action.area)))
        return [];
      return namedSteps(world.definitions, action.area, action.name)?.actions ?? [];
    case "for-each": {
      const things = findEvery(scene, action.target);
      world.work.spend(things.length * action.actions.length);
      return [
        ...things.flatMap(({ id }): Action[] => [{ do: "bind", id }, ...action.actions]),
        { do: "bind", id: scene.each?.id },
      ];
    }
    default:
      return undefined;
  }
}

/** Runs actions in order, as far as the first `wait`, which takes the rest with it. */
export function performActions(ctx: TurnContext, actions: readonly Action[], first: Scene): void {
  const { world } = ctx;
  const todo = actions.toReversed();
  let scene = first;
  const cause: Cause = { by: "area", area: authorityOf(first) };
  let done = 0;
  for (let action = todo.pop(); action; action = todo.pop()) {
    world.work.spend(WORK_PER_ACTION);
    // Some of the engine's own turns have no limit on their work, and steps can call themselves.
    if (++done + todo.length > MAX_ACTIONS) throw new TooLarge("A rule would take too many steps");
    if (!isActive(scene)) return;
    const inner = unfolded(ctx, action, scene);
    if (inner) for (const each of inner.toReversed()) todo.push(each);
    else if (action.do === "bind") scene = { ...scene, each: world.entity(action.id ?? 0) };
    else if (action.do === "wait") performLater(ctx, action.seconds, todo.splice(0).reverse(), scene);
    else world.causedBy(cause, () => performOne(ctx, action, narrowedTo(scene, ["player"])));
  }
}
