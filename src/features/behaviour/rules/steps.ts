// Runs the steps under a rule's `do`.

import {
  LAST_REFUSAL,
  mayBuild,
  plain,
  REVEALED,
  said,
  styled,
  TooLarge,
  type TurnContext,
} from "../../../sdk.js";
import { authorityOf, isActive, mayCall, narrowedTo, spillForeign } from "./authority.js";
import { conditionHolds } from "./conditions.js";
import { echoed, replied, resounded } from "./events.js";
import { evaluateExpression } from "./expressions.js";
import { RULE_ACTIONS } from "./extending.js";
import { fillCommand, fillText } from "./filling.js";
import { cloneFor, deliveryTo, handleThing, moveThing } from "./handling.js";
import { says } from "./messages.js";
import type { Step } from "./model.js";
import { namedSteps, ROLES, TARGET_STEPS, TEXT_STEPS } from "./model.js";
import { findEvery, findTargets, holdersOf, inScene, roomOf, type Scene } from "./scene.js";
import { setValue, valueHeldBy } from "./values.js";
import { performLater } from "./waits.js";

type StepOf<K extends Step["do"]> = Step & { do: K };

const WORK_PER_STEP = 40;
const MAX_STEPS = 100_000;

const canAct = ({ owner }: Scene): boolean => !owner.destroyed && owner.env !== undefined;

function speak(ctx: TurnContext, { do: how, text }: StepOf<(typeof TEXT_STEPS)[number]>, scene: Scene): void {
  const { owner: actor, player } = scene;
  const speech = fillText(text, scene);
  if (how === "tell") {
    if (player) ctx.as(player).tell(speech);
  } else if (how === "tell-area") ctx.emit(resounded, { room: roomOf(scene), text: speech });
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
  if (!canAct(scene) || inScene(scene, () => ctx.as(owner).run(fillCommand(text, scene)))) return;
  const reason = plain(owner.get(LAST_REFUSAL)?.message ?? "");
  if (player && mayBuild(player, authorityOf(scene)))
    ctx.as(player).tell(styled("hint", says.couldNot({ path: owner.path, command: text, reason })));
}

function reveal({ do: how, of, detail, exit }: StepOf<"reveal" | "conceal">, scene: Scene): void {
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

function assign(ctx: TurnContext, step: StepOf<"set" | "count" | "compute">, scene: Scene): void {
  const { name } = step.flag;
  const given =
    step.do === "compute"
      ? evaluateExpression(step.value, scene, () => ctx.random())
      : step.do === "set"
        ? step.value
        : undefined;
  for (const holder of holdersOf(scene, step.flag)) {
    const value = step.do === "count" ? (Number(valueHeldBy(scene, holder, name)) || 0) + step.by : given;
    setValue(ctx, scene, holder, name, value);
  }
}

const isAmong = <T extends string>(kinds: readonly T[], step: Step): step is StepOf<T & Step["do"]> =>
  kinds.includes(step.do as T);

function runStep(ctx: TurnContext, step: Step, scene: Scene): void {
  if (step.do === "run") run(ctx, step.text, scene);
  else if (isAmong(TEXT_STEPS, step)) speak(ctx, step, scene);
  else if (isAmong(["set", "count", "compute"], step)) assign(ctx, step, scene);
  else if (step.do === "clone") cloneFor(ctx, step, scene);
  else if (step.do === "move") {
    const [named] = findTargets(scene, step.to);
    const to = named && deliveryTo(ctx, scene, named);
    if (to)
      for (const thing of findTargets(scene, step.target)) {
        spillForeign(scene, thing);
        moveThing(ctx, thing, to);
      }
  } else if (isAmong(TARGET_STEPS, step))
    for (const thing of findTargets(scene, step.target)) {
      if (step.do === "destroy") spillForeign(scene, thing);
      handleThing(ctx, step.do, thing);
    }
  else if (isAmong(["reveal", "conceal"], step)) reveal(step, scene);
  // One whose module is not loaded does nothing.
  else ctx.world.registry(RULE_ACTIONS).get(step.do)?.perform(ctx, step, narrowedTo(scene, ROLES));
}

/** For a step that only chooses others, such as `if` or `call`, the steps that it chose. For any other step, nothing. */
function unfolded(ctx: TurnContext, step: Step, scene: Scene): readonly Step[] | undefined {
  const { world } = ctx;
  switch (step.do) {
    case "if":
      return conditionHolds(step.if, scene, () => ctx.random()) ? step.yes : step.no;
    case "one-of":
      return step.choices[Math.floor(ctx.random() * step.choices.length)] ?? [];
    case "call":
      if (!mayCall(scene, step.area)) return [];
      return namedSteps(world.definitions, step.area, step.name)?.actions ?? [];
    case "for-each": {
      const things = findEvery(scene, step.target);
      world.work.spend(things.length * step.actions.length);
      return [
        ...things.flatMap(({ id }): Step[] => [{ do: "bind", id }, ...step.actions]),
        { do: "bind", id: scene.each?.id },
      ];
    }
    default:
      return undefined;
  }
}

/** Runs steps in order. At the first `wait`, the steps that are left are saved and run later. */
export function runSteps(ctx: TurnContext, steps: readonly Step[], first: Scene): void {
  const { world } = ctx;
  const todo = steps.toReversed();
  let scene = first;
  const area = authorityOf(first);
  let done = 0;
  for (let step = todo.pop(); step; step = todo.pop()) {
    world.work.spend(WORK_PER_STEP);
    // Some of the engine's own turns have no limit on their work, and steps can call themselves.
    if (++done + todo.length > MAX_STEPS) throw new TooLarge("A rule would take too many steps");
    if (!isActive(scene)) return;
    const inner = unfolded(ctx, step, scene);
    if (inner) for (const each of inner.toReversed()) todo.push(each);
    else if (step.do === "bind") scene = { ...scene, each: world.entity(step.id ?? 0) };
    else if (step.do === "wait")
      ctx.onBehalfOf(
        first.owner,
        () => performLater(ctx, step.seconds, todo.splice(0).reverse(), scene),
        area,
      );
    else ctx.onBehalfOf(first.owner, () => runStep(ctx, step, narrowedTo(scene, ["player"])), area);
  }
}
