import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isAreaFile } from "../../areas/files.js";
import { type Decoded, decode, EncodingError, encode, SAVE_AS_UTF8 } from "../../areas/yaml/encoding.js";
import { cleanLines } from "../../text/markup.js";
import { UserError } from "../../user-error.js";
import { writeWhole } from "../../whole-file.js";
import { diff } from "./compare.js";
import { isComment, readInto, type Transcript, TranscriptError } from "./format.js";
import { transcriptsInMarkdown } from "./markdown.js";
import { type Played, replay } from "./replay.js";

const MAX_BYTES = 8 * 1024 * 1024;
const MAX_STACK_LINES = 4;
const MARKDOWN = /\.(?:md|markdown)$/i;

/** These are the options of `testTranscripts`. */
export interface TestOptions {
  /** The world for transcripts that name none. */
  readonly areas?: string;
  /** Rewrite what differs, instead of failing. */
  readonly update?: boolean;
}

/** This says how the transcripts of one file fared. `report` is for a person to read. */
export interface TestResult {
  readonly passed: boolean;
  readonly transcripts: number;
  readonly steps: number;
  /** How many steps differed. With `update`, they have been rewritten, unless the engine logged an error. */
  readonly differences: number;
  /** The diffs and errors, for a person to read. Empty if there are none. */
  readonly report: string;
}

/** The file itself; or, for a folder, each .transcript and Markdown file in it. */
export function transcriptFiles(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      if (entry.isDirectory()) return transcriptFiles(join(path, entry.name));
      return /\.transcript$/i.test(entry.name) || MARKDOWN.test(entry.name) ? join(path, entry.name) : [];
    });
}

/** The folder of area files that holds the transcript, directly or under `transcripts` or `tests`. */
export function worldAround(file: string): string | undefined {
  const own = dirname(resolve(file));
  let folder = own;
  while (!/^(?:transcripts|tests?)$/.test(basename(folder)) && dirname(folder) !== folder)
    folder = dirname(folder);
  const candidates = dirname(folder) === folder ? [own] : [own, dirname(folder)];
  return candidates.find((candidate) => readdirSync(candidate).some(isAreaFile));
}

async function replayFrom(
  file: string,
  transcript: Transcript,
  areas: string | undefined,
): Promise<Played[]> {
  const { world, files } = transcript;
  if (world !== undefined) return replay(transcript, resolve(dirname(file), world));
  if (!files?.size) return replay(transcript, areas ?? worldAround(file));
  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-page-"));
  try {
    for (const [name, text] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return await replay(transcript, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function read(file: string): Decoded {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError("There is no such file.");
  if (stats.size > MAX_BYTES) throw new UserError("This file is too large: the limit is 8 MB.");
  try {
    return decode(readFileSync(file));
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    throw new TranscriptError(`${error.message} ${SAVE_AS_UTF8}`, error.line - 1);
  }
}

function describe(file: string, { step, actual, errors }: Played): string {
  const written = step.head === undefined ? step.expected : [step.head, ...step.expected];
  const logged = errors.flatMap((error) => error.split("\n").slice(0, MAX_STACK_LINES));
  return [`${file}:${step.start + 1}`, ...diff(written, actual), ...logged.map((line) => `! ${line}`)].join(
    "\n",
  );
}

/** Only steps that differ are rewritten, so the `...` and the layout of the others stay. */
function updated(lines: readonly string[], differing: readonly Played[], isMarkdown: boolean): string {
  let result = [...lines];
  for (const { step, actual } of [...differing].reverse()) {
    const old = lines.slice(step.start, step.end);
    const indent = isMarkdown ? (/^ */.exec(old[0] ?? "")?.[0] ?? "") : "";
    const comments = old.filter((line) => isComment(line.slice(indent.length)));
    const fresh = actual.map((line) => indent + line);
    result = result.slice(0, step.start).concat(fresh, comments, result.slice(step.end));
  }
  return result.join("\n");
}

async function run(file: string, { areas, update = false }: TestOptions): Promise<TestResult> {
  const decoded = read(file);
  const lines = decoded.text.split("\n");
  const isMarkdown = MARKDOWN.test(file);
  const transcripts = isMarkdown ? transcriptsInMarkdown(lines) : [readInto({ steps: [] }, lines)];
  let played: Played[] = [];
  for (const transcript of transcripts) {
    if (transcript.steps.every(({ head }) => head === undefined))
      throw new UserError('A transcript holds no commands. Write each after a prompt: "here> look".');
    played = played.concat(await replayFrom(file, transcript, areas));
  }
  const differing = played.filter(({ agreed }) => !agreed);
  // A reply can be as written though the engine logged an error, as when a timer throws. That must not pass or be recorded.
  const hasErrors = played.some(({ errors }) => errors.length);
  if (update && differing.length && !hasErrors) {
    // A command with no reply agrees as it is, but may still want its prompt filled in.
    const stale = played.filter(
      ({ agreed, step }) => !agreed || (step.action.kind === "type" && !step.expected.length),
    );
    writeWhole(file, encode({ ...decoded, text: updated(lines, stale, isMarkdown) }));
  }
  return {
    passed: !hasErrors && (update || !differing.length),
    transcripts: transcripts.length,
    steps: played.length,
    differences: differing.length,
    report: cleanLines(
      played
        .filter(({ agreed, errors }) => !agreed || errors.length)
        .map((each) => describe(file, each))
        .join("\n\n"),
    ),
  };
}

/** Plays the transcript in a file, or each of those in a Markdown page, in a fresh world. */
export async function testTranscripts(file: string, options: TestOptions = {}): Promise<TestResult> {
  try {
    return await run(file, options);
  } catch (error) {
    if (!(error instanceof UserError || (error as NodeJS.ErrnoException).syscall)) throw error;
    const line = error instanceof TranscriptError ? `:${error.line + 1}` : "";
    const report = cleanLines(`${file}${line}: ${(error as Error).message}`);
    return { passed: false, transcripts: 0, steps: 0, differences: 0, report };
  }
}
