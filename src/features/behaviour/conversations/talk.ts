// Each player's place in a conversation. It is not saved, since whatever should last is kept in flags.

import {
  type Entity,
  link,
  type Markup,
  markOf,
  plain,
  type TurnContext,
  transientField,
} from "../../../sdk.js";
import { detain } from "../characters/index.js";
import { conditionHolds, fillText, isActive, noDice, runSteps, type Scene } from "../rules/index.js";
import { type Branch, conversationKey, lineNamed } from "./components.js";
import { says } from "./messages.js";

/** A choice as the player saw it. */
export interface Offer {
  readonly text: string;
  readonly mark: string;
}

interface Talk {
  readonly partner: Entity;
  /** Empty while the steps of a line are running. */
  readonly offers: readonly Offer[];
}

const TALK = transientField<Talk>("conversation", { clearedOnMove: true, safe: "visitors" });
const KNOWS_HOW = transientField<boolean>("knowsHowToAnswer", { safe: "visitors" });

const sceneOf = (player: Entity, owner: Entity): Scene => ({ owner, room: player.outermost, player });

const isWith = (player: Entity, partner: Entity): boolean =>
  !partner.destroyed && partner.outermost === player.outermost && isActive(sceneOf(player, partner));

/** The conversation that is waiting for this player's answer, if there is one. */
export function talkOf(player: Entity): Talk | undefined {
  const talk = player.get(TALK);
  return talk?.offers.length && isWith(player, talk.partner) ? talk : undefined;
}

/** Whether the steps of a line are running for this player. */
export const isBetweenLines = (player: Entity): boolean => player.get(TALK)?.offers.length === 0;

const holds = ({ if: condition }: Branch, scene: Scene, random = noDice): boolean =>
  !condition || conditionHolds(condition, scene, random);

/** The mark covers the words as they were filled in and all that the choice does, so neither can change unseen. */
function offerOf(choice: Branch, scene: Scene): Offer {
  const text = plain(fillText(choice.text ?? "", scene));
  scene.owner.world.work.spend(20 * choice.actions.length);
  return { text, mark: markOf(scene.owner.id, text, choice) };
}

/** The choice that an offer stands for, unless its conditions, its words or its file have changed since. */
export function choiceFor(player: Entity, partner: Entity, { mark }: Offer): Branch | undefined {
  const scene = sceneOf(player, partner);
  return conversationKey
    .of(partner)
    ?.find((each) => each.text !== undefined && offerOf(each, scene).mark === mark && holds(each, scene));
}

/** Lists the choices. Any that has lapsed is left out, and the others keep their numbers. */
export const listOffers = (offers: readonly Offer[], isOpen = (_: Offer): boolean => true): Markup =>
  offers
    .flatMap((offer, index) =>
      isOpen(offer)
        ? says.choice({ number: index + 1, choice: link(offer.text, `answer ${index + 1} ${offer.mark}`) })
        : [],
    )
    .join("\n");

function offer(ctx: TurnContext, player: Entity, partner: Entity, offers: readonly Offer[]): void {
  const turn = ctx.as(player);
  ctx.world.set(player, TALK, { partner, offers });
  if (partner.blueprint.wander) detain(ctx, partner);
  turn.tell(listOffers(offers));
  if (player.get(KNOWS_HOW)) return;
  ctx.world.set(player, KNOWS_HOW, true);
  turn.tell(says.howToAnswer());
}

/** Runs a line or a choice, and the lines that it leads to, until there is a choice to make or nothing follows. */
export function follow(ctx: TurnContext, player: Entity, partner: Entity, first: Branch): void {
  const branches = conversationKey.of(partner) ?? [];
  const scene = sceneOf(player, partner);
  const running = { partner, offers: [] };
  // No line runs twice for one answer, so lines that lead to each other come to an end.
  const passed = new Set([first]);
  ctx.world.set(player, TALK, running);
  for (const branch of passed) {
    runSteps(ctx, branch.actions, scene);
    if (player.get(TALK) !== running || !isWith(player, partner)) break;
    const choices = (branch.choices ?? [])
      .flatMap((index) => branches[index] ?? [])
      .filter((each) => holds(each, scene));
    if (choices.length) {
      offer(
        ctx,
        player,
        partner,
        choices.map((choice) => offerOf(choice, scene)),
      );
      return;
    }
    const next = branch.goto
      ?.map((name) => lineNamed(branches, name))
      .find((line) => line && holds(line, scene, () => ctx.random()));
    if (next) passed.add(next);
  }
  ctx.world.set(player, TALK, undefined);
}

/** Begins at the line of this name, or else at the first, if its conditions hold. Returns whether it did. */
export function beginConversation(ctx: TurnContext, player: Entity, partner: Entity, name?: string): boolean {
  const branches = conversationKey.of(partner) ?? [];
  const line = name === undefined ? branches[0] : lineNamed(branches, name);
  if (!line || !player.isPlayer || !isWith(player, partner)) return false;
  if (!holds(line, sceneOf(player, partner), () => ctx.random())) return false;
  follow(ctx, player, partner, line);
  return true;
}
