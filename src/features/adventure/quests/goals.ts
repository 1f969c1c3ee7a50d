// Listens for what meets the goal of a player's quest.

import {
  clean,
  clearAway,
  type Entity,
  entered,
  gave,
  type Journey,
  type ModuleApi,
  onTimer,
  type TurnContext,
  took,
} from "../../../sdk.js";
import { groupHere } from "../../social/groups/index.js";
import { died, masterOf } from "../combat/index.js";
import { hasTrait } from "../effects/index.js";
import { bought } from "../shops/index.js";
import type { Quest } from "./components.js";
import { says } from "./messages.js";
import { advanceQuest, countSoFar, DEADLINES, endQuest, gather, questOf } from "./progress.js";
import { noteUsedUp } from "./repeating.js";

const isTarget = ({ target }: Quest, entity: Entity): boolean => entity.blueprint.path === target;

/** The characters in their room, but for those that serve someone. */
const strangersBeside = (who: Entity): Entity[] =>
  [...who.outermost.occupants].filter((other) => !other.isPlayer && !hasTrait(other, "charmed"));

function arrive(ctx: TurnContext, { actor, to }: Journey): void {
  const quest = questOf(actor);
  const isMet =
    quest?.goal === "meet" && [...actor.outermost.occupants].some((other) => isTarget(quest, other));
  if (quest && (isMet || (quest.goal === "reach" && isTarget(quest, to)))) advanceQuest(ctx, actor, quest);
}

function deliver(ctx: TurnContext, actor: Entity, receiver: Entity, things: readonly Entity[]): void {
  const quest = questOf(actor);
  if (quest?.goal !== "deliver" || receiver.blueprint.path !== (quest.to ?? quest.giver)) return;
  const wanted = things
    .filter((thing) => thing.env === receiver && isTarget(quest, thing))
    .slice(0, (quest.count ?? 1) - countSoFar(actor));
  noteUsedUp(actor, wanted);
  for (const thing of wanted) clearAway(thing);
  advanceQuest(ctx, actor, quest, countSoFar(actor) + wanted.length);
}

function meetsByKilling(quest: Quest, who: Entity, victim: Entity): boolean {
  const left = strangersBeside(who);
  if (quest.goal === "rescue")
    return !isTarget(quest, victim) && left.length > 0 && left.every((other) => isTarget(quest, other));
  if (quest.goal === "clear") return isTarget(quest, who.outermost) && !left.length;
  return quest.goal === "kill" && isTarget(quest, victim);
}

export function watchGoals(api: ModuleApi): void {
  api.on(entered, arrive);
  api.on(took, (ctx, { actor }) => gather(ctx, actor));
  api.on(bought, (ctx, { actor }) => gather(ctx, actor));
  api.on(
    gave,
    (ctx, { actor, target, things }) => {
      gather(ctx, target);
      deliver(ctx, actor, target, things);
    },
    -1,
  );
  api.on(died, (ctx, { actor: victim, killer }) => {
    if (!killer || victim.isPlayer) return;
    for (const who of groupHere(masterOf(killer) ?? killer)) {
      const quest = questOf(who);
      if (!quest || !meetsByKilling(quest, who, victim)) continue;
      noteUsedUp(who, [victim]);
      advanceQuest(ctx, who, quest);
    }
  });
  onTimer(api, DEADLINES, (ctx, _, id) => {
    const who = ctx.world.entity(Number(id));
    const quest = who && questOf(who);
    if (!who || !quest) return;
    endQuest(who);
    ctx.as(who).tell(says.timeUp({ title: clean(quest.title) }));
  });
}
