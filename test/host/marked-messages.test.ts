// Replaces every message with a marked one, plays every transcript, and looks for the engine's English in what is left.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { readInto } from "../../src/host/transcripts/format.js";
import { transcriptsInMarkdown } from "../../src/host/transcripts/markdown.js";
import { replay } from "../../src/host/transcripts/replay.js";
import { transcriptFiles, worldAround } from "../../src/host/transcripts/test-file.js";
import { usualTexts } from "../../src/host/wording/checks.js";
import { once } from "../../src/text/memo.js";
import { folderOf, openWorld } from "../support/world.js";

/** Placeholders, the heads and labels of choices, and styles. */
const SYNTAX = /\{[^{}|:?@]*\}|\{[\w -]+[:?]|\{@\w+ |(?<=[|:] ?)[\w-]+=/;

/** Turns the letters into full-width ones, so that any plain letter in a reply came from somewhere else. */
const marked = (text) =>
  text.replace(
    new RegExp(`(${SYNTAX.source})|[A-Za-z]`, "g"),
    (letter, syntax) => syntax ?? String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
  );

/** These are typed as well as shown, and the transcripts are typed in English. */
const isVocabulary = (key) => /^(?:words|grammar)\.|\.forms$/.test(key);

const textIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");

/** Each run of three words, unless it has an "a" after the first, which may only start the name of a thing. */
const phrasesIn = (text) =>
  [...text.toLowerCase().matchAll(/(?<![a-z'])(?=([a-z']+ (?!an? )[a-z']+ (?!an?\b)[a-z']+))/g)].map(
    ([, phrase]) => phrase,
  );

/** The engine's source without its comments. */
const ENGINE = new Set(phrasesIn(textIn("src", /\.ts$/).replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, "")));

function worldFor(file, { world, files }) {
  if (world === undefined && files?.size) return folderOf(Object.fromEntries(files));
  const folder = folderOf();
  cpSync(world === undefined ? (worldAround(file) ?? "areas") : resolve(dirname(file), world), folder, {
    recursive: true,
  });
  return folder;
}

function transcriptsIn(file) {
  const lines = readFileSync(file, "utf8").split("\n");
  return file.endsWith(".md") ? transcriptsInMarkdown(lines) : [readInto({ steps: [] }, lines)];
}

const FILES = ["README.md", "docs", "areas", "examples"]
  .flatMap(transcriptFiles)
  .filter((file) => !file.includes("spanish") && transcriptsIn(file).length);

const markedArea = once(() => {
  const texts = [...usualTexts(openWorld().world)].filter(([key]) => !isVocabulary(key));
  const messages = Object.fromEntries(texts.map(([key, text]) => [key, marked(text)]));
  return Buffer.from(JSON.stringify({ messages }));
});

test("the search finds a sentence of the engine's where nothing is marked", async () => {
  const ada = await openWorld().guest("ada");
  expect(phrasesIn(await ada.send("inventory")).filter((phrase) => ENGINE.has(phrase))).not.toEqual([]);
});

test.each(FILES.map((file) => [relative(".", file)]))(
  "with every message marked, %s shows no sentence of the engine's",
  async (file) => {
    const unmarked = new Set();
    for (const transcript of transcriptsIn(file)) {
      const folder = worldFor(file, transcript);
      const typed = transcript.steps.map(({ head }) => head).join("\n");
      const own = new Set(phrasesIn(`${textIn(folder, /\.(?:yaml|ts|js)$/)}\n${typed}`.replace(/\s+/g, " ")));
      writeFileSync(join(folder, "zz-marked.yaml"), markedArea());
      for (const { step, actual } of await replay(transcript, folder)) {
        for (const line of actual.slice(step.head === undefined ? 0 : 1)) {
          if (phrasesIn(line).some((phrase) => ENGINE.has(phrase) && !own.has(phrase))) unmarked.add(line);
        }
      }
    }
    expect([...unmarked]).toEqual([]);
  },
);
