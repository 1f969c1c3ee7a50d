// The keys of area files by which a world chooses its words.

import { type CheckContext, defineComponent } from "../../areas/component.js";
import type { Problem } from "../../areas/problems.js";
import type { SourceLocation } from "../../areas/yaml/source.js";
import { defineModule, type ModuleApi } from "../../commands/module.js";
import { excerpt } from "../../text/grammar.js";
import { cleanLines } from "../../text/markup.js";
import type { Definitions } from "../../world/blueprint.js";
import { isConfinedArea } from "../../world/language.js";
import type { Sliced } from "../../world/slices.js";
import type { World } from "../../world/world.js";
import { faultInMessage, usualTexts } from "./checks.js";

const LOCATIONS = new WeakMap<object, Map<string, { key: SourceLocation; text: SourceLocation }>>();

const warnIfConfined =
  (key: "messages" | "language") =>
  ({ world, problems }: CheckContext<unknown>): void => {
    for (const { area, source } of world.files)
      if (isConfinedArea(area) && area[key])
        problems.push(
          source
            .at(Math.max(0, source.text.search(new RegExp(`^${key}:`, "m"))))
            .warning(`"${key}" is for the whole world, so it does nothing until this area is trusted.`),
        );
  };

/** It is a lint because which keys there are depends on the modules, and one that is unloaded must not stop a start. */
function* lintMessages({ areas }: Definitions, world: World, isPartial: boolean): Sliced<Problem[]> {
  const problems: Problem[] = [];
  let usual: Map<string, string> | undefined;
  for (const { messages = {} } of areas.values())
    for (const [key, at] of LOCATIONS.get(messages) ?? []) {
      usual ??= usualTexts(world);
      const fault = faultInMessage(key, messages[key] as string, usual);
      if (fault)
        problems.push(usual.has(key) ? at.text.error(fault) : at.key[isPartial ? "warning" : "error"](fault));
      yield;
    }
  return problems;
}

/** A start runs no lint, and does not parse files that are unchanged, so this names the area and not the line. */
function logFaults({ world, log }: ModuleApi): void {
  let usual: Map<string, string> | undefined;
  for (const { path, messages = {} } of world.definitions.areas.values())
    for (const [key, text] of Object.entries(messages)) {
      usual ??= usualTexts(world);
      const fault = faultInMessage(key, text, usual);
      if (fault) log.warn("areas", `In the messages of ${path}: ${fault}`, { area: path, key });
    }
}

const messages = defineComponent({
  key: "messages",
  on: ["area"],
  schema: ({ z }) =>
    z
      .record(z.string(), z.string())
      .describe(
        "Texts that replace the engine's in the whole world, by key. `ospec-mud messages` lists them.",
      ),
  read(input, { reader }) {
    const entries = reader.entries(input);
    const texts = Object.fromEntries(entries.map(([key, text]) => [key, cleanLines(text)]));
    LOCATIONS.set(
      texts,
      new Map(
        entries.map(([key]) => [key, { key: reader.keyAt(input, key), text: reader.valueAt(input, key) }]),
      ),
    );
    return texts;
  },
  check: warnIfConfined("messages"),
  lint: lintMessages,
});

function isKnownLanguage(tag: string): boolean {
  try {
    return Intl.PluralRules.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

const language = defineComponent({
  key: "language",
  on: ["area"],
  schema: ({ z }) => z.string().describe("The whole world's language, as a tag such as `es` or `pt-BR`."),
  read(tag, { reader, holder, key }) {
    if (isKnownLanguage(tag)) return tag;
    reader.error(
      reader.valueAt(holder, key),
      `"${excerpt(tag)}" is no language's tag, as "es" and "pt-BR" are.`,
    );
    return undefined;
  },
  check: warnIfConfined("language"),
});

const gender = defineComponent({
  key: "gender",
  on: ["thing", "room", "door"],
  schema: ({ z }) =>
    z
      .enum(["m", "f", "n"])
      .describe("Its grammatical gender, where the article of its name does not show that."),
});

export const wordingModule = defineModule({
  name: "wording",
  components: [messages, language, gender],
  setup: (api) => api.onStart(() => logFaults(api)),
});
