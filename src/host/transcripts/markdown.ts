import { applySetting, isRole, readInto, type Transcript, TranscriptError } from "./format.js";

interface Block {
  readonly language: string;
  readonly options: readonly string[];
  readonly lines: readonly string[];
  /** The line of the opening fence, from 0. */
  readonly at: number;
}

function* blocksIn(lines: readonly string[]): Generator<Block> {
  for (let at = 0; at < lines.length; at++) {
    const [, indent = "", fence, info = ""] = /^( *)(`{3,}|~{3,})([^`]*)$/.exec(lines[at] as string) ?? [];
    if (!fence) continue;
    const closing = new RegExp(`^ *${fence}+\\s*$`);
    let end = at + 1;
    while (end < lines.length && !closing.test(lines[end] as string)) end++;
    const [language = "", ...options] = info.trim().split(/\s+/);
    const body = lines
      .slice(at + 1, end)
      .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
    yield { language, options, lines: body, at };
    at = end;
  }
}

/** Play that is not marked is tested too, so that no example goes stale by an oversight. */
const isTranscript = ({ language, options, lines }: Block): boolean =>
  !options.includes("untested") &&
  (language === "transcript" ||
    (/^(?:|text|console)$/.test(language) && /^here(?:\.[^>]*)?> /.test(lines[0] ?? "")));

function applyOption(transcript: Transcript, option: string, at: number): void {
  const [, name = "", value = ""] = /^([^=]*)=?(.*)$/.exec(option) ?? [];
  if (isRole(option)) transcript.role = option;
  else if (name === "name" && value) transcript.name = value;
  else if (!applySetting(transcript, name, value, at)) {
    const known = "continued, untested, builder, admin, name=, world=, seed= and clock=";
    throw new TranscriptError(`A transcript has no option "${option}". There are ${known}.`, at);
  }
}

/** The transcripts in a page's fenced blocks. Blocks marked `file=NAME` make the world for those after them. */
export function transcriptsInMarkdown(lines: readonly string[]): Transcript[] {
  const transcripts: Transcript[] = [];
  const files = new Map<string, string>();
  for (const block of blocksIn(lines)) {
    const { options, at } = block;
    const file = options.find((option) => option.startsWith("file="))?.slice("file=".length);
    if (file !== undefined) {
      if (!/^\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(file))
        throw new TranscriptError("A file's name is a plain relative path, such as modules/wave.ts.", at);
      files.set(file, `${block.lines.join("\n")}\n`);
    }
    if (file !== undefined || !isTranscript(block)) continue;
    if (!options.includes("continued")) transcripts.push({ steps: [], files: new Map(files) });
    const transcript = transcripts.at(-1);
    if (!transcript) throw new TranscriptError("There is no earlier transcript to continue.", at);
    for (const option of options) if (option !== "continued") applyOption(transcript, option, at);
    readInto(transcript, block.lines, at + 1);
  }
  return transcripts;
}
