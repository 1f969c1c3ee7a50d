import { type ActorEvent, canPartWith, defineCommand, defineModule, narrated, some } from "ospec-mud";

const polished = narrated<ActorEvent & { things: unknown }>("polish", "{actor} {polish|polishes} {things}.");

const polish = defineCommand({
  verb: "polish",
  summary: "Put a shine on something that you carry.",
  args: { things: some(canPartWith, { all: "me" }) },
  natural: ["rub {things} down"],
  perform: (turn, { things }) => turn.emit(polished, { actor: turn.actor, things }),
});

export default defineModule({ name: "polish", setup: (api) => api.verb(polish) });
