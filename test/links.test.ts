import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((name) =>
    name.endsWith(".md") ? join(folder, name) : [],
  );

const PAGES = ["README.md", "CHANGELOG.md", ...["docs", "areas", "examples", "src"].flatMap(pagesIn)];

// npm adds the first two to every package, whatever `files` says.
const SHIPPED = ["README.md", "package.json", ...JSON.parse(readFileSync("package.json", "utf8")).files];

const isShipped = (file) => SHIPPED.some((entry) => !relative(entry, file).startsWith(".."));

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => {
    const [path, anchor] = link.split("#");
    return { page, file: path ? join(dirname(page), path) : page, anchor };
  });

const isBroken = ({ file, anchor }) =>
  !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));

test("every relative link and anchor in the manual leads somewhere", () => {
  const links = PAGES.flatMap(linksOf);
  expect(links).not.toEqual([]);
  expect(links.filter(isBroken)).toEqual([]);
});

test("no link in the installed package leads to a file that it lacks", () => {
  expect(["docs/play/ospec.md", "src/sdk.ts"].map(isShipped)).toEqual([true, false]);
  const links = PAGES.filter(isShipped).flatMap(linksOf);
  expect(links.filter(({ file }) => !isShipped(file))).toEqual([]);
});

test("the README leads to the manual's contents, which list every page", () => {
  const contents = "docs/README.md";
  expect(linksOf("README.md").map(({ file }) => file)).toContain(contents);
  const listed = [contents, ...linksOf(contents).map(({ file }) => file)];
  expect(pagesIn("docs").filter((page) => !listed.includes(page))).toEqual([]);
});

test("the manual names every category of the log", () => {
  const sources = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const logged = sources.flatMap((name) =>
    [...readFileSync(`src/${name}`, "utf8").matchAll(/\.(?:info|warn|error)\(\s*"([a-z]+)",/g)].map(
      ([, category]) => category,
    ),
  );
  const rows = proseOf("docs/host/monitoring.md").split("| category |")[1].split("\n\n")[0];
  expect(logged).toContain("store");
  expect([...new Set(logged)].filter((category) => !rows.includes(`\`${category}\``))).toEqual([]);
});
