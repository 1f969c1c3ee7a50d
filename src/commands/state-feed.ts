import type { Entity } from "../world/entity.js";
import { isBlind } from "../world/sight.js";
import type { DataMessage, Feed } from "./feed.js";
import type { TextPanelMessage } from "./feed-messages.js";

/** A feed of state, whose stream runs only after something has changed in the player's room. */
export const stateFeed = (name: string, open: () => (who: Entity) => Iterable<DataMessage>): Feed => ({
  name,
  isState: true,
  open() {
    const stream = open();
    let seen: { room: Entity; changedIn: number; isBuilder: boolean; blind: boolean } | undefined;
    return ({ who }) => {
      const { outermost: room, isBuilder } = who;
      if (!room.isRoom) return [];
      const blind = isBlind(who);
      const isSame =
        seen?.room === room &&
        seen.changedIn === room.changedIn &&
        seen.isBuilder === isBuilder &&
        seen.blind === blind;
      if (isSame) return [];
      seen = { room, changedIn: room.changedIn, isBuilder, blind };
      return stream(who);
    };
  },
});

/** Makes a stream that gives a message only when its value differs from the last one sent. */
function whenChanged(name: string, read: (who: Entity) => unknown): (who: Entity) => DataMessage[] {
  let last: string | undefined;
  return (who) => {
    const value = read(who);
    const before = last;
    last = JSON.stringify(value);
    return last === before ? [] : [[name, value]];
  };
}

/**
 * Makes a feed of one message, which is sent whole whenever what `read` returns differs from the last. It is read
 * again only after something has changed in the player's room.
 */
export const valueFeed = (name: string, read: (who: Entity) => unknown): Feed =>
  stateFeed(name, () => whenChanged(name, read));

/**
 * Makes a feed that the web page shows as a panel of text, with no code in the browser. `read` is called after each
 * turn that the player notices, and returns nothing while there is nothing to show.
 */
export const textPanel = (name: string, read: (who: Entity) => TextPanelMessage | undefined): Feed => ({
  name: `Panel.${name}`,
  isState: true,
  open() {
    const stream = whenChanged(`Panel.${name}`, (who) => read(who) ?? null);
    return ({ who }) => stream(who);
  },
});
