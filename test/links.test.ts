import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true }).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
  ...readdirSync("src/features", { recursive: true }).flatMap((name) =>
    name.endsWith("README.md") ? `src/features/${name}` : [],
  ),
];

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function isBroken(page, link) {
  const [path, anchor] = link.split("#");
  const file = path ? join(dirname(page), path) : page;
  return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
}

test("every relative link and anchor in the manual leads somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => [page, link]),
  );
  expect(links).not.toEqual([]);
  expect(links.filter(([page, link]) => isBroken(page, link))).toEqual([]);
});

test("the README leads to every page of the manual", () => {
  const readme = proseOf("README.md");
  expect(PAGES.filter((page) => page.startsWith("docs/") && !readme.includes(`(${page}`))).toEqual([]);
});

test("the manual names every category of the log", () => {
  const sources = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const logged = sources.flatMap((name) =>
    [...readFileSync(`src/${name}`, "utf8").matchAll(/\.(?:info|warn|error)\(\s*"([a-z]+)",/g)].map(
      ([, category]) => category,
    ),
  );
  const rows = proseOf("docs/host/tutorial.md").split("| category |")[1].split("\n\n")[0];
  expect(logged).toContain("store");
  expect([...new Set(logged)].filter((category) => !rows.includes(`\`${category}\``))).toEqual([]);
});
