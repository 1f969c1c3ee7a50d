import { expect, test } from "vitest";
import { openTeam } from "../authors/team.js";

async function open() {
  const team = await openTeam();
  const { admin, builder, guest } = team;
  return {
    ...team,
    zoe: await admin("zoe"),
    bo: await builder("bo"),
    bob: await guest("bob"),
    eve: await guest("eve"),
  };
}

test.each([
  "transfer zoe to /town/vault",
  "at zoe look",
  "force zoe quit",
  "freeze zoe",
  "silence zoe",
  "wipe zoe",
])("%s is refused to a builder, and to an author", async (line) => {
  const { bo, ada, zoe } = await open();
  zoe.heard();
  expect(await bo.send(line)).toMatch(/^Zoe has a higher role than yours. Ask an admin/);
  expect(await ada.send(line)).toMatch(/^Only builders can do that. Ask an admin/);
  expect(zoe.heard()).toBe("");
});

test("transfer, at and force do as they say, and are logged", async () => {
  const { bo, bob, zoe, files } = await open();
  await bo.send("transfer bob to /town/vault");
  expect(bob.heard()).toMatch(/Bo has moved you to The Vault.\nThe Vault/);
  await bo.send("at bob create a pin");
  expect([bob.heard(), bo.entity.env.path]).toEqual(["Bo conjures a pin.", "/town/square"]);
  expect(files()["town.yaml"]).toContain("contents: [gem, pin]");
  expect(await bo.send("at /swamp/hut north")).toContain("The Edge");
  expect(await bo.send("force bob get pin")).toBe("You make Bob: get pin");
  expect(bob.heard()).toBe("Bo makes you: get pin\nYou take a pin.");
  expect(await bo.send("force bob dig up")).toMatch(/^Bob could not: Only builders/);
  expect(await bo.send("force bob password a b")).toContain("takes a password");
  expect(await bo.send("force toad say Croak")).toContain('The toad says, "Croak"');
  expect(await zoe.send("edits bo")).toMatch(/transfer bob.*at bob create.*force bob get pin/s);
});

test("the frozen and the silenced can still reach staff, and a time runs out", async () => {
  const { zoe, bo, bob, eve, wait } = await open();
  await bob.send("alias shout2 chat hi", "describe me");
  await zoe.send("freeze bob griefing");
  for (const line of ["south", "get sword", "say hi", "shout2", "tell eve hi", "draft", "look; south"])
    expect(await bob.send(line), line).toMatch(/You are frozen \(griefing\). Ask an admin/);
  expect(await bob.send("tell bo sorry")).toContain("You tell Bo");
  expect(await bo.send("thaw bob")).toContain("frozen by a higher role");
  await zoe.send("thaw bob");
  expect(await bo.send("silence bob 10x")).toContain("is not a time");
  await bo.send("silence bob 10m");
  eve.heard();
  for (const line of [
    "say hi",
    ":waves",
    "wave",
    "chat hi",
    "tell eve hi",
    "whisper eve hi",
    "title Rude",
    "describe me Rude",
    "afk rude",
    "yell rude",
    "eve, rude",
    "ask keeper about rude",
  ])
    expect(await bob.send(line), line).toMatch(/^You are silenced for 10 minutes/);
  expect(eve.heard()).toBe("");
  expect(await bob.send("get sword")).toBe("You take a sword.");
  expect(await bo.send("silence")).toContain("Bob for 10 minutes");
  await wait(600_000);
  expect(await bob.send("say hi")).toBe('You say, "hi"');
});

test("invisible staff cannot be found by players, by any verb", async () => {
  const { zoe, bo, bob } = await open();
  await zoe.send("set here rules {on: enter, do: {tell-room: 'Hail, {player}.'}}", "invisible");
  bob.heard();
  await zoe.send("south", "north");
  expect(bob.heard()).toBe("");
  for (const line of ["look", "who", "look users", "where users", "look zoo", "tell zoo hi"])
    expect(await bob.send(line), line).not.toMatch(/zoe/i);
  expect(bob.connection.complete("tell z").candidates).toEqual([]);
  expect(await bob.send("tell zoe hi")).toContain("Zoe is not connected");
  expect(await bob.send("finger zoe")).toContain("Not connected.");
  expect(await bo.send("who")).toContain("Zoe (admin, invisible)");
  await zoe.send("say boo", "tell bob It is I");
  expect(bob.heard()).toBe('Someone says, "boo"\nZoe tells you, "It is I"');
  expect(await bob.send("reply Oh")).toContain("You tell Zoe");
  await zoe.send("visible");
  expect(await bob.send("who")).toContain("Zoe");
});

test("reports note the room, and an author has those of their areas", async () => {
  const { zoe, ada, bob } = await open();
  await bob.send("bug The gate sticks", "south", "typo", "Teh reeds", ".");
  expect(await zoe.send("reports")).toMatch(
    /^1\. Bug from Bob in .town.square.*The gate sticks\n2\. Typo from Bob in .swamp.edge/,
  );
  expect(await ada.send("reports")).toMatch(/^2\. Typo[^\n]*$/);
  expect(await ada.send("reports close 1")).toContain("not an author of /town");
  expect(await ada.send("reports close 2 Mended.")).toBe("You close report 2.");
  for (let count = 0; count < 19; count++) await bob.send("idea More");
  expect(await bob.send("idea More")).toContain("which is the limit");
});

test("news and the message of the day are an admin's to write, and are met at login", async () => {
  const { zoe, bo, guest } = await open();
  expect(await bo.send("news add Mine")).toMatch(/^Only admins/);
  expect(await bo.send("motd set")).toMatch(/^Only admins/);
  await zoe.send("motd set", "Be kind.", "Mind the {red}gap.", ".", "news add The swamp is open.");
  const cy = await guest("cy");
  expect(cy.arrival).toMatch(/Message of the day\n {2}Be kind.\n {2}Mind the \{red\}gap.\n"news" has 1 item/);
  expect(await cy.send("news")).toMatch(/^1\. .*from Zoe\n {2}The swamp is open.$/);
  await zoe.send("motd clear", "news remove 1");
  expect((await guest("di")).arrival).not.toMatch(/news|Message/);
});

test("an area's own help, verb or exit keeps its word", async () => {
  const town = `help: { news: No news is good news., rules: Be nice. }
rooms:
  hall: { title: The Hall, exits: { title: hall }, contents: [pond] }
things:
  pond: { name: a pond, rules: { on: use, verb: [finger, freeze], do: { tell: Ripples. } } }`;
  const bob = await (await openTeam({ "town.yaml": town, "swamp.yaml": "title: Swamp" })).guest("bob");
  expect([
    await bob.send("news"),
    await bob.send("rules"),
    await bob.send("finger pond"),
    await bob.send("freeze pond"),
  ]).toEqual(["No news is good news.", "Be nice.", "Ripples.", "Ripples."]);
  expect(await bob.send("title")).toContain("The Hall");
});
