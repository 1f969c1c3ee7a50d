import { Entity, type Feed, type FeedStream, isObscured, plain } from "../../../sdk.js";
import type { ChannelText } from "./feed-messages.js";
import { says } from "./messages.js";

const NAME = "Comm.Channel.Text";

/** Any event with an `actor` and `words` is speech, and so is an emote. Its channel is its `channel`, or else its type. */
const speech: FeedStream = function* (viewer, events) {
  for (const { kind, data } of events) {
    const { actor, target, words, channel } = (data ?? {}) as Record<string, unknown>;
    if (!(actor instanceof Entity) || (typeof words !== "string" && kind.type !== "emote")) continue;
    const other = actor === viewer.who ? target : actor;
    const text = plain(kind.render(data, viewer) ?? "");
    const message: ChannelText = {
      channel: typeof channel === "string" ? channel : kind.type,
      talker: kind.sense !== "remote" && isObscured(viewer.who, actor) ? says.someone() : actor.name,
      text,
      ...(kind.sense === "remote" && target && other instanceof Entity && other.isPlayer
        ? { partner: other.name }
        : {}),
    };
    if (text) yield [NAME, message];
  }
};

export const channelFeed: Feed = { name: NAME, open: () => speech };
