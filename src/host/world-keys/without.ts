// The key `without`, and what can be wrong with it. The world's registries do the leaving out.
import type { CheckContext, Component } from "../../areas/component.js";
import { locationOf } from "../../areas/draft.js";
import type { Linked } from "../../areas/link.js";
import { advice } from "../../areas/read-values.js";
import { defineWorldKey, type WorldKeyUse } from "../../areas/world-key.js";
import type { SourceLocation } from "../../areas/yaml/source.js";
import { MODULES, type Module } from "../../commands/module.js";
import { VERBS } from "../../parser/command.js";
import { excerpt, fold, listed } from "../../text/grammar.js";
import { isConfinedArea } from "../../world/authority.js";
import { FEATURES } from "../features.js";

type Input = Partial<Record<"features" | "verbs", string[]>>;
type Context = Omit<CheckContext<unknown>, "uses">;

const featuresNamed = (word: string): Module[] =>
  FEATURES.filter(({ name, group }) => [name, group].includes(word));

/** What a module requires and a world does without, unless one of the world's own modules stands in for it. */
export const leftOutNeeds = (
  module: Module,
  others: readonly Module[],
  leftOut: ReadonlySet<string>,
): string[] =>
  (module.requires ?? []).filter(
    (need) =>
      leftOut.has(need) &&
      !module.worksWithout?.includes(need) &&
      // A built-in feature calls the code of those that it requires, so nothing stands in for them.
      (module.group !== undefined ||
        !others.some(({ name, provides = [], group }) => !group && [name, ...provides].includes(need))),
  );

/** Each name in one of the lists, with its place. */
const namesIn = (uses: readonly WorldKeyUse<Input>[], list: keyof Input): [string, SourceLocation][] =>
  uses.flatMap(({ input, reader }) =>
    (input[list] ?? []).map((word, index, all): [string, SourceLocation] => [
      fold(word),
      reader.valueAt(all, index),
    ]),
  );

/** All that need a feature, at any remove, so that one message says all that must go with it. */
function dependantsOf(feature: string, kept: readonly Module[]): string[] {
  const gone = new Set([feature]);
  for (const name of gone)
    for (const module of kept) if (leftOutNeeds(module, kept, new Set([name])).length) gone.add(module.name);
  return [...gone].slice(1).sort();
}

function checkFeatures(names: [string, SourceLocation][], context: Context): void {
  const { problems } = context;
  const leftOut = new Set(names.flatMap(([word]) => featuresNamed(word)));
  if (!names.length) return;
  const kept = [...FEATURES.filter((feature) => !leftOut.has(feature)), ...context.registered(MODULES)];
  for (const [word, location] of names) {
    const features = featuresNamed(word);
    if (!features.length) {
      const known = FEATURES.flatMap(({ name, group = name }) => [name, group]);
      const isVerb = context.registered(VERBS).some(({ verb }) => verb === word);
      const hint = advice(word, known) || (isVerb ? ' It is a verb, so list it under "verbs".' : "");
      problems.push(location.error(`There is no feature or group "${excerpt(word)}".${hint}`));
    }
    for (const { name } of features) {
      const needy = dependantsOf(name, kept).map((each) => `"${each}"`);
      if (!needy.length) continue;
      const cure = needy.length > 1 ? "Leave those out too" : "Leave that out too";
      problems.push(location.error(`"${name}" is needed by ${listed(needy)}. ${cure}, or keep "${name}".`));
    }
  }
  for (const feature of leftOut) checkKeysOf(feature, names, context);
}

/** Where a key is first written, or what it is written on. */
function firstUse(component: Component, world: Linked): SourceLocation | undefined {
  if (component.on.includes("area"))
    for (const { area, source } of world.files)
      if (component.of(area))
        return source.at(Math.max(0, source.text.search(new RegExp(`^${component.key}:`, "m"))));
  for (const draft of world.drafts.values())
    if (Reflect.get(draft.written, component.property)) return locationOf(draft, component.key);
  return undefined;
}

/** A left-out feature's keys are read and saved as ever, so that it can come back. */
function checkKeysOf(
  { name, components = [] }: Module,
  names: [string, SourceLocation][],
  context: Context,
): void {
  const { world, problems } = context;
  for (const component of components) {
    const location = firstUse(component, world);
    if (!location) continue;
    const confined = [...world.areas.values()].find(
      (area) => isConfinedArea(area) && component.of(area) === area.authors,
    );
    const [, named = location] =
      names.find(([word]) => featuresNamed(word).some((it) => it.name === name)) ?? [];
    problems.push(
      confined
        ? named.error(`"${name}" is needed to keep the area ${confined.path} confined.`)
        : location.warning(
            `"${component.key}" does nothing, as this world does without "${name}" (${named}).`,
          ),
    );
  }
}

function checkVerbs(names: [string, SourceLocation][], context: Context): void {
  for (const [word, location] of names) {
    const verbs = context.registered(VERBS);
    if (verbs.some(({ verb }) => verb === word)) continue;
    const meant = verbs.find(({ aliases }) => aliases?.includes(word))?.verb;
    const hint = meant
      ? ` It is another word for "${meant}", which goes with all its words.`
      : featuresNamed(word).length
        ? ' It is a feature, so list it under "features".'
        : advice(
            word,
            verbs.map(({ verb }) => verb),
          );
    // A module that is not loaded may have it.
    const severity = context.isPartial ? "warning" : "error";
    context.problems.push(location[severity](`There is no verb "${excerpt(word)}".${hint}`));
  }
}

export const without = defineWorldKey({
  key: "without",
  addsUp: true,
  schema: ({ keys, words }) =>
    keys({
      features: words.describe("Built-in features, such as `mail`, or whole groups, such as `adventure`."),
      verbs: words.describe("Verbs, each by the word that `help` lists."),
    }).describe("What the whole world does without."),
  read: ({ features = [], verbs = [] }: Input) => ({
    features: features.flatMap((word) => featuresNamed(fold(word))).map(({ name }) => name),
    verbs: verbs.map(fold),
  }),
  check(uses, context) {
    checkFeatures(namesIn(uses, "features"), context);
    checkVerbs(namesIn(uses, "verbs"), context);
  },
});
