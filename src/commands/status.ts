import { contextOf } from "../ospec/context.js";
import { withOwnKeywords } from "../parser/own-words.js";
import type { Markup } from "../text/markup.js";
import type { Viewer } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint, type OptionalHook } from "../world/registry.js";

/** A part of the status line, which a player is shown after their text whenever it has changed. It only reads. */
export interface StatusPart extends OptionalHook {
  readonly name: string;
  /** While it has any text, the line is shown every time, as another MUD's prompt is. */
  readonly isConstant?: boolean;
  /** Nothing, to be left out. */
  text(viewer: Viewer): Markup | undefined;
}
/** Add a part here to put text in the status line, which a player is shown whenever it has changed. */
export const STATUS_PARTS = extensionPoint<StatusPart>("status", ({ name }) => name);

/** Gives a player another prompt than `usual`, their context. The first that answers is used. It only reads. */
export interface PromptSource {
  readonly name: string;
  prompt(who: Entity, usual: string): string | undefined;
}
/** Add a source here to replace a player's prompt. It is given the prompt that would otherwise be shown. */
export const PROMPTS = extensionPoint<PromptSource>("prompts", ({ name }) => name);

export function statusLine(viewer: Viewer): { line: Markup; isConstant: boolean } {
  let line = "";
  let isConstant = false;
  for (const part of viewer.who.world.registry(STATUS_PARTS).all()) {
    const text = part.text(viewer);
    if (!text) continue;
    line = line ? `${line} | ${text}` : text;
    isConstant ||= part.isConstant === true;
  }
  return { line, isConstant };
}

export function promptOf(who: Entity): string {
  const usual = `${withOwnKeywords(contextOf(who))}> `;
  for (const source of who.world.registry(PROMPTS).all()) {
    const prompt = source.prompt(who, usual);
    if (prompt !== undefined) return prompt;
  }
  return usual;
}
