import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { checkAreas } from "../../src/host/read-areas.js";
import { runWorld } from "../../src/index.js";
import { declaredEntries } from "../../src/text/catalogue.js";
import { ago, spellDuration } from "../../src/text/durations.js";
import { fill, plainScope } from "../../src/text/fill.js";
import { definite, listed, numberWord, plural, singular } from "../../src/text/grammar.js";
import { speaking } from "../../src/text/language.js";
import { plain, styled, verbatim } from "../../src/text/markup.js";
import { asTemplate, parseTemplate, withStyles } from "../../src/text/template.js";
import { CAUSES } from "../../src/validation/refusals.js";
import { run } from "../support/server.js";
import { connect, folderOf, openWorld } from "../support/world.js";

const filled = (template, values = {}) => fill(parseTemplate(template, withStyles), plainScope(values));
const within = (language, messages, work) =>
  speaking({ definitions: { areas: new Map([["/a", { language, messages }]]) } }, work);

const HALL = `
rooms:
  hall: { title: Sala, contents: [box, keys, chest, apple, apple, water] }
things:
  box: { name: una caja, fixed: true }
  keys: { name: unas llaves, fixed: true }
  water: { name: el agua, gender: f, fixed: true }
  chest: { name: un cofre, container: true }
  apple:
    name: una manzana
    rules: [{ on: drop, do: { tell: "{The thing} cae, madur{thing: f=a|o}. {on|off}" } }]
`;
const SPANISH = `language: es
messages:
  grammar.articles: un=el, una=la, unos=los, unas=las
  grammar.feminine: una, la, unas, las
  grammar.plural: unos, los, unas, las
  grammar.contractions: de el=del
  things.fixed: "{The thing} {thing: está|están} fij{thing: f=a|o}{thing: |s}."
  things.no-lock: "Nada de {the thing}."
  typing.not-found: "No ves {phrase}."
  verbs.get.summary: Coge algo.
`;

test.each([
  ["{n} {n: coin|coins}", { n: 1 }, "1 coin"],
  ["{n: 0=none|{Words n} {n: coin|coins}}", { n: 3 }, "Three coins"],
  ["{n: 0=none|some}", { n: 0 }, "none"],
  ["{or ways}; {ways}", { ways: ["a", "b", "c"] }, "a, b or c; a, b and c"],
  ["No.{hint?  Try {hint}.}", { hint: "x" }, "No. Try x."],
  ["No.{hint?  Try {hint}.}", { hint: "" }, "No."],
  ["{{n} {`} { open", { n: 1 }, "{n} ` { open"],
  ["`go {way}`", { way: "up" }, `"${styled("code", "go up")}"`],
  ["{red}{n}{/} {@hint {n}}", { n: 1 }, `${styled("red", "1")} ${styled("hint", "1")}`],
])("%s is filled in", (template, values, expected) => expect(filled(template, values)).toBe(expected));

