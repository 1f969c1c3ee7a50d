import { defineMessages, fillTemplate, type Message } from "../../../sdk.js";

const scopeOf = (values: Readonly<Record<string, unknown>>): Parameters<typeof fillTemplate>[1] => ({
  subject: "",
  isSubjectReader: undefined,
  has: (name) => name in values,
  value: (name) => values[name],
  nounOf: () => undefined,
});

/**
 * Declares what a game says. A game does not know who will read it, so `{take|takes}` is left as it is, to agree later
 * with the seat that was last mentioned.
 */
export const defineGameMessages: typeof defineMessages = (group, texts) => {
  const declared = Object.entries<Message>(defineMessages(group, texts));
  const messages = declared.map(([name, { entry }]) => [
    name,
    Object.assign((values = {}) => fillTemplate(entry.template, scopeOf(values)), { entry }),
  ]);
  return Object.fromEntries(messages);
};
