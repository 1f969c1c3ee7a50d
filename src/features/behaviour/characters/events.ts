import { type ActorEvent, defineEvent, type Entity, narrated } from "../../../sdk.js";
import { says } from "./messages.js";

type Asking = ActorEvent & { target: Entity; thing: Entity; topic: string; wasSaid?: boolean };

const askedAbout = narrated<Asking>("ask", says.asked);
const askedSomething = narrated<Asking>("ask", says.askedSomething);

/** Bystanders are not told the topic, which may be the answer to a puzzle. */
export const asked = defineEvent<Asking>({
  ...askedAbout,
  render: (data, viewer) =>
    data.wasSaid
      ? undefined
      : (viewer.who === data.actor && data.topic ? askedAbout : askedSomething).render(data, viewer),
});

export const showed = narrated<ActorEvent & { target: Entity; thing: Entity }>("show", says.showed);
