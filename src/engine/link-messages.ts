// What the transports say to players. It is declared here, since a transport is loaded only when it is used.
import { type Speaker, speaking } from "../text/language.js";
import { plain } from "../text/markup.js";
import { defineMessages } from "../world/messages.js";

const says = defineMessages("link", {
  full: "The server is full. Please try again later.",
  tooManyFromAddress: "There are too many connections from your address. Close one and try again.",
  notReading: "Your client has stopped reading what it is sent, so the link is closed.",
  endlessNegotiation: "Your client keeps negotiating telnet options, so the link is closed.",
  stillHere: "[Yes, the server is here.]",
  swallowed: "Your client left a telnet message unfinished, and that line was lost in it. Type it again.",
  otherTab: "You carried on in another tab.",
  tooManyRequests: "Your client sent too many requests, so the link is closed.",
  noHello: "The first message must be a hello.",
  helloFirst: "Say hello first.",
  secondHello: "A link says hello only once.",
  notProtocol: "That is not a message of this protocol.",
});

const pager = defineMessages("pager", {
  prompt: "{count} more {count: line|lines}: Enter goes on, q stops> ",
});

export type LinkMessage = keyof typeof says;

/** A socket's events come in no world's language, so each of these is told whose to use. */
export const linkText = (speaker: Speaker, name: LinkMessage): string =>
  speaking(speaker, () => plain(says[name]()));

export const pagerPrompt = (speaker: Speaker, count: number): string =>
  speaking(speaker, () => plain(pager.prompt({ count })));
