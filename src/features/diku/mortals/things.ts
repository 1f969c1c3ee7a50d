// Holding, writing and collecting mail.

import {
  authored,
  carried,
  defineAction,
  defineCommand,
  type Entity,
  fold,
  INTERCEPTORS,
  INTERPRETERS,
  type Interpreter,
  instead,
  LONGEST_KEPT_MESSAGE,
  loggedIn,
  type ModuleApi,
  needs,
  one,
  overlong,
  refusalOf,
  SECTIONS,
  savedField,
  speechRefusal,
  type TurnContext,
  text,
  VERBS,
} from "../../../sdk.js";
import { openEditor, TEXT_SAVERS, type TextSaver } from "../../basics/editor/index.js";
import { equipmentOf, tookOff, wield, wielded } from "../../basics/equipment/index.js";
import { extinguish, lightUp } from "../../basics/light/index.js";
import { lettersOf } from "../../social/mail/index.js";
import { postVerb, unpostVerb } from "../../social/notices/index.js";
import { dikuVerb, isDiku } from "./components.js";
import { refuse, says } from "./messages.js";

const THINGS = { ...dikuVerb("Things"), local: true };

const grab = defineCommand({
  verb: "grab",
  summary: "Hold something ready, such as a torch or a wand.",
  ...THINGS,
  args: { thing: one([carried, wield.roles.thing]) },
  perform: (turn, { thing }) => turn.perform(wield, { thing, isHeld: true }),
});

/** A light burns for as long as it is held. */
const tendLight =
  (action: typeof lightUp) =>
  (ctx: TurnContext, { actor, thing }: { actor: Entity; thing: Entity }): void => {
    if (isDiku(ctx.world) && !thing.destroyed && !refusalOf(actor, action, { thing }))
      ctx.as(actor).perform(action, { thing });
  };

function lightHeld(ctx: TurnContext, { actor }: { actor: Entity }): void {
  if (!isDiku(ctx.world) || !actor.isPlayer) return;
  for (const thing of equipmentOf(actor))
    if (isOfType(thing, "light")) tendLight(lightUp)(ctx, { actor, thing });
}

const WRITING = savedField<string>("writing");

const isOfType = (thing: Entity, type: string): boolean => thing.blueprint.extra?.type === type;

const notepaper = needs(
  "notepaper",
  (thing) => isOfType(thing, "note"),
  (thing) => says.notPaper({ thing }),
);

/** Adds `words` to what is written on the note `thing`. */
export const inscribe = defineAction<{ thing: Entity; words: string }>({
  name: "inscribe",
  roles: { thing: [carried, notepaper] },
  check: (actor, { words }) =>
    [...actor.contents].some((each) => isOfType(each, "pen"))
      ? (speechRefusal(actor) ?? overlong(words))
      : refuse.noPen(),
  perform: (turn, { thing, words }) => turn.world.set(thing, WRITING, words || undefined),
  report: says.wrote,
});

const noteSaver: TextSaver<number> = {
  name: "note",
  save(turn, words, id) {
    const thing = turn.world.entity(id);
    return thing ? turn.perform(inscribe, { thing, words }) : refuse.paperGone();
  },
};

const write = defineCommand({
  verb: "write",
  summary: "Put a notice up on a board, or write on a note with a pen that you carry.",
  help: '"write Lost cat" opens the editor for a notice, "read 2" reads one and "remove 2" takes it down.',
  ...dikuVerb("Company"),
  args: { words: text() },
  natural: ["write on {words}"],
  perform(turn, { words }) {
    const { actor } = turn;
    const names = fold(words).split(" ");
    const named = (thing: Entity): boolean => thing.blueprint.ids.some((id) => names.includes(id));
    const carriedThings = [...actor.contents];
    const isOnlyNames = names.every(
      (name) => name === "with" || carriedThings.some((each) => each.blueprint.ids.includes(name)),
    );
    const thing = isOnlyNames && carriedThings.find((each) => isOfType(each, "note") && named(each));
    if (!thing) return postVerb.perform(turn, { words });
    return (
      refusalOf(actor, inscribe, { thing, words: "" }) ??
      openEditor(turn, {
        subject: says.noteSubject({ thing }),
        text: thing.get(WRITING),
        limit: LONGEST_KEPT_MESSAGE,
        saver: noteSaver,
        about: thing.id,
      })
    );
  },
});

/** `remove 2` beside a board. */
export const removeNotice = { ...unpostVerb, verb: "remove notice", natural: [], unix: ["remove {number}"] };

/** `read mail` opens the mailbox, unless the player carries a piece of mail that came from the old MUD. */
const carriedMail: Interpreter = {
  name: "carried-mail",
  stage: "command",
  isNeeded: isDiku,
  concerns: (_, line) => /^read +mail *$/i.test(line),
  interpret({ actor }) {
    const isMail = (thing: Entity): boolean =>
      isOfType(thing, "note") && thing.blueprint.ids.includes("mail");
    return instead([...actor.contents].some(isMail) ? "read me.mail" : undefined);
  },
};

const unreadOf = (who: Entity): number[] => lettersOf(who).flatMap(({ read }, at) => (read ? [] : at + 1));

const check = defineCommand({
  verb: "check",
  summary: "Learn whether you have new mail.",
  ...dikuVerb("Company"),
  perform: (turn) => turn.tell(says.newMail({ count: unreadOf(turn.actor).length })),
});

const receive = defineCommand({
  verb: "receive",
  summary: "Read your new mail.",
  ...dikuVerb("Company"),
  perform(turn) {
    const numbers = unreadOf(turn.actor);
    for (const number of numbers) turn.world.registry(VERBS).get("mail")?.perform(turn, { number });
    if (!numbers.length) turn.tell(says.newMail({ count: 0 }));
  },
});

export function addThings(api: ModuleApi): void {
  api.action(inscribe);
  api.verb(grab, write, check, receive);
  api.add(TEXT_SAVERS, noteSaver);
  api.on(wielded, tendLight(lightUp));
  // A script or an import of players puts a light in someone's hand without any action.
  api.add(INTERCEPTORS, {
    name: "held-lights",
    acts: ["approach"],
    isNeeded: isDiku,
    allows(turn) {
      lightHeld(turn, turn);
      return true;
    },
  });
  api.on(loggedIn, lightHeld);
  api.on(tookOff, tendLight(extinguish));
  api.add(INTERPRETERS, carriedMail);
  // Looking at a note reads it.
  api.add(SECTIONS, {
    of: "thing",
    name: "writing",
    isNeeded: isDiku,
    render: ({ subject }, usual) =>
      subject.blueprint.text && isOfType(subject, "note") ? authored(subject.blueprint.text) : usual(),
  });
  api.add(SECTIONS, {
    of: "thing",
    name: "handwriting",
    order: 41,
    isNeeded: isDiku,
    render: ({ subject }) => subject.get(WRITING)?.replace(/^/gm, "| "),
  });
}
