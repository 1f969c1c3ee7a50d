import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("copies", {
  movedOut: "{title} closed while you were away, so you are now at {room}.",
  returned: "{title} has closed. You have back what you left there: {things}.",
  none: "There are no such copies.",
  line: "{number} {title}: {owner? {owner}|no one}'s, {count} {count: room|rooms}, {players? with {players} in it|empty}{left? , closing in {left}}.",
  more: "There {count: is|are} {count} more. Name a player or an area to see fewer.",
  ended: "Copy {number} is gone. Its owner will get a new one.",
  total: "The world has {count} of at most {limit}.",
});

export const refuse = defineRefusals("copies", {
  tooManyOwnCopies:
    "You cannot enter {title}: {owner? {owner} already has|you already have} {limit} private {limit: place|places}, which is as many as one player may have.",
  tooManyGuestCopies:
    "You cannot enter {title}: guests have all the private places that they may. Try later, or `register`.",
  tooManyCopies: "You cannot enter {title}: the world has no room for another private place. Try later.",
  noBudgetForCopy: "You cannot enter {title}: it has no room for another copy of itself. Try later.",
  playersOnly: "{The actor} cannot go there without a player.",
  copyInUse: "{players} {players: is|are} in copy {number}.",
  noSuchCopy: "There is no copy {number}. `copies` lists them.",
});
