import { expect, test } from "vitest";
import { vitalOf } from "../../../src/features/adventure/vitals/index.js";
import { RULESET } from "../../features/adventure/arena.js";
import { connect } from "../../support/world.js";
import { eventually } from "../telnet/peer.js";
import { dial, dialAs, openSite } from "./site.js";

const areas = {
  "ruleset.yaml": RULESET,
  "pit.yaml": `start: pit
rooms:
  pit: { title: Pit, exits: { up: rim }, contents: [ogre] }
  rim: { title: Rim, exits: { down: pit } }
things:
  ogre: { name: an ogre, living: true, stats: { hp: 5000, damage: 2, hit: 50 } }`,
};

async function register(site) {
  const ada = await connect(site.engine, "create ada hunter22");
  ada.connection.disconnect();
  return ada.entity;
}

const isDown = (site) => [...site.engine.sessions].some(({ client }) => client.isLinkDown);

const WAYS = {
  async browser(site) {
    let page = await dialAs(site.port, "connect ada hunter22");
    const { token } = page;
    return {
      ask: (line) => page.ask(line),
      async cut() {
        page.socket.terminate();
        await eventually(() => expect(isDown(site)).toBe(true));
      },
      async mend() {
        page = await dial(site.port, { hello: { resume: token } });
        await page.next("welcome");
        await page.send({ type: "ping" });
        await page.next("pong");
        page.messages.length = 0;
      },
    };
  },
  async telnet(site) {
    let peer = await site.telnet("connect ada hunter22");
    return {
      ask: (line) => peer.ask(`${line}\r\n`),
      async cut() {
        peer.socket.destroy();
        await eventually(() => expect(site.engine.playerCount).toBe(0));
      },
      async mend() {
        peer = await site.telnet("connect ada hunter22");
      },
    };
  },
};

test.each(Object.keys(WAYS))("by %s, a lost link neither kills nor ends a fight", async (way) => {
  const site = await openSite({ areas });
  const ada = await register(site);
  const link = await WAYS[way](site);
  await link.ask("kill ogre");
  await site.wait(6000);
  const hp = vitalOf(ada, "hp");
  await link.cut();
  await site.wait(300_000);
  await link.mend();
  await site.wait(60_000);
  expect(vitalOf(ada, "hp")).toBe(hp);
  expect(await link.ask("up")).toContain("middle of a fight");
  await link.ask("look");
  await site.wait(2000);
  expect(vitalOf(ada, "hp")).toBeLessThan(hp);
  expect(site.errors).toEqual([]);
});

test("a foe turns on whoever still has a link", async () => {
  const site = await openSite({ areas });
  await register(site);
  const link = await WAYS.browser(site);
  const bob = await site.guest("Bob");
  await link.ask("kill ogre");
  await bob.send("kill ogre");
  const hp = vitalOf(bob.entity, "hp");
  await link.cut();
  await site.wait(6000);
  expect(vitalOf(bob.entity, "hp")).toBeLessThan(hp);
});

test("a tell to a link that stays down arrives at the next login, and its sender is told of the delay", async () => {
  const site = await openSite({ areas, holdSeconds: 1 });
  await register(site);
  const bob = await site.guest("Bob");
  await (await WAYS.browser(site)).cut();
  expect(await bob.send("tell ada The key is in the pot.")).toContain("Ada's link is down");
  await eventually(() => expect(site.engine.playerCount).toBe(1));
  await site.engine.settled();
  const ada = await connect(site.engine, "connect ada hunter22");
  expect(ada.arrival).toContain('Bob told you, "The key is in the pot."');
});
