import { Entry, hyphenated } from "../text/catalogue.js";
import { Entity } from "../world/entity.js";
import { type MessageValues, messageOf } from "../world/messages.js";
import type { Refusal } from "./check.js";

/** The causes that have been declared, each with the key of its one message. */
export const CAUSES: Entry[] = [];

/**
 * Declares refusals, each with the one message of its cause. `alreadyLit` makes a refusal whose cause is
 * "already-lit". Its culprit is the value `thing`, unless another is given after the values.
 */
export function defineRefusals<const Texts extends Record<string, string>>(
  group: string,
  texts: Texts,
): { readonly [Name in keyof Texts]: (values: MessageValues<Texts[Name]>, culprit?: Entity) => Refusal } {
  const refusals: Record<string, unknown> = {};
  for (const name in texts) {
    const message = messageOf(new Entry(group, name, texts[name] as string));
    let cause: string | undefined;
    CAUSES.push(message.entry);
    refusals[name] = (values?: { thing?: unknown }, culprit?: Entity): Refusal => {
      cause ??= hyphenated(name);
      const thing = values?.thing;
      return {
        cause,
        message: message(values),
        culprit: culprit ?? (thing instanceof Entity ? thing : undefined),
      };
    };
  }
  return refusals as never;
}
