import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runWorld } from "../../src/host/embedding/run-world.js";
import { FEATURES } from "../../src/host/features.js";
import { checkAreas } from "../../src/host/read-areas.js";
import { openSaved } from "../store/saved.js";
import { connect, folderOf, openWorld } from "../support/world.js";

const HUT = `start: hut
rooms: { hut: { title: The Hut, contents: [apple, board] } }
things:
  apple: { name: an apple }
  board: { name: a board, fixed: true, game: tictactoe }
`;
const BARE = "rooms: { hut: { title: The Hut } }\n";

const faults = async (files) =>
  (await checkAreas(folderOf(files), true)).problems.map(
    ({ severity, line, message }) => `${severity} ${line}: ${message}`,
  );

test("what is left out is gone from the parser, help, completion and menus", async () => {
  const { guest } = openWorld({
    "hut.yaml": `${HUT}without: { features: [mail, games], verbs: [kiss, drop] }`,
  });
  const ada = await guest("Ada");
  for (const line of ["mail", "play board", "kiss apple", "drop apple"]) {
    await ada.send("get apple", line);
    expect(ada.outputs.at(-1).refused, line).toBe(true);
  }
  expect(await ada.send("help")).not.toMatch(/\b(?:mail|hearts|resign|kiss|drop)\b/i);
  expect(await ada.send("help hearts")).not.toMatch(/trick/);
  expect(ada.connection.complete("kis").candidates).toEqual([]);
  expect(JSON.stringify(ada.connection.menu("me.apple"))).not.toMatch(/drop/i);
  expect(await ada.send("look board")).not.toMatch(/\d/);
  expect(await ada.send("wave")).toContain("You wave");
});

test("a reload takes a feature out and brings it back with its state, and its timers wait meanwhile", async () => {
  const { areas, builder, guest, wait, errors } = openWorld({ "hut.yaml": HUT });
  const [ada, bob] = [await builder("Ada"), await guest("Bob")];
  await ada.send("play board against bob");
  await bob.send("accept");
  await ada.send("place 1,1");
  const board = await ada.send("look board");
  expect(board).toContain("X");
  writeFileSync(join(areas, "hut.yaml"), `${HUT}without: { features: [games] }`);
  await ada.send("reload --dry-run");
  expect(await ada.send("look board")).toBe(board);
  await ada.send("reload");
  expect(await ada.send("look board")).not.toContain("X");
  await wait(3_600_000);
  expect(ada.heard()).toBe("");
  writeFileSync(join(areas, "hut.yaml"), HUT);
  await ada.send("reload");
  expect(await ada.send("look board")).toContain("X");
  expect(errors).toEqual([]);
});

test.each([
  ["adventure, diku"],
  ["social, diku, magic"],
  ["staff"],
  [FEATURES.map(({ name }) => name).join(", ")],
])("a world plays without %s", async (features) => {
  const { guest, errors } = openWorld({ "hut.yaml": `${HUT}without: { features: [${features}] }` });
  const ada = await guest("Ada");
  expect(await ada.send("help", "look", "frobnicate", "get apple")).toBe("You take an apple.");
  expect(errors).toEqual([]);
});

test("check names what is needed, unknown, idle or confined", async () => {
  const withOnly = (text) => faults({ "hut.yaml": BARE + text });
  expect(await withOnly("without: { features: [building] }")).toEqual([
    'error 2: "building" is needed by "authors" and "history". Leave those out too, or keep "building".',
  ]);
  expect(await withOnly("without:\n  features: [mial]\n  verbs: [kisss, take]")).toEqual([
    'error 3: There is no feature or group "mial". Did you mean "mail"?',
    'error 4: There is no verb "kisss". Did you mean "kiss"?',
    expect.stringMatching(/^error 4: There is no verb "take"/),
  ]);
  expect(await withOnly("authors: [ada]\nwithout: { verbs: [kiss] }")).toEqual([
    'error 3: "without" speaks for the whole world, so a confined area cannot have it.',
  ]);
  expect(
    await faults({ "hut.yaml": `${BARE}without: { features: [authors] }`, "den.yaml": "authors: [ada]" }),
  ).toEqual(['error 2: "authors" is needed to keep the area /den confined.']);
  expect(await faults({ "hut.yaml": `${HUT}without: { features: [games] }` })).toEqual([
    'warning 5: "game" does nothing, as this world does without "games" (hut.yaml:6).',
  ]);
});

test("a world's module cannot lose a feature that it requires, unless another stands in", async () => {
  const files = {
    "hut.yaml": `${BARE}without: { features: [mail] }`,
    "modules/post.ts": 'export default { name: "post", requires: ["mail"], setup() {} };',
  };
  expect(await faults(files)).toEqual([
    'error 2: "mail" is needed by "post". Leave that out too, or keep "mail".',
  ]);
  const own =
    'export default { name: "mail", verbs: [{ verb: "mail", summary: "", perform: (turn) => turn.tell("Coo.") }] };';
  const running = await runWorld({ areas: folderOf({ ...files, "modules/mail.ts": own }) });
  onTestFinished(() => running.close());
  expect((await (await running.join("Ada")).send("mail")).text).toBe("Coo.");
});

test("a greeting takes the place of the line of welcome", async () => {
  const greeting =
    'greeting: { banner: "/\\\\_/\\\\", title: KESTREL, text: "{cyan}Dock here.{/}", credits: By the crew. }';
  const { engine } = openWorld({ "hut.yaml": BARE + greeting });
  expect((await connect(engine)).arrival).toMatch(/^\/\\_\/\\\nKESTREL\nDock here\.\nBy the crew\.\nType /);
  expect((await connect(engine, undefined, { screenReader: true })).arrival).toMatch(/^KESTREL/);
});

test("a room that only a rule, a vehicle or a module leads to is not unreachable", async () => {
  const rooms = ["lift", "orbit", "vault", "deck-1", "pad", "lost"].map(
    (key) => `  ${key}: { title: ${key} }`,
  );
  const found = await faults({
    "ship.yaml": `start: hold
things:
  pod:
    name: a pod
    container: true
    enterable: { rooms: [hold, orbit] }
    rules: [{ on: open, do: [{ move: { what: $thing, to: lift } }] }]
  beam: { name: a beam, beams-to: pad }
rooms:
  hold: { title: Hold, contents: [pod, beam] }
${rooms.join("\n")}`,
    "modules/beam.ts": `import { defineComponent, z } from "ospec-mud";
      export const paths = (n) => ["/ship/vault", \`/ship/deck-\${n}\`];
      export default { components: [defineComponent({ key: "beams-to", on: ["thing"], schema: z.string() })] };`,
  });
  expect(found).toEqual([expect.stringContaining('"lost" is unreachable')]);
});

test("a left-out feature's saved data outlasts restarts", async () => {
  const [areas, data] = [folderOf({ "hut.yaml": HUT }), folderOf()];
  const boardAfter = async (more, ...lines) => {
    writeFileSync(join(areas, "hut.yaml"), HUT + more);
    const { engine, play } = await openSaved(areas, data);
    const text = await (await play("Ada")).send(...lines, "look board");
    await engine.stop();
    return text;
  };
  expect(await boardAfter("", "play board against me", "place 1,1")).toContain("X");
  // The second start reads no file, and has only the saved definitions to go by.
  for (const _ of [1, 2]) expect(await boardAfter("without: { features: [games] }")).not.toContain("X");
  expect(await boardAfter("")).toContain("X");
});