test("a value stays text, any text is a template, and asTemplate gives one that shows as its text", () => {
  const text = fc
    .array(fc.constantFrom("{", "}", "|", "`", "x", "x: ", "x? ", "{red}", "@hint ", " ", "$&", "'s"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (x) => {
      expect(plain(filled("<{x? `{x}`|``}>", { x }))).toBe(x ? `<"${x}">` : "<``>");
      expect(filled(x, { x: 1 })).toBeTypeOf("string");
      for (const markup of [x, verbatim(`a${x}`)]) expect(filled(asTemplate(markup))).toBe(markup);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(filled(`${"{x: ".repeat(5000)}a${"}".repeat(5000)}`, { x: 1 })).toContain("a");
});

test("plurals, lists, numbers and times follow the language", () => {
  const coins = (n) => filled("{n: one=moneta|few=monety|monet}", { n });
  expect(within("pl", {}, () => [1, 3, 5, 22].map(coins))).toEqual(["moneta", "monety", "monet", "monety"]);
  expect(
    within("es", {}, () => [listed(["pan", "higos"]), numberWord(3), spellDuration(5400), ago(7.2e6)]),
  ).toEqual(["pan e higos", "3", "1 hora y 30 minutos", "hace 2 horas"]);
  const endings = { "grammar.endings": "=s, z=ces", "grammar.after-noun": "de" };
  expect(within("es", endings, () => [plural("luz roja de gas"), singular("luces rojas")])).toEqual([
    "luces rojas de gas",
    "luz roja",
  ]);
  const french = { "grammar.articles": "un=le", "grammar.contractions": "le a*=l'" };
  expect(within("fr", french, () => ["un arbre", "un chat"].map(definite))).toEqual(["l'arbre", "le chat"]);
  expect([listed(["a", "b"]), definite("an ox")]).toEqual(["a and b", "the ox"]);
});

test("two worlds in one process each keep their own words, which agree with their things", async () => {
  const ana = await openWorld({ "hall.yaml": HALL, "es.yaml": SPANISH }).guest("Ana");
  const bob = await openWorld({ "hall.yaml": HALL }).guest("Bob");
  expect(await Promise.all([ana.send("get caja"), bob.send("get caja")])).toEqual([
    "La caja está fija.",
    "Una caja is fixed in place.",
  ]);
  expect(await ana.send("get llaves")).toBe("Las llaves están fijas.");
  expect(await ana.send("get agua")).toBe("El agua está fija.");
  expect(await ana.send("unlock cofre")).toBe("Nada del cofre.");
  expect(await ana.send("get manzana", "drop manzana")).toContain("La manzana cae, madura. {on|off}");
  expect(await ana.send("help get")).toContain("Coge algo.");
  expect(await ana.send("get {red}`x`{phrase}")).toContain("{red}`x`{phrase}");
});

test("the lobby keeps its world's words after it has waited", async () => {
  const messages = "messages: { names.name-in-use: Ocupado. }";
  const { engine } = openWorld({ "hall.yaml": HALL + messages }, { scratch: false });
  const [first, second] = await Promise.all([connect(engine), connect(engine)]);
  const replies = await Promise.all(
    [first, second].map((each) => each.send("create Ana a long enough secret")),
  );
  expect(replies).toContain("Ocupado.");
});

test("a timer's turn has its world's words", async () => {
  const { guest, wait } = openWorld({
    "cave.yaml": `messages: { light.went-out: Pff. }
rooms: { cave: { title: Cave, contents: [torch] } }
things: { torch: { name: a torch, light: { burns: 1m } } }`,
  });
  const ann = await guest("Ann");
  await ann.send("light torch");
  await wait(61_000);
  expect(ann.heard()).toBe("Pff.");
});

test("a reload rewords a running world, but not from a confined area", async () => {
  const areas = folderOf({ "hall.yaml": HALL });
  const running = await runWorld({ areas });
  onTestFinished(() => running.close());
  const ada = await running.join("Ada", { role: "admin" });
  const reloaded = async (text) => {
    writeFileSync(join(areas, "words.yaml"), text);
    await ada.send("reload");
    return (await ada.send("get caja")).text;
  };
  expect(await reloaded("messages: { things.fixed: Stuck. }")).toBe("Stuck.");
  expect(await reloaded("authors: [eve]\nmessages: { things.fixed: Mine. }")).toBe(
    "Una caja is fixed in place.",
  );
});

test("check finds a wrong key, placeholder or language by line", async () => {
  const faults = async (words) => {
    const { problems } = await checkAreas(folderOf({ "hall.yaml": HALL, "words.yaml": words }));
    return problems
      .filter(({ file }) => file === "words.yaml")
      .map(({ line, message }) => `${line}: ${message}`);
  };
  expect(
    await faults(`messages:
  things.fixd: x
  things.closed: "{The thnig} is shut."
  things.locked: "{thing: a|{count}}"
  things.no-key: "{thing"
  grammar.articles: un, una
`),
  ).toEqual([
    '2: There is no message "things.fixd". Did you mean "things.fixed"?',
    '3: Nothing can be filled in for {The thnig}. Did you mean "thing"?',
    '4: Nothing can be filled in for {count}. "things.locked" has only {thing}.',
    '5: A "{" is never closed. Write "{{" for a plain brace.',
    '6: "grammar.articles" is a list of pairs, such as "a=the, an=the". "un" has no "=".',
  ]);
  expect(await faults("language: Spanish!")).toEqual([
    expect.stringContaining('1: "Spanish!" is no language'),
  ]);
});

test("what `messages` prints has a module's keys, loads unchanged, and leaves nothing missing", async () => {
  const areas = folderOf({
    "hall.yaml": `${HALL}messages: { bell.rung: Dong. }`,
    "modules/bell.ts": `import { defineCommand, defineMessages, defineModule } from "ospec-mud";
      const says = defineMessages("bell", { rung: "Ding.", cracked: "Clunk." });
      const ring = defineCommand({ verb: "toll", summary: "Toll it.", perform: (turn) => turn.tell(says.rung()) });
      export default defineModule({ name: "bell", verbs: [ring] });`,
  });
  const missing = async () => parse((await run(["messages", "--missing", areas])).stdout).messages;
  expect(Object.keys(await missing()).filter((key) => key.startsWith("bell."))).toEqual(["bell.cracked"]);
  const play = async () =>
    (
      await run(["play", "--areas", areas, "--scratch"], {
        input: "toll\nlook\nget caja\nhelp\nhelp scripting\n",
      })
    ).stdout;
  const before = await play();
  expect(before).toContain("Dong.");
  const { stdout } = await run(["messages", areas]);
  expect(parse(stdout).messages).toMatchObject({ "bell.rung": "Dong.", "verbs.toll.summary": "Toll it." });
  writeFileSync(join(areas, "words.yaml"), stdout);
  expect((await run(["check", "--quiet", areas])).code).toBe(0);
  expect(await missing()).toEqual({});
  expect(await play()).toBe(before);
}, 60_000);

const repeated = (names) => names.filter((name, index) => names.indexOf(name) !== index);

test("no key is declared twice, and one cause has one message", () => {
  expect(repeated(declaredEntries().map(({ key }) => key))).toEqual([]);
  expect(repeated(CAUSES.map(({ name }) => name))).toEqual([]);
});

test("every file that declares messages is loaded with the engine, so that all keys are known", async () => {
  const known = declaredEntries().length;
  const declaring = readdirSync("src", { recursive: true }).filter(
    (file) =>
      file.endsWith(".ts") && /\bdefine(?:Messages|Refusals)\("/.test(readFileSync(`src/${file}`, "utf8")),
  );
  expect(declaring.length).toBeGreaterThan(5);
  for (const file of declaring) await import(/* @vite-ignore */ `../../src/${file}`);
  expect(
    declaredEntries()
      .slice(known)
      .map(({ key }) => key),
  ).toEqual([]);
});
