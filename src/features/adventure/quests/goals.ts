// Listens for what meets the goal or the conditions of a player's quests.

import {
  areaAround,
  clean,
  clearAway,
  commanded,
  type Entity,
  entered,
  gave,
  type Journey,
  loggedIn,
  type ModuleApi,
  onTimer,
  type TurnContext,
  took,
} from "../../../sdk.js";
import { groupHere } from "../../social/groups/index.js";
import { died, masterOf } from "../combat/index.js";
import { hasTrait } from "../effects/index.js";
import { bought } from "../shops/index.js";
import type { Quest, Stage } from "./components.js";
import { says } from "./messages.js";
import { advanceQuest, DEADLINES, hasArrived, questBegun, reviewQuest, setAside } from "./progress.js";
import { noteUsedUp } from "./repeating.js";
import { countSoFar, isOnQuest, progressIn, questsOf, stageOf } from "./state.js";

/** How often conditions are tested for a player who does nothing, since a timer or another player may meet them. */
const REVIEW_EVERY = 3000;

const isTarget = ({ target }: Stage, entity: Entity): boolean => entity.blueprint.path === target;

/** The characters in their room, but for those that serve someone. */
const strangersBeside = (who: Entity): Entity[] =>
  [...who.outermost.occupants].filter((other) => !other.isPlayer && !hasTrait(other, "charmed"));

/** Each stage that a player is at as something happens. One that begins because of it does not count it too. */
function* stagesAt(who: Entity): Generator<[Quest, Stage]> {
  const all = questsOf(who).map((quest) => [quest, stageOf(who, quest)] as const);
  for (const [quest, stage] of all)
    if (stage && isOnQuest(who, quest) && stageOf(who, quest) === stage) yield [quest, stage];
}

function review(ctx: TurnContext, who: Entity, isPrivate = false): void {
  for (const quest of questsOf(who)) reviewQuest(ctx, who, quest, isPrivate);
}

function arrive(ctx: TurnContext, { actor, to }: Journey): void {
  for (const [quest, stage] of stagesAt(actor))
    if (hasArrived(actor, stage, to)) advanceQuest(ctx, actor, quest);
    else reviewQuest(ctx, actor, quest);
}

/** Each thing is used up, so it counts for only one quest. */
function deliver(ctx: TurnContext, actor: Entity, receiver: Entity, things: readonly Entity[]): void {
  for (const [quest, stage] of stagesAt(actor)) {
    if (stage.goal !== "deliver" || receiver.blueprint.path !== (stage.to ?? quest.giver)) continue;
    const count = countSoFar(actor, quest);
    const wanted = things
      .filter((thing) => thing.env === receiver && isTarget(stage, thing))
      .slice(0, Math.max(0, (stage.count ?? 1) - count));
    noteUsedUp(actor, quest, wanted);
    for (const thing of wanted) clearAway(thing);
    advanceQuest(ctx, actor, quest, count + wanted.length);
  }
}

function meetsByKilling(stage: Stage, who: Entity, victim: Entity): boolean {
  const left = strangersBeside(who);
  if (stage.goal === "rescue")
    return !isTarget(stage, victim) && left.length > 0 && left.every((other) => isTarget(stage, other));
  if (stage.goal === "clear") return isTarget(stage, who.outermost) && !left.length;
  return stage.goal === "kill" && isTarget(stage, victim);
}

/** Keeps one timer for each connected player who is on a quest in stages, and none for anyone else. */
function watchConditions(api: ModuleApi): void {
  const watched = new Set<Entity>();
  const isWaiting = (who: Entity): boolean =>
    !who.destroyed && api.world.isOnline(who) && questsOf(who).some(({ stages }) => stages);
  const watch = (who: Entity): void => {
    if (watched.has(who) || !isWaiting(who)) return;
    watched.add(who);
    const look = (ctx: TurnContext): void => {
      watched.delete(who);
      watch(who);
      if (isWaiting(who) && !api.world.journal.isReadOnly) review(ctx, who);
    };
    api.after(REVIEW_EVERY, look, areaAround(who));
  };
  const notice = (ctx: TurnContext, { actor }: { actor: Entity }): void => {
    if (!watched.has(actor) && questsOf(actor).length) ctx.afterCommit(() => watch(actor));
  };
  api.on(loggedIn, notice);
  api.on(questBegun, notice);
  api.on(
    commanded,
    (ctx, command) => {
      notice(ctx, command);
      if (!api.world.bounds && !api.world.journal.isReadOnly) review(ctx, command.actor, !command.isInRoom);
    },
    -1,
  );
}

export function watchGoals(api: ModuleApi): void {
  watchConditions(api);
  api.on(entered, arrive);
  api.on(took, (ctx, { actor }) => review(ctx, actor));
  api.on(bought, (ctx, { actor }) => review(ctx, actor));
  api.on(
    gave,
    (ctx, { actor, target, things }) => {
      review(ctx, target);
      deliver(ctx, actor, target, things);
    },
    -1,
  );
  api.on(died, (ctx, { actor: victim, killer }) => {
    if (!killer || victim.isPlayer) return;
    for (const who of groupHere(masterOf(killer) ?? killer)) {
      for (const [quest, stage] of stagesAt(who)) {
        if (!meetsByKilling(stage, who, victim)) continue;
        noteUsedUp(who, quest, [victim]);
        advanceQuest(ctx, who, quest);
      }
      review(ctx, who);
    }
  });
  onTimer(api, DEADLINES, (ctx, _, key) => {
    const who = ctx.world.entity(Number.parseInt(key, 10));
    const quest = who && questsOf(who).find((each) => progressIn(who, each)?.timer === key);
    if (!who || !quest) return;
    setAside(who, quest);
    ctx.as(who).tell(says.timeUp({ title: clean(quest.title) }));
  });
}
