import {
  type ActorEvent,
  ask,
  cleanLines,
  commandRefusal,
  defineCommand,
  type Interpreter,
  isRefusal,
  LAST_REFUSAL,
  type Markup,
  type Outcome,
  type Question,
  type Refusal,
  styled,
  type Turn,
  type TurnContext,
  topicTextOf,
  verbatim,
} from "../../../sdk.js";
import {
  DRAFT,
  type Draft,
  discardDraft,
  EARLIER,
  EDITOR_DIALECTS,
  SAVE,
  type Save,
  saverOf,
  type TextSaver,
} from "./draft.js";
import { CHANGES } from "./lines.js";
import { refuse, says } from "./messages.js";

const MAX_LINES = 1000;

interface TextRequest {
  /** Ends the sentence "You are writing …". */
  readonly subject: string;
  readonly text?: string;
  /** In characters. */
  readonly limit: number;
  /** Its lines are commands, so a client hides one that holds a password. */
  readonly holdsCommands?: boolean;
}

/** After a restart the text is still there, but the player must give the command again to save it. */
export interface EditorRequest extends TextRequest {
  readonly save: Save;
}

/** This asks `openEditor` for a text that goes to a named saver, so that it can be finished after a restart. */
export interface SaverRequest<T> extends TextRequest {
  /** One that has been added to `TEXT_SAVERS`. */
  readonly saver: TextSaver<T>;
  /** JSON, which is saved with the draft and given to the saver. */
  readonly about: T;
}

const EDITOR_HELP = `Each line that you type is added to the text. These are commands:
  .               save and finish
  .q              finish without saving
  .p              put the text aside, until you type "draft"
  .l              list the text, with numbers
  .d 3            delete line 3; also .d 3-5, or .d alone for the last
  .i 3 TEXT       put a line in before line 3
  .r 3 TEXT       replace line 3
  .s OLD/NEW      replace the first OLD with NEW
  .c              clear the text
  .u              undo the last change
  ..              at the start of a line, a plain dot
If your link drops or the server restarts, you are back in the text when you log in.`;

export const editorTopic = { name: "editor", text: verbatim(EDITOR_HELP) };

const listing = ({ lines }: Draft): Markup =>
  lines.length
    ? lines.map((line, index) => `${styled("hint", `${index + 1}|`)} ${line}`).join("\n")
    : says.empty();

const nextLine = (draft: Draft): Question => ({
  prompt: says.prompt({ number: draft.lines.length + 1 }),
  writing: draft.subject,
  takesProse: !draft.holdsCommands,
  answer(turn, line) {
    const barred = commandRefusal(turn.actor, draftVerb);
    if (!barred) return take(turn, draft, line);
    // Whoever may not return to a draft, such as a frozen player, may not go on with one, and must be able to reach staff.
    putAside(turn, draft);
    turn.attempt(() => barred);
    turn.tell(says.leftOut());
  },
});

/** The mode alone would take the next line. Asking as well makes a script that opened the editor wait for it. */
function carryOn(turn: Turn, draft: Draft): void {
  if (turn.actor.get(DRAFT) !== draft) turn.world.set(turn.actor, DRAFT, draft);
  ask(turn, nextLine(draft));
}

function putAside(turn: Turn, draft: Draft): void {
  turn.world.set(turn.actor, DRAFT, { ...draft, isAside: true });
}

function change(turn: Turn, draft: Draft, lines: readonly string[] | Refusal): boolean {
  const { limit } = draft;
  const sizeOf = (each: readonly string[]): number => each.join("\n").length;
  const fault = (): Refusal | undefined => {
    if (isRefusal(lines)) return lines;
    const isOver =
      sizeOf(lines) > Math.max(limit, sizeOf(draft.lines)) ||
      lines.length > Math.max(MAX_LINES, draft.lines.length);
    return isOver ? refuse.textLength({ limit, lines: MAX_LINES }) : undefined;
  };
  const isMade = turn.attempt(fault);
  if (isMade) turn.world.set(turn.actor, EARLIER, draft.lines);
  carryOn(turn, isMade ? { ...draft, lines: lines as readonly string[] } : draft);
  return isMade;
}

