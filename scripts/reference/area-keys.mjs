import { COMPONENTS } from "../../src/areas/component.js";
import { featuresOf } from "./features.mjs";
import * as md from "./markdown.mjs";

const INTRODUCTION = `These are all the keys that an area file may have, with the keys of each mapping listed beneath it. Every key is optional
unless it says that it is required. Where a key takes a list, one item may be written without the brackets. A time has
its unit, as in \`90s\`, \`15m\` or \`1h30m\`. The key of a room, a thing or a door is its name in the same file, such as \`cellar\`, or
its path, such as \`/inn/cellar\`. In "a mapping from names to mappings", you choose the names, and each has the keys beneath.

Keys are grouped by the feature that declares them. In a world that does \`without\` a feature, its keys are still read,
but do nothing. Many also wait for their system to be turned on at the top of some area file: prices need \`money\`, for
example, and weapons need \`fights\`. A world's modules can add keys, and \`ospec-mud schema\` prints them with these, for an
editor. The keys inside a rule are in [Rules](rules.md).`;

const PARTS = [
  [
    "area",
    "The top of a file",
    "These keys stand at the top of an area file. Some of them speak for the whole world.",
  ],
  ["room", "Rooms", "Each entry under `rooms` has these keys."],
  ["thing", "Things", "Each entry under `things` has these keys. A character is a thing that is `living`."],
  [
    "door",
    "Doors",
    "Each entry under `doors` has these keys, and so has a door that is written inside an exit.",
  ],
  ["exit", "Exits", "Each entry under a room's `exits` is the key of a room, or a mapping with these keys."],
  ["detail", "Details", "Each entry under `details` is its description, or a mapping with these keys."],
  ["placement", "Placements", "Each item of `contents` is the key of a thing, or a mapping with these keys."],
  ["choice", "Choices", "Each of the `choices` in a `conversation` has these keys."],
];

export function areaKeysPage(world, keys) {
  const features = featuresOf(world, COMPONENTS);
  const section = ([owner, heading, introduction]) => {
    const componentOf = (key) => {
      const component = world.registry(COMPONENTS).get(key);
      return component?.on.includes(owner) ? component : undefined;
    };
    const noteOn = (key) => {
      const { shorthand, needsTrust } = componentOf(key) ?? {};
      return md.sentences(
        shorthand && `Text by itself stands for its ${md.code(shorthand)}.`,
        needsTrust && "It does nothing in a confined area.",
      );
    };
    const all = owner === "area" ? keys.keysOf(keys.area) : keys.keysOfPart(owner);
    const groups = md.grouped(all, ({ key }) => (componentOf(key) && features.get(key)) || "");
    return [
      `## ${heading}`,
      introduction,
      groups
        .sort(md.byName(([feature]) => feature))
        .map(([feature, own]) => [feature && `### ${heading}: ${feature}`, keys.list(own, noteOn)]),
    ];
  };
  return md.page(
    "Area keys",
    INTRODUCTION,
    md.bullets(PARTS.map(([, heading]) => md.linkTo(heading))),
    PARTS.map(section),
  );
}
