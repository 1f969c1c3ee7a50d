import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("mail", {
  sent: "You send a letter to {target}.",
  arrived: "A letter has come from {actor}. Type `mail` to read it.",
  empty: "The letter was empty, so it was not sent.",
  subject: "a letter to {owner}",
  none: "You have no mail.",
  heading: "{number}. From {@person {from}}, {ago}",
  list: "Your mail:",
  discarded: "You throw letter {number} away.",
  discardedAll: "You throw {count} {count: letter|letters} away.",
  unread: "You have {count} {count: new letter|new letters}. Type `mail` to read your mail.",
  unreadHeading: "{heading} (new)",
});

export const refuse = defineRefusals("mail", {
  noMailbox: "{thing} is a guest, and has no mailbox.",
  noLetter: 'You have no letter {number}. Type "mail" for the list.',
  mailboxFull: "{owner} has no room for more mail from you.",
  mailLimit: "You have {limit} letters still unread by others, which is the limit.",
  guestMail: "Guests have sent all the mail that they may for now. With an account you can send more.",
  noAddressee: "The character that you were writing to no longer exists.",
  letterGone: "You no longer have that letter.",
});
