import {
  canAddress,
  defineCheck,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  grammarOf,
  type Interpreter,
  maskBrackets,
  one,
  optional,
  type Refusal,
  type Turn,
  text,
  validate,
} from "../../../sdk.js";
import { retinueOf } from "../../social/following/index.js";
import { masterOf } from "../combat/index.js";
import { release } from "./charm.js";
import { MAGIC } from "./commands.js";
import { hasMagic } from "./components.js";
import { refuse } from "./messages.js";

const serves = defineCheck("serves", ({ actor, thing }) =>
  masterOf(thing) === actor ? undefined : refuse.notYoursToOrder({ thing }),
);
const canOrder = [canAddress, serves];

function obey(turn: Turn, servant: Entity, command: string): Refusal | undefined {
  const [reading] = grammarOf(turn.world).parse(command).readings;
  const isBodily =
    !reading ||
    ["Moving", "Things", "Fighting", "Socials"].includes(reading.command.group ?? "") ||
    reading.command.verb === "say";
  if (!isBodily || !turn.as(servant).run(command)) return refuse.orderRefused({ servant }, servant);
  if (masterOf(servant) !== turn.actor) release(turn, servant);
  return undefined;
}

/** What is charmed does as it is told, within the same checks as anyone. */
export const order = defineCommand({
  verb: "order",
  summary: "Have a pet, or someone you have charmed, do something.",
  help: '"order wolf to kill rat", or "order followers stand" for all of yours that are here.',
  ...MAGIC,
  args: { servant: optional(one(canOrder)), command: text() },
  natural: [
    "order followers|pets|all|everyone to {command}",
    "order followers|pets|all|everyone {command}",
    "order {servant} to {command}",
  ],
  unix: ["order {servant} {command}"],
  perform(turn, { servant, command }) {
    const { actor } = turn;
    const servants = servant
      ? [servant]
      : retinueOf(actor).filter((thing) => !validate(canOrder, { actor, thing }));
    if (!servants.length) return refuse.noServant({ servant: undefined, name: undefined });
    const refusals = servants.flatMap((each) => (each.destroyed ? [] : (obey(turn, each, command) ?? [])));
    return refusals.length === servants.length ? refusals : turn.excuse(refusals);
  },
});

const ORDERING = /^order (?:the |my )?(?!(?:an?|some|one|\d+) )(.+?) (?:to )?(\S.*)$/d;

/** `order` is also a word for `buy`, which must not answer for a servant who is not here. */
export const absentServant: Interpreter = {
  name: "absent-servant",
  stage: "unknown",
  interpret({ actor }, _, line) {
    const folded = fold(line);
    const [, name, rest] =
      ORDERING.exec(maskBrackets(folded))?.indices?.map((span) => folded.slice(...(span ?? []))) ?? [];
    if (!name || !rest || !hasMagic(actor.world)) return "ignored";
    const servant = retinueOf(actor).find(({ blueprint }) => blueprint.ids.includes(name));
    if (servant && servant.outermost !== actor.outermost) return refuse.noServant({ servant, name });
    return !servant && (/ to /i.test(line) || grammarOf(actor.world).parse(rest).commands.length)
      ? refuse.noServant({ servant, name: excerpt(name) })
      : "ignored";
  },
};
