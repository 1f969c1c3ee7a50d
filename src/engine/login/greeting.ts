import { defineWorldKey } from "../../areas/world-key.js";
import { authored, type Markup, styled, verbatim } from "../../text/markup.js";
import type { World } from "../../world/world.js";
import type { Client } from "../client.js";

export const greeting = defineWorldKey({
  key: "greeting",
  schema: ({ z, keys, text }) =>
    z
      .union([
        text,
        keys({
          banner: text.describe("A picture in characters, which is never wrapped. Screen readers skip it."),
          title: text.describe("A heading."),
          text: text.describe("The words of welcome."),
          credits: text.describe("A line in fainter type, such as who wrote the world."),
        }),
      ])
      .describe("What is shown before login, in place of the line of welcome."),
  read: (input) => (typeof input === "string" ? { text: input } : { ...input }),
});

/** The world's own greeting, if it has one that this client can show. */
export function greetingOf(world: World, { screenReader }: Client): Markup | undefined {
  const { banner, title, text, credits } = greeting.in(world.definitions) ?? {};
  const marked = (written: string): Markup => authored(written.trimEnd());
  const parts = [
    banner && !screenReader && verbatim(marked(banner)),
    title && styled("title", marked(title)),
    text && marked(text),
    credits && styled("hint", marked(credits)),
  ];
  return parts.filter(Boolean).join("\n") || undefined;
}
