// Act triggers match what a character sees happen. They look for tbaMUD's own phrases, so events are put in those.

import {
  type ActorEvent,
  capitalise,
  type Entity,
  type Exit,
  LOG,
  type ModuleApi,
  type TurnContext,
  unseen,
} from "../../../sdk.js";
import { isAsleep } from "../../adventure/vitals/index.js";
import { hasTriggers } from "./catalogue.js";
import { gestureText } from "./commands/gestures.js";
import { fire, hasTriggerOfType, type Occasion, scriptedPeople } from "./firing.js";
import { matchesArgument, seal, unseal } from "./language/words.js";
import { titleOf } from "./types.js";

/** Two characters could otherwise answer each other for ever. */
const MAX_ACTS_A_TURN = 10;
const ACTS = new WeakMap<object, Map<Entity, number>>();

/** Lets the act triggers of these people see a sentence. */
export function fireActTriggers(
  ctx: TurnContext,
  people: readonly Entity[],
  sentence: (reader: Entity) => string,
  roles: Occasion,
): void {
  for (const who of people) {
    if (who === roles.actor || !hasTriggerOfType(who, "act") || isAsleep(who)) continue;
    const text = unseal(sentence(who));
    const turn = ctx.world.journal.current;
    const counts = ACTS.get(turn) ?? new Map<Entity, number>();
    ACTS.set(turn, counts);
    fire(ctx, who, "act", {
      ...roles,
      arg: seal(text),
      when(trigger) {
        if (!matchesArgument(text, trigger.argument, trigger.number !== 0)) return false;
        const count = (counts.get(who) ?? 0) + 1;
        counts.set(who, count);
        if (count === MAX_ACTS_A_TURN + 1)
          ctx
            .use(LOG)
            .warn(
              "triggers",
              `${titleOf(trigger)}, line 1, on ${who.path}, was stopped: It was set off ${MAX_ACTS_A_TURN} times in one turn.`,
            );
        return count <= MAX_ACTS_A_TURN;
      },
    });
  }
}

interface Seen extends ActorEvent {
  readonly thing?: Entity;
  readonly things?: readonly Entity[];
  readonly from?: Entity;
  readonly exit?: Exit;
  readonly action?: string;
  readonly social?: string;
  readonly words?: string;
}

/** By the type of event: what follows the actor's name. `whom` is the target, or "you". */
const PHRASES: Readonly<Record<string, (event: Seen, what: string, whom?: string) => string | undefined>> = {
  emote: ({ action }) => action,
  social: ({ social = "" }, _, whom) => gestureText(social, whom),
  enter: () => "has arrived.",
  leave: ({ exit }) => exit && `leaves ${exit.name}.`,
  login: () => "has entered the game.",
  death: () => "is dead!  R.I.P.",
  take: (_, what) => `gets ${what}.`,
  drop: (_, what) => `drops ${what}.`,
  give: (_, what, whom) => (whom === "you" ? `gives you ${what}.` : `gives ${what} to ${whom}.`),
  pay: (_, __, whom) => (whom === "you" ? "gives you some gold coins." : `gives some gold to ${whom}.`),
  whisper: ({ words }, _, whom) => (whom === "you" ? `whispers to you, '${words}'` : undefined),
  follow: (_, __, whom) => (whom === "you" ? "starts following you." : `starts to follow ${whom}.`),
  sit: () => "sits down.",
  rest: () => "sits down and rests.",
  sleep: () => "lies down and falls asleep.",
  ...Object.fromEntries(
    ["open", "close", "lock", "unlock", "wear", "wield", "eat", "drink"].map((verb) => [
      verb,
      (_: Seen, what: string) => `${verb}s ${what}.`,
    ]),
  ),
};

export function addActTriggers(api: ModuleApi): void {
  for (const [type, phrase] of Object.entries(PHRASES))
    api.on(unseen<Seen & { corpse?: Entity }>(type), (ctx, event) => {
      const { actor, target, from, corpse } = event;
      const room = (type === "leave" ? from : corpse?.env) ?? actor.env;
      if (!room || !hasTriggers(ctx.world) || (event.quietly && !target)) return;
      const object = event.things?.[0] ?? (event.thing === target ? undefined : event.thing);
      const sentence = (reader: Entity): string => {
        const rest = phrase(event, object?.name ?? "", reader === target ? "you" : target?.name);
        return rest ? `${capitalise(actor.name)} ${rest}` : "";
      };
      const see = (later: TurnContext): void =>
        fireActTriggers(later, scriptedPeople(room), sentence, { actor, victim: target, object });
      // A login must work on a full disk.
      if (type !== "login") see(ctx);
      else if (scriptedPeople(room).length) ctx.as(actor).next(see);
    });
}
