import {
  addressOf,
  canAddress,
  defineCommand,
  type Entity,
  INTERPRETERS,
  inSight,
  isRefusal,
  link,
  type Markup,
  type ModuleApi,
  nameText,
  one,
  optional,
  styled,
  type TurnContext,
  whenUnanswered,
} from "../../../sdk.js";
import { conditionHolds, type HeardEvent, runFirstRule } from "../rules/index.js";
import { askAbout, show } from "./actions.js";
import { addressing, answerWhenAddressed, questions, topicOf } from "./addressing.js";
import { canAsk, canShow, onlyCharacter } from "./checks.js";
import { asked, showed } from "./events.js";
import { says } from "./messages.js";

const questionOf = (actor: Entity, character: Entity, words: string): HeardEvent => ({
  event: "ask",
  room: actor.outermost,
  player: actor,
  thing: character,
  words,
});

const askVerb = defineCommand({
  verb: "ask",
  summary: "Ask a character about something.",
  menu: { label: "Talk" },
  help: 'With no topic, as in "talk to keeper", you learn what they can be asked about.',
  group: "Company",
  local: true,
  args: { character: optional(one(canAsk)), topic: optional(nameText()) },
  natural: [
    "ask {character} about|for {topic}",
    "ask about|for {topic}",
    "talk to|with {character} about {topic}",
    "speak to|with {character} about {topic}",
    "talk to|with {character}",
    "speak to|with {character}",
    "talk {character}",
    "talk",
    "buy {topic}",
  ],
  unix: ["ask {character}", "ask {character} {topic}"],
  complete: (actor) =>
    inSight(actor).flatMap((owner) => (owner.isLiving ? topicsOf(actor, owner, () => 1) : [])),
  perform(turn, { character: named, topic = "" }) {
    const { actor } = turn;
    const character = named ?? onlyCharacter(actor);
    if (isRefusal(character)) return character;
    return turn.perform(askAbout, { thing: character, topic: topicOf(character, topic) });
  },
});

const showVerb = defineCommand({
  verb: "show",
  summary: "Let someone see a thing that you carry.",
  group: "Company",
  local: true,
  args: { thing: one(canShow, { with: "viewer" }), viewer: one(canAddress) },
  natural: ["show {thing} to {viewer}"],
  unix: ["show {viewer} {thing}", "show {thing} {viewer}"],
  perform: (turn, { thing, viewer }) => turn.perform(show, { thing, target: viewer }),
});

function topicsOf(actor: Entity, owner: Entity, random: () => number): string[] {
  const scene = { ...questionOf(actor, owner, ""), owner };
  return (owner.blueprint.topics ?? [])
    .filter((topic) => !topic.hidden && (!topic.if || conditionHolds(topic.if, scene, random)))
    .flatMap(({ words }) => words?.[0] ?? []);
}

function topicsLine(ctx: TurnContext, actor: Entity, owner: Entity): Markup | undefined {
  const names = topicsOf(actor, owner, () => ctx.random());
  const address = addressOf(actor, owner);
  const links = names.map((name) => link(styled("code", name), `ask ${address} about ${name}`));
  return links.length ? says.topics({ character: owner, topics: links }) : undefined;
}

export function addAsking(api: ModuleApi): void {
  api.action(askAbout, show);
  api.verb(askVerb, showVerb);
  api.add(INTERPRETERS, addressing);
  api.add(INTERPRETERS, questions, -3);
  answerWhenAddressed(api);
  whenUnanswered(api, asked, (ctx, { actor, target, topic }) => {
    const { topics = [] } = target.blueprint;
    const suggestion = (): Markup | undefined => topicsLine(ctx, actor, target);
    const listing = topic ? undefined : suggestion();
    if (listing) return ctx.as(actor).tell(listing);
    if (runFirstRule(ctx, target, topics, questionOf(actor, target, topic))) return;
    const shrug = says.nothingToSay({ target, topic });
    return ctx.as(actor).tell([shrug, suggestion() ?? []].flat().join(" "));
  });
  whenUnanswered(api, showed, (ctx, { actor, target }) => {
    if (!target.isPlayer) ctx.as(actor).tell(says.noInterest({ target }));
  });
}
