import { readdirSync, readFileSync } from "node:fs";
import * as md from "./markdown.mjs";

const INTRODUCTION = `These are all the names that \`import … from "ospec-mud"\` gives, to a program and to a world's modules, with their declarations.
The entry also exports \`z\`, which is the [Zod](https://zod.dev) library, for the schemas of area keys. \`ospec-mud/unstable\` has many more
names, which any release may change. In each topic the functions and values come first, and then the types.`;

/** The names that no file of src/api lists. */
const REST = {
  title: "Programs",
  summary: "Running a world from a program, and testing it.",
};

const SUPPORTING = {
  title: "Supporting types",
  summary: "Types that the declarations above mention, but that `ospec-mud` does not export.",
};

/** Each file of src/api is a topic, which its first line describes. */
const topics = () =>
  readdirSync("src/api")
    .filter((file) => file.endsWith(".ts") && file !== "index.ts")
    .sort()
    .map((file) => {
      const [first, ...rest] = readFileSync(`src/api/${file}`, "utf8").split("\n");
      const lists = rest.join("\n").match(/(?<=export (?:type )?\{)[^}]*/g) ?? [];
      return {
        title: file.replace(/^(.)(.*)\.ts$/, (_, initial, others) => initial.toUpperCase() + others),
        summary: first.replace("// ", ""),
        names: lists.flatMap((list) => list.match(/\w+(?=\s*(?:,|$))/g)),
      };
    });

const entry = ({ name, doc, declaration }) => [
  `### ${name}`,
  doc && md.prose(doc),
  md.fenced("ts", declaration),
];

export function apiPage(api) {
  const listed = topics();
  const topicOf = ({ name, isSupporting }) =>
    isSupporting ? SUPPORTING : (listed.find(({ names }) => names.includes(name)) ?? REST);
  const all = [REST, ...listed, SUPPORTING];
  const namesIn = (topic) =>
    api
      .filter((each) => topicOf(each) === topic)
      .sort((a, b) => b.isValue - a.isValue || a.name.localeCompare(b.name, "en"));
  return md.page(
    "API",
    INTRODUCTION,
    md.bullets(all.map(({ title, summary }) => `${md.linkTo(`Topic: ${title}`, title)}: ${summary}`)),
    all.map((topic) => [
      `## Topic: ${topic.title}`,
      topic.summary,
      `${namesIn(topic)
        .map(({ name }) => md.code(name))
        .join(", ")}.`,
      namesIn(topic).map(entry),
    ]),
  );
}
