import { defineAction } from "../../actions/action.js";
import { defineEvent, narrated } from "../../actions/events.js";
import { one, quietly, some } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { canPut, canPutInto } from "../../validation/transfer.js";
import type { Entity } from "../../world/entity.js";
import { preferCarried } from "../in-hand.js";
import { reports } from "../messages.js";
import type { Transfer } from "../transfer.js";
import { take } from "./get.js";

type Stowing = Transfer & { readonly container: Entity };

const putIn = narrated<Stowing>("put", reports.putIn);
const putOn = narrated<Stowing>("put", reports.putOn);

/** The actor has put `things` into or onto `container`. */
export const stowed = defineEvent<Stowing>({
  ...putIn,
  render: (data, viewer) => (data.container.blueprint.surface ? putOn : putIn).render(data, viewer),
});

/** Puts `thing` into or onto `container`. */
export const put = defineAction({
  name: "put",
  safe: true,
  roles: { thing: canPut, container: canPutInto },
  perform: ({ world }, { thing, container }) => world.move(thing, container),
  report: stowed,
  together: true,
  onDetails: true,
});

export const putVerb = defineCommand({
  verb: "put",
  aliases: ["place", "insert", "hang"],
  summary: "Put things into a container, or onto a surface.",
  help: "They need not be in your hands, but those that are come first.",
  group: "Things",
  local: true,
  options: [quietly],
  args: {
    things: some(canPut, {
      all: "me",
      action: take,
      with: "container",
      prefer: preferCarried,
    }),
    container: one(canPutInto, { action: put }),
  },
  natural: [
    "put {things} in|into|inside|on|onto {container}",
    "put {things} back in|into|on {container}",
    "put {things} in|into|inside|on|onto {container} except|but {things}",
    "drop|throw|toss {things} in|into|on|onto {container}",
  ],
  perform: (turn, { things, container, quietly }) => turn.perform(put, { thing: things, container, quietly }),
});
