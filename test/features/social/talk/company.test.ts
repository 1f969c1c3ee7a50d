import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createPlayer } from "../../../../src/world/players.js";
import { openWorld, YARD } from "../../../support/world.js";

/** Ann and Ben and Cy are on the porch; Di is in the shed. */
async function company(source, options) {
  const yard = openWorld(source, options);
  const players = [];
  for (const name of ["ann", "ben", "cy", "di"]) players.push(await yard.guest(name));
  const [ann, ben, cy, di] = players;
  await di.send("north");
  const after = async (player, line) => {
    for (const each of players) each.heard();
    const reply = await player.send(line);
    return players.map((each) => (each === player ? reply : each.heard()));
  };
  return { ...yard, ann, ben, cy, di, after };
}

test.each([
  [
    'tell di {red} "hi" {actor}',
    ['You tell Di, "{red} "hi" {actor}"', "", "", 'Ann tells you, "{red} "hi" {actor}"'],
  ],
  [
    "whisper to ben run",
    ['You whisper to Ben, "run"', 'Ann whispers to you, "run"', "Ann whispers something to Ben.", ""],
  ],
  [":hums {a|b}", ["* Ann hums {a|b}", "* Ann hums {a|b}", "* Ann hums {a|b}", ""]],
  ["wave", ["You wave.", "Ann waves.", "Ann waves.", ""]],
  ["smile at ben", ["You smile at Ben.", "Ann smiles at you.", "Ann smiles at Ben.", ""]],
  ["chat off", ["You have left chat.", "", "", ""]],
  ["chat tea?", Array(4).fill("[chat] Ann: tea?")],
  ["tell bne hi", ['There is no player called "bne". Did you mean "ben"?', "", "", ""]],
  ["reply hi", ["No one has told you anything yet.", "", "", ""]],
  ["builders hi", ["Only builders can do that.", "", "", ""]],
  ["mail ben hi", ["Ben is a guest, and has no mailbox.", "", "", ""]],
])("%s", async (line, heard) => {
  const { ann, after } = await company();
  expect(await after(ann, line)).toEqual(heard);
});

test("reply answers the last teller", async () => {
  const { ann, di, after } = await company();
  await ann.send("tell di hello");
  expect((await after(di, "reply hello back"))[0]).toBe('Di tells you, "hello back"');
});

test("nothing from an ignored player gets through, until they are unignored", async () => {
  const { ann, ben, after } = await company();
  await ben.send("ignore ann");
  for (const line of [
    "say a",
    "emote b",
    "wave",
    "hug ben",
    "chat c",
    "tell ben d",
    "whisper ben e",
    "whisper cy f",
    "follow ben",
  ]) {
    expect((await after(ann, line))[1]).toBe("");
  }
  expect(await ann.send("tell ben hi")).toBe("Ben is ignoring you.");
  expect(await ben.send("chat")).toBe("Nothing has been said on chat yet.");
  await ben.send("unignore ann");
  expect((await after(ann, "say a"))[1]).toBe('Ann says, "a"');
});

test("a channel can be left, and keeps its last fifty lines in order", async () => {
  const { ann, ben, after, wait } = await company();
  await ben.send("leave chat");
  for (let i = 1; i <= 52; i++) expect((await after(ann, `chat line ${i}`))[1]).toBe("");
  await wait(120_000);
  const history = (await ben.send("history chat")).split("\n");
  expect([history.length, history[0], history.at(-1)]).toEqual([
    50,
    "(2 minutes ago) [chat] Ann: line 3",
    "(2 minutes ago) [chat] Ann: line 52",
  ]);
});

test("mail waits for a player who is away, within its limits", async () => {
  const { ann, engine, world } = await company(undefined, { limits: { mail: 8 } });
  await engine.turn(() => createPlayer(world, "eve", false));
  expect(await ann.send("tell eve hi")).toMatch(/^Eve is not connected/);
  expect(await ann.send("mail eve The key is under the quilt.")).toBe("You send a letter to Eve.");
  expect(await ann.send("mail eve two", "mail eve three")).toBe("Eve has no room for more mail from you.");
  let text = "";
  const eve = engine.connect(
    { address: "test", deliver: (output) => (text = output.text), close() {} },
    { name: "eve" },
  );
  const send = async (line) => {
    if (line) eve.input(line);
    await eve.idle();
    return text;
  };
  expect(await send()).toContain("You have 2 new letters.");
  expect(await send("mail")).toContain("(new): The key is under the quilt.");
  expect(await send("mail delete 1")).toBe("You throw letter 1 away.");
  expect(await send("mail read 1")).toContain(": two");
  expect(await send("mail 2")).toContain("You have no letter 2.");
});

test("a world adds socials of its own, which never displace a verb", async () => {
  const social = { alone: "{actor} {curtsy|curtsies}.", at: "{actor} {curtsy|curtsies} to {target}." };
  const { ann } = await company({
    "yard.yaml": readFileSync(`${YARD}/yard.yaml`, "utf8"),
    "socials.json": JSON.stringify({ curtsy: social, look: social }),
  });
  expect(await ann.send("curtsy ben")).toBe("You curtsy to Ben.");
  expect(await ann.send("look")).toMatch(/^A Porch/);
});

test("a crowd is not told of each arrival, but still hears what is said", async () => {
  const { ann, guest } = await company();
  for (let i = 0; i < 99; i++) await guest(`extra${i}`);
  ann.heard();
  const late = await guest("late");
  expect(late.arrival).toMatch(/Extra96 and 2 more are here\.$/);
  await late.send("say hello", "north");
  expect(ann.heard()).toBe('Late says, "hello"');
});

test("someone who is ignored cannot press things on you", async () => {
  const { guest } = openWorld();
  const [ann, ben] = [await guest("ann"), await guest("ben")];
  await ann.send("ignore ben");
  expect(await ben.send("get pear", "give pear to ann")).toBe("Ann is ignoring you.");
});
