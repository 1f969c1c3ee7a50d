// What is kept of a text while it is being written, and who takes it when it is finished.

import {
  type Entity,
  extensionPoint,
  type Markup,
  type OptionalHook,
  type Outcome,
  savedField,
  type Turn,
  transientField,
} from "../../../sdk.js";

/** Takes a finished text. If it refuses, even after slow work, the editor stays open with the text in it. */
export type Save = (turn: Turn, text: string) => Outcome;

/** Takes the finished texts of one kind. A draft names its saver, and so can be finished after a restart. */
export interface TextSaver<T = unknown> {
  readonly name: string;
  /** It defers work that may yet refuse the text, so the draft is kept until that is done. */
  readonly isSlow?: boolean;
  save(turn: Turn, text: string, about: T): Outcome;
}

/**
 * Add a saver here so that `openEditor` can name it. A text that goes to a named saver can still be finished after a
 * restart.
 */
export const TEXT_SAVERS = extensionPoint<TextSaver>("text-savers", ({ name }) => name);

/** The commands of another MUD's editor, which its players will type in this one. */
export interface EditorDialect extends OptionalHook {
  readonly name: string;
  /** The editor's own command for a line, such as `.q`. It gives nothing for a line that is not one of its commands. */
  translate(line: string): string | undefined;
  /** This follows the editor's own help. */
  help(): Markup;
}

export const EDITOR_DIALECTS = extensionPoint<EditorDialect>("editor-dialects", ({ name }) => name);

export interface Draft {
  readonly subject: string;
  readonly limit: number;
  readonly lines: readonly string[];
  readonly saver?: string;
  readonly about?: unknown;
  readonly holdsCommands?: boolean;
  /** The player has left the editor, and `draft` returns to it. */
  readonly isAside?: boolean;
}

export const DRAFT = savedField<Draft>("editor.draft", { isSecret: () => true });
/** The lines before the last change, for `.u`. */
export const EARLIER = transientField<readonly string[]>("editor.earlier");
/** For a draft that was opened with a function in place of a saver. A function cannot outlast the process. */
export const SAVE = transientField<Save>("editor.save");

export function saverOf(actor: Entity, draft: Draft): Omit<TextSaver, "name"> | undefined {
  if (draft.saver !== undefined) return actor.world.registry(TEXT_SAVERS).get(draft.saver);
  const save = actor.get(SAVE);
  return save && { save, isSlow: true };
}

export function discardDraft({ world, actor }: Turn): void {
  world.set(actor, DRAFT, undefined);
  world.set(actor, EARLIER, undefined);
  world.set(actor, SAVE, undefined);
}
