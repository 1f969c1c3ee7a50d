import type { Entity } from "../world/entity.js";
import type { DataMessage, Feed } from "./feed.js";
import type { TextPanelMessage } from "./feed-messages.js";

/** A feed of state, whose stream runs again only when something that it read has changed. */
export const stateFeed = (name: string, open: () => (who: Entity) => Iterable<DataMessage>): Feed => ({
  name,
  isState: true,
  isDue: () => false,
  open() {
    const stream = open();
    return ({ who }) => (who.outermost.isRoom ? stream(who) : []);
  },
});

/**
 * Makes a feed of one message, which is sent whole whenever what `read` returns differs from the last. It is read
 * again when something that it read of the world has changed, wherever that is, or the time if it read that. Nothing
 * is sent until it first returns a value, and `null` is sent if it later returns none.
 */
export const valueFeed = (name: string, read: (who: Entity) => unknown): Feed =>
  stateFeed(name, () => {
    let last: string | undefined;
    return (who) => {
      const found = read(who);
      const value = last === undefined ? found : (found ?? null);
      const before = last;
      last = JSON.stringify(value);
      return last === before ? [] : [[name, value]];
    };
  });

/**
 * Makes a feed that the web page shows as a panel of text, with no code in the browser. The feed is named
 * `Panel.NAME`, so a client asks for `textPanel("Tide", …)` as `Panel.Tide`. `read` is called as a `valueFeed`'s is, and
 * returns nothing while there is nothing to show.
 */
export const textPanel = (name: string, read: (who: Entity) => TextPanelMessage | undefined): Feed =>
  valueFeed(`Panel.${name}`, (who) => read(who) ?? null);
