import type { Markup } from "../../text/markup.js";
import type { Entity } from "../../world/entity.js";
import { type Deed, defineEvent, narrated } from "../events.js";

/** A rule's text for a room. `target` is the one there who is not told. */
export const echoed = defineEvent<{ room: Entity; text: Markup; target?: Entity }>({
  type: "echo",
  shared: true,
  audience: ({ room, target }) => [...room.occupants].filter((who) => who !== target),
  render: ({ text }) => text,
});

/** What a character says to one player alone. */
export const replied = narrated<Deed & { words: string; speech: Markup }>(
  "reply",
  '{actor} says to {target}, "{speech}"',
);

type Question = Deed & { target: Entity; thing: Entity; topic: string };

const askedAbout = narrated<Question>("ask", "{actor} {ask|asks} {target} about {topic}.");
const askedSomething = narrated<Question>("ask", "{actor} {have|has} a word with {target}.");

/** Bystanders are not told the topic, which may be the answer to a puzzle. */
export const asked = defineEvent<Question>({
  ...askedAbout,
  render: (data, viewer) =>
    (viewer.who === data.actor && data.topic ? askedAbout : askedSomething).render(data, viewer),
});

export const showed = narrated<Deed & { target: Entity; thing: Entity }>(
  "show",
  "{actor} {show|shows} {thing} to {target}.",
);
