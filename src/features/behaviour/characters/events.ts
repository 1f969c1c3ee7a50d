import { type ActorEvent, defineEvent, type Entity, narrated } from "../../../sdk.js";

type Asking = ActorEvent & { target: Entity; thing: Entity; topic: string; wasSaid?: boolean };

const askedAbout = narrated<Asking>("ask", "{actor} {ask|asks} {target} about {topic}.");
const askedSomething = narrated<Asking>("ask", "{actor} {have|has} a word with {target}.");

/** Bystanders are not told the topic, which may be the answer to a puzzle. */
export const asked = defineEvent<Asking>({
  ...askedAbout,
  render: (data, viewer) =>
    data.wasSaid
      ? undefined
      : (viewer.who === data.actor && data.topic ? askedAbout : askedSomething).render(data, viewer),
});

export const showed = narrated<ActorEvent & { target: Entity; thing: Entity }>(
  "show",
  "{actor} {show|shows} {thing} to {target}.",
);
