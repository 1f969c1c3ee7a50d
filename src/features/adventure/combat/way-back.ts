// Tells a player who has died where their things are.

import {
  type Command,
  defineCommand,
  defineMessages,
  defineRefusals,
  Entity,
  fold,
  INTERPRETERS,
  instead,
  link,
  type Markup,
  type ModuleApi,
  spellDuration,
  styled,
  TOPICS,
} from "../../../sdk.js";
import { RULE_VALUES } from "../../behaviour/rules/index.js";
import { hasFights } from "./components.js";

const says = defineMessages("corpses", {
  corpseLies:
    'Your corpse lies at {@title {room}}, and will last {time}.{way?  To walk back, type "{way}", and then `loot`.}',
});
const refuse = defineRefusals("corpses", {
  noOwnCorpse:
    "You have no corpse with anything in it. One that has crumbled leaves its things where it lay.",
});

/** A corpse that still holds something of a player's, and when it decays. */
export interface Remains {
  readonly corpse: Entity;
  readonly due: number;
}

const ASKING =
  /^(?:where(?: is|'s)?|find|locate|(?:go|walk|return|travel)(?: back)? to) (?:my |the )?(?:corpse|body)$/;

export function whereIs({ corpse, due }: Remains, now: number): Markup {
  const room = corpse.outermost;
  const time = spellDuration(60 * Math.max(1, Math.round((due - now) / 60_000)));
  const canTravel = !corpse.world.leftOut.verbs.has("travel");
  const way = canTravel && link(styled("code", `travel ${fold(room.name)}`), `travel #${room.id}`);
  return says.corpseLies({ room: room.name, time, way });
}

const corpseVerb = (remainsOf: (who: Entity) => Remains[]): Command =>
  defineCommand({
    verb: "corpse",
    summary: "Learn where your corpse is, and the way back to it.",
    group: "Fighting",
    yields: true,
    isOffered: hasFights,
    perform(turn) {
      const { actor, now } = turn;
      const lines = remainsOf(actor).map((remains) => whereIs(remains, now));
      return lines.length ? turn.tell(lines.join("\n")) : refuse.noOwnCorpse();
    },
  });

export function addWayBack(api: ModuleApi, remainsOf: (who: Entity) => Remains[]): void {
  api.verb(corpseVerb(remainsOf));
  api.add(
    INTERPRETERS,
    {
      name: "own-corpse",
      stage: "unknown",
      isNeeded: hasFights,
      interpret: (_turn, _line, plain) => instead(ASKING.test(fold(plain)) ? "corpse" : undefined),
    },
    2,
  );
  api.add(TOPICS, {
    name: "death",
    aliases: ["die", "dying", "dead", "died"],
    isOffered: hasFights,
    text: 'If you die, you wake where players start, and what you carried stays in your corpse. No one else can take it. Type "corpse" to learn where that is and how to get there, and then "loot" it. If you are too late, your things lie on the floor there.',
  });
  api.add(RULE_VALUES, {
    name: "own-corpses",
    summary: "How many of a player's corpses still have something in them.",
    get: (who) =>
      who instanceof Entity && who.isPlayer && hasFights(who.world) ? remainsOf(who).length : undefined,
  });
}
