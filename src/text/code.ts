import { type Markup, styled } from "./markup.js";

/** Quotes and styles what is between backticks, as something that a player can type. */
export const withCode = (text: string): Markup =>
  text.replace(/`([^`]+)`/g, (_, code: string) => `"${styled("code", code)}"`);
