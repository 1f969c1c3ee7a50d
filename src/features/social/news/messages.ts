import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("news", {
  heading: "{number}. {date}, from {by}",
  empty: "The text was empty, so nothing was saved.",
  motdSet: "The message of the day is set.",
  arrived: "There is news. Type `news` to read it.",
  published: "That is item {number} of the news.",
  earlier: '"news {earlier}" shows the item before these.',
  none: "There is no news.",
  subject: "an item of news",
  removed: "You take item {number} out of the news.",
  motd: "Message of the day",
  noMotd: "There is no message of the day.",
  motdSubject: "the message of the day",
  motdCleared: "There is no message of the day now.",
  unread: '"news" has {count} {count: item|items} that you have not read.',
});

export const refuse = defineRefusals("news", {
  noNews: "There is no item {number} in the news.",
  newsLength: "That is too long: the limit is {limit} characters.",
});
