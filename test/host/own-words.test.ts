import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { usualTexts } from "../../src/host/wording/checks.js";
import { grammarOf } from "../../src/parser/grammar.js";
import { speaking } from "../../src/text/language.js";
import { connect, openWorld } from "../support/world.js";

const SPANISH = "examples/spanish";
const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

test("the Spanish world shows no English, from logging in to the end of a game", async () => {
  const { engine, world } = openWorld(SPANISH);
  const ana = await connect(engine);
  let shown = ana.arrival + ana.prompt;
  const send = async (player, line) => {
    shown += `\n${await player.send(line)}\n${player.prompt}`;
  };
  for (const line of ["hola mundo", "crear", "Ana", "secreto1", "secreto1"]) await send(ana, line);
  const bruno = await connect(engine, "visitar bruno");
  shown += ana.heard();
  const visit =
    "mirar; coger la manzana; coger la cesta; poner la manzana en la cesta; mirra; coger manzna; dar la cesta a Bruno; norte";
  for (const line of visit.split("; ")) await send(ana, line);
  await send(bruno, "norte");
  for (const [at, cell] of ["0:0", "0:1", "1:0", "1:1", "2:0"].entries())
    await send(at % 2 ? bruno : ana, `jugar c:${cell}`);
  expect(shown).toContain("Das una cesta a Bruno.");
  expect(shown).toContain("Ganas con una fila.");

  const own =
    readFileSync(`${SPANISH}/posada.yaml`, "utf8") +
    Object.values(world.definitions.areas.get("/idioma").messages);
  const spanish = new Set([
    ...wordsIn(own.replace(/\{[\w ]+[}:?]|^\s*[\w-]+:|\w+=/gm, " ")),
    "builder",
    "admin",
  ]);
  const english = new Set([...usualTexts(world).values()].flatMap(wordsIn));
  expect(wordsIn(shown).filter((word) => english.has(word) && !spanish.has(word))).toEqual([]);
});

const inn = (messages) => ({
  "inn.yaml": `
messages: ${JSON.stringify(messages)}
rooms:
  hall: { title: Hall, exits: { north: yard }, contents: [table, box] }
  yard: { title: Yard }
things:
  table: { name: mesa de roble }
  box: { name: caja, container: { open: true } }
`,
});

test("a world's word for a preposition may also be part of a name, and English goes on working", async () => {
  const ada = await openWorld(inn({ "words.get": "coger", "words.from": "de", "words.of": "de" })).guest(
    "ada",
  );
  expect(await ada.send("coger mesa de roble")).toBe("You take mesa de roble.");
  expect(await ada.send("put mesa de roble in caja", "coger mesa de roble de caja")).toBe(
    "You take mesa de roble.",
  );
});

test("a form of a world's own can put the words in another order", async () => {
  const ada = await openWorld(inn({ "verbs.put.forms": "into {container} goes {things}" })).guest("ada");
  expect(await ada.send("into caja goes roble")).toBe("You put mesa de roble in caja.");
  expect(await ada.send("help put")).toContain("into CONTAINER goes THINGS");
});

test("a password that follows a world's own word for a secret verb is kept nowhere", async () => {
  const { guest, world } = openWorld(inn({ "words.register": "registrar" }));
  await guest("ada");
  expect(speaking(world, () => grammarOf(world).mayHoldSecret("registrar secreto1"))).toBe(true);
});
