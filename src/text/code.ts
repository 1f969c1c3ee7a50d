import { type Markup, styled } from "./markup.js";

/**
 * Marks whatever is between backticks as a command that a player can type. It is shown in quotes, and is a link where
 * the client has links.
 */
export const withCode = (text: string): Markup =>
  text.replace(/`([^`]+)`/g, (_, code: string) => `"${styled("code", code)}"`);
