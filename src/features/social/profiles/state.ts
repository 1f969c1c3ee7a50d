import { type Entity, type Markup, type Refusal, savedField, transientField } from "../../../sdk.js";
import { refuse } from "./messages.js";

export const DESCRIPTION = savedField<string>("description");
export const TITLE = savedField<string>("title");
/** Their message, which may be empty. */
export const AWAY = transientField<string>("afk");
export const LAST_SEEN = savedField<number>("lastSeen");

/** In characters. A character's fields are written again each time that it moves. */
export const MAX_DESCRIPTION = 1000;
export const MAX_TITLE = 80;
export const MAX_AWAY = 100;

export const tooLong = (
  what: "description" | "title" | "afk",
  text: string,
  limit: number,
): Refusal | undefined =>
  [...text].length > limit ? refuse.tooLong({ what, limit, inLines: false }) : undefined;

/** Marked, so that it cannot pass for what the game says of them. */
export const shownDescription = (player: Entity): Markup | undefined =>
  player.get(DESCRIPTION)?.replace(/^/gm, "| ");

export const shownTitle = (player: Entity): string | undefined =>
  player.get(TITLE)?.replace(/^(?![,'])/, " ");
