// Speech that leaves the room.

import {
  type Action,
  areaOf,
  type Command,
  defineAction,
  defineCommand,
  type Entity,
  ignorable,
  type Message,
  type ModuleApi,
  overlong,
  type Refusal,
  type Speech,
  speechRefusal,
  The,
  text,
} from "../../../sdk.js";
import { changeVital, hasVitals, isAsleep, vitalOf } from "../../adventure/vitals/index.js";
import { addChannel } from "../../social/channels/index.js";
import { dikuSettings, dikuVerb, isDiku, isMerc, soundproofKey } from "./components.js";
import { refuse, says } from "./messages.js";
import { hasToggle } from "./toggles.js";

const isMuffled = (who: Entity): boolean => !who.isBuilder && soundproofKey.of(who.outermost) !== undefined;

const inOneArea = (a: Entity, b: Entity): boolean =>
  areaOf(a.outermost.blueprint.path) === areaOf(b.outermost.blueprint.path);

interface Reach {
  readonly name: string;
  readonly line: Message<{ name: string; isYou: boolean; words: string }>;
  hears(listener: Entity, speaker: Entity): boolean;
  moves?(speaker: Entity): number;
}

function calling({ name, line, hears, moves }: Reach): Action<{ words: string }> {
  const cost = (who: Entity): number => (who.isPlayer && hasVitals(who) && moves?.(who)) || 0;
  return defineAction<{ words: string }>({
    name,
    check(actor, { words }): Refusal | undefined {
      if (!hears(actor, actor)) return refuse.notListening();
      if (cost(actor) && vitalOf(actor, "moves") < cost(actor)) return refuse.tooTiredToCall();
      return isMuffled(actor) ? refuse.muffled() : (speechRefusal(actor) ?? overlong(words));
    },
    perform(turn, { actor }) {
      if (cost(actor)) changeVital(turn, actor, "moves", -cost(actor));
    },
    report: ignorable<Speech>({
      type: name,
      sense: "remote",
      shared: true,
      audience: ({ actor }) => actor.world.users().filter((user) => hears(user, actor) && !isMuffled(user)),
      render: ({ actor, words }, { who }) => line({ name: The(actor), isYou: who === actor, words }),
    }),
    isPrivate: true,
  });
}

const hearsShouts = (who: Entity): boolean => !hasToggle(who, "noshout");

export const shoutInZone = calling({
  name: "zone-shout",
  line: says.shouted,
  hears: (who, speaker) => hearsShouts(who) && !isAsleep(who) && inOneArea(who, speaker),
});

/** Shouts `words` to every player in the world who hears shouts. */
export const shoutAbroad = calling({ name: "world-shout", line: says.shouted, hears: hearsShouts });

export const holler = calling({
  name: "holler",
  line: says.hollered,
  hears: () => true,
  moves: ({ world }) => dikuSettings.of(world)?.["holler-moves"] ?? 20,
});

export const gemote = calling({
  name: "gemote",
  line: says.gemoted,
  hears: (who) => !hasToggle(who, "nogossip"),
});

export const qsay = calling({ name: "qsay", line: says.questSaid, hears: (who) => hasToggle(who, "quest") });

const verbFor = (verb: string, summary: string, action: Action<{ words: string }>): Command =>
  defineCommand({ verb, summary, ...dikuVerb("Company"), args: { words: text() }, action });

export function addSpeech(api: ModuleApi): void {
  api.action(shoutAbroad);
  api.verb(
    defineCommand({
      verb: "shout",
      summary: "Call out to every player in this zone. In a world from Merc or ROM, all players hear it.",
      ...dikuVerb("Company"),
      args: { words: text() },
      perform: (turn, { words }) => turn.perform(isMerc(turn.world) ? shoutAbroad : shoutInZone, { words }),
    }),
    verbFor("yell", "Call out to every player in this zone.", shoutInZone),
    verbFor("holler", "Call out to every player in the world, which takes moves.", holler),
    verbFor("gemote", "Act something out to all who hear gossip.", gemote),
    verbFor("qsay", 'Speak to the players who have typed "toggle quest".', qsay),
  );
  for (const channel of [
    { name: "gossip", summary: "Talk to everyone." },
    { name: "auction", summary: "Offer something for sale, or bid for it." },
    { name: "grats", summary: "Congratulate someone, for all to hear." },
    { name: "wiznet", summary: "Talk to the other immortals.", role: "builder" as const },
  ])
    addChannel(api, { ...channel, isOffered: isDiku });
  api.guard({
    name: "soundproof",
    acts: ["channel", "tell"],
    isNeeded: isDiku,
    test: ({ actor }) => (isMuffled(actor) ? refuse.muffled() : undefined),
  });
  api.guard({
    name: "notell",
    acts: ["tell"],
    isNeeded: isDiku,
    test({ actor, thing }) {
      if (hasToggle(actor, "notell")) return refuse.ownNotell();
      return hasToggle(thing, "notell") || isMuffled(thing) ? refuse.deafToTells({ thing }) : undefined;
    },
  });
  api.guard({
    name: "norepeat",
    acts: ["echo"],
    isNeeded: isDiku,
    test: ({ actor }) => (hasToggle(actor, "norepeat") ? refuse.notRepeated() : undefined),
  });
}
