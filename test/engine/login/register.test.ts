import { expect, test } from "vitest";
import { issueInvitations } from "../../../src/engine/login/invitations.js";
import { connect, openWorld } from "../../support/world.js";

const HUT = {
  "hut.yaml": `
start: hut
rooms:
  hut: { title: The Hut, exits: { north: shed }, contents: [cup] }
  shed: { title: The Shed, exits: { south: hut } }
things:
  cup: { name: a cup }
`,
};

test.each([
  [["register"], "correct horse"],
  [[], "correct horse"],
  [[], `-a; "b $c {d} \\e`],
])("a guest who registers keeps their things and their map (%j, %s)", async (asked, password) => {
  const { guest, engine } = openWorld(HUT);
  const ada = await guest("ada");
  await ada.send("get cup", "north", "south");
  const lines = asked.length ? [...asked, password, password] : [`register ${password}`];
  expect(await ada.send(...lines)).toContain("You now have an account");
  expect(await ada.send("register")).toContain("already have an account");
  await ada.send("quit");
  const back = await connect(engine, `connect ada ${password}`);
  expect(await back.send("inventory")).toContain("a cup");
  expect(await back.send("map")).toContain("The Shed");
});

test("a guest stays one after a short password, two that differ, or none", async () => {
  const ada = await openWorld(HUT).guest("ada");
  expect(await ada.send("register short")).toContain("at least 6");
  expect(await ada.send("register", "one horse", "two horses")).toContain("did not match");
  expect(await ada.send("register", "")).toBe("You are still a guest.");
  expect(await ada.send("who")).toContain("guest");
});

test("registration's policy and its limit hold for guests too", async () => {
  const closed = await openWorld(HUT, { registration: "closed" }).guest("ada");
  expect(await closed.send("register one horse")).toContain("Registration is closed");

  const { guest, world, clock } = openWorld(HUT, { registration: "invite" });
  let code = "";
  world.journal.within(() => {
    [code] = issueInvitations(world, clock.now());
  });
  const [ada, bo] = [await guest("ada"), await guest("bo")];
  expect(await ada.send("register", "one horse", "one horse", code)).toContain("You now have an account");
  expect(await bo.send(`register one horse ${code}`)).toContain("has been used");
  expect(await bo.send("register one horse")).toContain('Type "register PASSWORD CODE"');
  expect(await bo.send("register secret123")).toBe("");
  expect(bo.prompt).toBe("Invitation code: ");
  world.journal.within(() => {
    [code] = issueInvitations(world, clock.now());
  });
  expect(await bo.send(code)).toContain("You now have an account");

  const limited = openWorld(HUT, { rateLimit: true, limits: { newAccounts: 1 } });
  await connect(limited.engine, "create cy one horse");
  expect(await (await limited.guest("di")).send("register one horse")).toContain("Too many accounts");
});
