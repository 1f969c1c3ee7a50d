import { expect, test } from "vitest";
import { defineModule, defineRequest, REQUESTS } from "../../src/sdk.js";
import { dialAs, openSite } from "../transports/web/site.js";

const repeat = defineRequest({
  name: "repeat",
  verb: "set",
  takes: { word: "string", times: "number" },
  perform: (turn, { word, times }, answer) => answer(turn, word.repeat(times)),
});

async function asking(login) {
  const site = await openSite();
  site.engine.install(defineModule({ name: "repeating", setup: (api) => api.add(REQUESTS, repeat) }));
  const client = await dialAs(site.port, login);
  const ask = (text, more) => {
    client.send({ type: "request", name: "repeat", text, ...more });
    return client.next(({ prompt }) => prompt);
  };
  return { ...site, ask };
}

test("a request and its answer can each come in parts", async () => {
  const { ask } = await asking("builder ada");
  expect((await ask('{"word":"ab",', { more: true })).result).toBeUndefined();
  const first = (await ask('"times":150000}', { at: 13 })).result;
  const rest = (await ask("", { at: first.text.length })).result;
  expect([first.more, rest.more]).toEqual([true, false]);
  expect(JSON.parse(first.text + rest.text)).toBe("ab".repeat(150_000));
});

test("a request is refused to a player, and to a builder who is frozen", async () => {
  const json = '{"word":"a","times":1}';
  const refused = await (await asking("guest bo")).ask(json);
  expect([refused.text, refused.result]).toEqual([expect.stringContaining("Only builders"), undefined]);
  const { ask, admin } = await asking("builder ada");
  expect((await ask(json)).result.text).toBe('"a"');
  await (await admin("root")).send("freeze ada");
  const frozen = await ask(json);
  expect([frozen.refused, frozen.result]).toEqual([true, undefined]);
});

test("a request that makes no sense is refused", async () => {
  const { ask } = await asking("builder ada");
  const deep = `{"word":"a","times":1,"x":${"[".repeat(100)}${"]".repeat(100)}}`;
  for (const [text, more] of [
    ["null"],
    ["{"],
    ['{"word":1,"times":1}'],
    [deep],
    ["{}", { name: "other" }],
    ["", { at: 5 }],
  ])
    expect((await ask(text, more)).text).toContain("does not understand");
});