function save(turn: Turn, draft: Draft): void {
  const { actor, world } = turn;
  const saver = saverOf(actor, draft);
  if (!saver) {
    putAside(turn, draft);
    turn.attempt(() => refuse.noSaver());
    return;
  }
  const reopen = (now: Turn): void => {
    now.tell(styled("hint", says.stillWriting()));
    carryOn(now, draft);
  };
  world.set(actor, LAST_REFUSAL, undefined);
  const text = draft.lines
    .join("\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
  const own = actor.get(SAVE);
  const isTaken = turn.attempt(() => {
    // The draft goes in the turn that saves it, so that no crash can leave a letter both sent and unsent.
    discardDraft(turn);
    return saver.save(turn, text, draft.about);
  });
  if (!isTaken) reopen(turn);
  else if (saver.isSlow && !actor.get(DRAFT)) {
    // The text waits aside, in case the link drops before the slow work is done.
    putAside(turn, draft);
    world.set(actor, SAVE, own);
    turn.next((later) => (actor.get(LAST_REFUSAL) ? reopen(later) : discardDraft(later)));
  }
}

function take(turn: Turn, draft: Draft, line: string): Outcome {
  const dialects = turn.world.registry(EDITOR_DIALECTS).all();
  const typed = dialects.reduce((text, dialect) => dialect.translate(text) ?? text, line.trimEnd());
  // Only a dot and a letter is a command, so that "...and then" is text.
  const [, letter, argument = ""] = /^\.([a-z?]?)(?: (.*))?$/i.exec(typed) ?? [];
  const command = letter?.toLowerCase();
  if (command === undefined || (command === "" && argument))
    return void change(turn, draft, [...draft.lines, typed.replace(/^\.(?=\.(?!\.))/, "")]);
  if (command === "") return save(turn, draft);
  if (command === "q") {
    discardDraft(turn);
    return turn.tell(says.nothingSaved());
  }
  if (command === "p") {
    putAside(turn, draft);
    return turn.tell(says.putAside());
  }
  const edit = command === "u" ? () => turn.actor.get(EARLIER) ?? draft.lines : CHANGES.get(command);
  if (!edit) {
    const help = (): Markup => [topicTextOf(editorTopic), ...dialects.map((each) => each.help())].join("\n");
    turn.tell(command === "l" ? listing(draft) : help());
    return carryOn(turn, draft);
  }
  if (change(turn, draft, edit(draft.lines, argument))) turn.tell(listing(turn.actor.get(DRAFT) ?? draft));
}

function overview(draft: Draft, isResumed: boolean): Markup {
  const heading = says.writing({ subject: draft.subject, isResumed });
  return draft.lines.length ? `${heading}\n${listing(draft)}` : heading;
}

function show(turn: Turn, draft: Draft): void {
  turn.tell(overview(draft, false));
  carryOn(turn, { ...draft, isAside: undefined });
}

/** Takes the actor's next lines as a text, which they can correct before they save it. */
export function openEditor<T>(turn: Turn, request: EditorRequest | SaverRequest<T>): void {
  const { world, actor } = turn;
  const { subject, text, limit, holdsCommands } = request;
  const unfinished = actor.get(DRAFT);
  const isSame = unfinished?.subject === subject;
  if (unfinished?.lines.length && !isSame) {
    turn.attempt(() => refuse.unfinishedDraft({ subject: unfinished.subject }));
    return;
  }
  if (isSame && unfinished.saver !== undefined) {
    show(turn, unfinished);
    return;
  }
  const lines = isSame ? unfinished.lines : text ? cleanLines(text).trimEnd().split("\n") : [];
  const keeper = "saver" in request ? { saver: request.saver.name, about: request.about } : {};
  world.set(actor, EARLIER, undefined);
  world.set(actor, SAVE, "save" in request ? (later, written) => request.save(later, written) : undefined);
  show(turn, { subject, limit, lines, holdsCommands, ...keeper });
}

export const editorMode: Interpreter = {
  name: "editor",
  stage: "mode",
  prompt(actor) {
    const draft = actor.get(DRAFT);
    return draft && !draft.isAside ? nextLine(draft) : undefined;
  },
  interpret: (turn, line) => nextLine(turn.actor.get(DRAFT) as Draft).answer(turn, line),
  reminder(actor) {
    const draft = actor.get(DRAFT);
    return draft ? overview(draft, true) : "";
  },
};

export const draftVerb = defineCommand({
  verb: "draft",
  summary: "Return to a text that you have put aside.",
  help: 'See "help editor".',
  group: "You",
  yields: true,
  perform(turn) {
    const draft = turn.actor.get(DRAFT);
    return draft ? show(turn, draft) : refuse.noDraft();
  },
});

export function remindOfDraft(ctx: TurnContext, { actor }: ActorEvent): void {
  const draft = actor.get(DRAFT);
  if (draft?.isAside) ctx.as(actor).tell(styled("hint", says.wasWriting({ subject: draft.subject })));
}
