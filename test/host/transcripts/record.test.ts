import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testTranscripts } from "../../../src/index.js";
import { run } from "../../support/server.js";
import { folderOf, openWorld } from "../../support/world.js";

const WORLD = {
  "cell.yaml": `rooms:
  cell: { title: A Cell, exits: { north: hall }, contents: [mug] }
  hall: { title: A Hall, exits: { south: cell }, contents: [mug] }
things: { mug: { name: a mug } }`,
};

async function open(options = {}) {
  const mud = openWorld(WORLD, { scratch: false, ...options });
  const outputs = [];
  const deliver = ({ text }) => outputs.push(text);
  const connection = mud.engine.connect(
    { address: "test", deliver, close() {} },
    { name: "Ada", builder: true },
  );
  const send = async (...lines) => {
    for (const line of lines) connection.input(line);
    await connection.idle();
    return outputs.at(-1);
  };
  const file = join(mud.areas, "transcripts/a.transcript");
  return { ...mud, send, file, read: () => readFileSync(file, "utf8") };
}

test("a recording holds what was played, from where it began, and replays", async () => {
  const { send, read, file, wait, guest } = await open();
  await send("north", "look mug", "record a", "get mug; south");
  await wait(5000);
  await (await guest("Bob")).send("say private", "north");
  expect(await send("drop mug", "record stop")).toBe("Saved as transcripts/a.transcript.");
  expect(read()).toMatch(/^@join Ada admin in \/cell\/hall\nhere> get mug; south\nYou take a mug.\nA Cell\n/);
  expect(read()).not.toMatch(/private|@wait|record/);
  expect(await testTranscripts(file)).toMatchObject({ passed: true, steps: 3 });
});

test("it replays even when the world was not fresh, and says what differed", async () => {
  const { send, file } = await open();
  expect(await send("get mug", "record a", "drop mug", "record stop")).toContain(
    'the first being "drop mug"',
  );
  expect((await testTranscripts(file)).passed).toBe(true);
});

test("it holds no password, however that was typed", async () => {
  const { send, read } = await open();
  await send("record a", "password", "hunter2hunter2", "hunter2hunter2", "passwd hunter2hunter2 x");
  await send("look; password hunter2 x", "pasword hunter2 x", "connect Ada hunter2", "hunter2");
  await send("say the password is fish", "record stop");
  expect(read()).toBe('@join Ada admin\nhere> say the password is fish\nYou say, "the password is fish"\n');
});

test("it keeps a line of a text, whatever its words", async () => {
  const { send, read } = await open();
  await send("record a", "describe me", "Register the record by Friday.", ".", "record stop");
  expect(read()).toContain("> Register the record by Friday.\n");
});

test("it cannot be steered out of its folder, or over another file", async () => {
  const { send, guest } = await open();
  for (const name of ["../x", "/tmp/x", "a/b", "..", "a\\b", "~", "x".repeat(61)])
    expect(await send(`record ${name}`)).toContain("letters, digits");
  expect(await send("record a", "look", "record stop", "record a")).toContain("already a file");
  expect(await (await guest("Bob")).send("record b")).toBe("Only builders can do that.");
});

test("in a scratch world it is shown, and nothing is written", async () => {
  const { send, areas } = await open({ scratch: true });
  expect(await send("record a", "get mug", "record stop")).toContain("here> get mug\nYou take a mug.");
  expect(readdirSync(areas)).toEqual(["cell.yaml"]);
});

test("it is saved when the program ends first", async () => {
  const areas = folderOf(WORLD);
  const input = "record a\nget mug\n";
  expect(await run(["play", "--builder", "--areas", areas, "--data", folderOf()], { input })).toMatchObject({
    code: 0,
    stderr: "",
  });
  expect(await testTranscripts(join(areas, "transcripts/a.transcript"))).toMatchObject({
    passed: true,
    steps: 2,
  });
});

test("the record subcommand plays the world round its file, and changes nothing in it", async () => {
  const areas = folderOf(WORLD);
  const file = join(areas, "transcripts/a.transcript");
  const record = () =>
    run(["record", file, "--builder"], { input: "get mug\ndig east The Den\neast\nquit\n" });
  expect((await record()).code).toBe(0);
  expect(await testTranscripts(file)).toMatchObject({ passed: true, steps: 4 });
  expect(readFileSync(file, "utf8")).toContain("here> east\nThe Den");
  expect(readFileSync(join(areas, "cell.yaml"), "utf8")).toBe(WORLD["cell.yaml"]);
  expect(await record()).toMatchObject({ code: 1, stderr: expect.stringContaining("already a file") });
});
