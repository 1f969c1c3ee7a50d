import { PassThrough, Readable, Writable } from "node:stream";
import { expect, test } from "vitest";
import { styled } from "../../../src/text/markup.js";
import { playPiped } from "../../../src/transports/terminal/piped.js";
import { openWorld } from "../../support/world.js";
import { EchoHost } from "../echo-host.js";

const makeHost = () =>
  new EchoHost((line, seat) => {
    if (line === "bad") return { text: styled("refusal", "No."), refused: true };
    if (line === "get") return { events: [{ type: "move", text: "Got." }] };
    if (line !== "quit") return undefined;
    queueMicrotask(() => {
      seat.disconnect();
      seat.client.close("quit");
    });
    return { text: "Bye.", prompt: undefined };
  });

async function play(script: string, options = {}) {
  const [host, output] = [makeHost(), new PassThrough()];
  const printed = output.toArray();
  const code = await playPiped(host, { name: "Ann" }, options, Readable.from([Buffer.from(script)]), output);
  output.end();
  return { code, text: Buffer.concat(await printed).toString(), seat: host.seats[0] };
}

test("each reply is plain and starts a line, and a last line needs no newline", async () => {
  const { code, text } = await play("\ufeffa\r\nbad\nb");
  expect(text).toBe("Welcome.\nname: \n[a]\nhere> \nNo.\nhere> \n[b]\nhere> \n");
  expect(code).toBe(0);
});

test("a long script is answered in full without piling up in the engine", async () => {
  const { seat } = await play("a\n".repeat(3000));
  expect(seat.lines).toHaveLength(3000);
  expect(seat.highestBacklog).toBeLessThanOrEqual(16);
});

test.each([{ echo: true }, { json: true }])(
  "%o repeats a line of a text, and no password",
  async (options) => {
    const script = "describe me\nRegister by Friday.\n.q\nconnect ann hunter2\npassword hunter2 x\n";
    const output = new PassThrough();
    const printed = output.toArray();
    await playPiped(
      openWorld().engine,
      { name: "Ann" },
      options,
      Readable.from([Buffer.from(script)]),
      output,
    );
    output.end();
    const text = Buffer.concat(await printed).toString();
    expect(text).toContain("Register by Friday.");
    expect(text).not.toContain("hunter2");
  },
);

test("strict runs nothing after the first refusal", async () => {
  const { code, seat } = await play("a\nbad\nb\n", { strict: true });
  expect([code, seat.lines]).toEqual([1, ["a", "bad"]]);
});

test("json gives one object for each command that ran", async () => {
  const { text } = await play("get\nbad\nquit\nlook\n", { json: true });
  expect(
    text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      command: "get",
      refused: false,
      text: "[get]",
      events: [{ type: "move", text: "Got." }],
      prompt: "here> ",
    },
    { command: "bad", refused: true, text: "No.", events: [], prompt: "here> " },
    { command: "quit", refused: false, text: "Bye.", events: [] },
  ]);
});

test("a reader that goes away ends the game quietly, though input stays open", async () => {
  const broken = new Writable({
    write: (_, __, done) => done(Object.assign(new Error(), { code: "EPIPE" })),
  });
  expect(await playPiped(makeHost(), { name: "Ann" }, {}, new PassThrough(), broken)).toBe(0);
});

test("echo shows each line after its prompt", async () => {
  expect((await play("a\nbad\n", { echo: true })).text).toBe(
    "Welcome.\nname: a\n[a]\nhere> bad\nNo.\nhere> \n",
  );
});
