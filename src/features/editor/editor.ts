import {
  type ActorEvent,
  ask,
  cleanLines,
  defineCommand,
  isRefusal,
  LAST_REFUSAL,
  type Markup,
  type Outcome,
  type Refusal,
  refusal,
  styled,
  type Turn,
  type TurnContext,
  transientField,
  verbatim,
} from "../../sdk.js";
import { CHANGES } from "./lines.js";

const MAX_LINES = 1000;

export interface EditorRequest {
  /** Ends the sentence "You are writing …". */
  readonly subject: string;
  readonly text?: string;
  /** In characters. */
  readonly limit: number;
  /** If this refuses, even after slow work, the editor stays open with the text in it. */
  save(turn: Turn, text: string): Outcome;
}

interface Draft {
  readonly request: EditorRequest;
  readonly lines: readonly string[];
  /** The lines before the last change, for `.u`. */
  readonly earlier?: readonly string[];
}

/** It outlasts a lost link, and a save that failed. */
const DRAFT = transientField<Draft>("editor.draft");

export const EDITOR_HELP = `Each line that you type is added to the text. These are commands:
  .               save and finish
  .q              finish without saving
  .l              list the text, with numbers
  .d 3            delete line 3; also .d 3-5, or .d alone for the last
  .i 3 TEXT       put a line in before line 3
  .r 3 TEXT       replace line 3
  .s OLD/NEW      replace the first OLD with NEW
  .c              clear the text
  .u              undo the last change
  ..              at the start of a line, a plain dot
If your link drops, "draft" returns to the text.`;

const BRIEFLY = 'End with "." on a line of its own. ".q" gives up, and ".h" lists the other commands.';

const listing = ({ lines }: Draft): Markup =>
  lines.length
    ? lines.map((line, index) => `${styled("hint", `${index + 1}|`)} ${line}`).join("\n")
    : "The text is empty.";

function carryOn(turn: Turn, draft: Draft): void {
  turn.world.set(turn.actor, DRAFT, draft);
  ask(turn, {
    prompt: `edit ${draft.lines.length + 1}> `,
    answer: (later, line) => take(later, draft, line),
  });
}

function change(turn: Turn, draft: Draft, lines: readonly string[] | Refusal): boolean {
  const { limit } = draft.request;
  const sizeOf = (each: readonly string[]): number => each.join("\n").length;
  const fault = (): Refusal | undefined => {
    if (isRefusal(lines)) return lines;
    const isOver =
      sizeOf(lines) > Math.max(limit, sizeOf(draft.lines)) ||
      lines.length > Math.max(MAX_LINES, draft.lines.length);
    return isOver
      ? refusal(
          "text-length",
          `That was left out, as the limit is ${limit} characters in ${MAX_LINES} lines.`,
        )
      : undefined;
  };
  const isMade = turn.attempt(fault);
  carryOn(turn, isMade ? { ...draft, lines: lines as readonly string[], earlier: draft.lines } : draft);
  return isMade;
}

function save(turn: Turn, draft: Draft): void {
  const { actor, world } = turn;
  const reopen = (now: Turn): void => {
    now.tell(
      styled("hint", 'Nothing was saved, and you are still writing. ".l" lists the text, and ".q" gives up.'),
    );
    carryOn(now, draft);
  };
  world.set(actor, LAST_REFUSAL, undefined);
  const text = draft.lines
    .join("\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
  if (!turn.attempt(() => draft.request.save(turn, text))) reopen(turn);
  else turn.next((later) => (actor.get(LAST_REFUSAL) ? reopen(later) : world.set(actor, DRAFT, undefined)));
}

function take(turn: Turn, draft: Draft, line: string): Outcome {
  const typed = line.trimEnd();
  // Only a dot and a letter is a command, so that "...and then" is text.
  const [, letter, argument = ""] = /^\.([a-z?]?)(?: (.*))?$/i.exec(typed) ?? [];
  const command = letter?.toLowerCase();
  if (command === undefined || (command === "" && argument))
    return void change(turn, draft, [...draft.lines, typed.replace(/^\.(?=\.(?!\.))/, "")]);
  if (command === "") return save(turn, draft);
  if (command === "q") {
    turn.world.set(turn.actor, DRAFT, undefined);
    return turn.tell("Nothing was saved.");
  }
  const edit = command === "u" ? () => draft.earlier ?? draft.lines : CHANGES.get(command);
  if (!edit) {
    turn.tell(command === "l" ? listing(draft) : verbatim(EDITOR_HELP));
    return carryOn(turn, draft);
  }
  if (change(turn, draft, edit(draft.lines, argument))) turn.tell(listing(turn.actor.get(DRAFT) ?? draft));
}

function show(turn: Turn, draft: Draft): void {
  const heading = `You are writing ${draft.request.subject}. ${BRIEFLY}`;
  turn.tell(draft.lines.length ? `${heading}\n${listing(draft)}` : heading);
  carryOn(turn, draft);
}

/** Takes the actor's next lines as a text, which they can correct before they save it. */
export function openEditor(turn: Turn, request: EditorRequest): void {
  show(turn, { request, lines: request.text ? cleanLines(request.text).trimEnd().split("\n") : [] });
}

export const draftVerb = defineCommand({
  verb: "draft",
  summary: "Return to a text that you were writing when your link dropped.",
  help: 'See "help editor".',
  group: "You",
  yields: true,
  perform(turn) {
    const draft = turn.actor.get(DRAFT);
    return draft ? show(turn, draft) : refusal("no-draft", "You have no unfinished text.");
  },
});

export function remindOfDraft(ctx: TurnContext, { actor }: ActorEvent): void {
  const subject = actor.get(DRAFT)?.request.subject;
  if (subject) ctx.as(actor).tell(styled("hint", `You were writing ${subject}. "draft" returns to it.`));
}
