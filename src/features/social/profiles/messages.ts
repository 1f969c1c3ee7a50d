import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("profiles", {
  descriptionSet: 'Your description is set. "look me" shows it.',
  descriptionCleared: "Your description is cleared.",
  descriptionSubject: "your description",
  title: "You are {player}{title}",
  noTitle: "You have no title.",
  wentAway: "{actor} {step|steps} away from {their} keyboard.",
  cameBack: "{actor} {are|is} back at {their} keyboard.",
  away: "{player} is away from {player.their} keyboard{message? : {message}|.}",
  wiped: "The staff have cleared your {parts}.",
  wipe: "You clear {player}'s {parts}.",
  notConnected: "Not connected.",
  lastSeen: "Last seen {ago}.",
  idle: "Connected, and idle for {time}.",
  connected: "Connected.",
  yourFriend: "your friend",
  friends: "Your friends:",
  noFriends: 'You have listed no friends. Try "friend NAME".',
  befriended: "{player} is now your friend, and you will hear of {player.their} comings and goings.",
  unfriended: "{player} is no longer on your list of friends.",
  friendNews: "Your friend {player} has {news: connected=connected|left}.",
  pronouns: "Your pronouns are {isNew? now }{pronouns}.",
  part: "{part: description=description|title=title|pronouns=pronouns|afk message}",
  role: "{role: guest=Guest|player=Player|author=Author|builder=Builder|Admin}{player:}",
  friend: "{@person {friend}} ({state: absent=not connected|away=away|connected})",
  awayNote: "afk",
});

export const refuse = defineRefusals("profiles", {
  brackets: "A title cannot hold brackets.",
  notAway: "You are not away.",
  noPart: "The parts are {parts}.",
  nothingWritten: "{player} has written nothing there.",
  guestFriend: "{thing} is a guest, and will be gone with {thing.their} link.",
  alreadyFriend: "{thing} is already your friend.",
  friendLimit: "You cannot list more than {limit} friends.",
  notFriend: '"{name}" is not on your list of friends.',
  badPronouns:
    "Pronouns are she, he, they or it, or five words of up to 12 letters, as in xe/xem/xyr/xyrs/xemself.",
  tooLong:
    "That is too long: {what: description=a description|title=a title|that message} can have at most {limit} {inLines? lines|characters}.",
});
