import { expect, test } from "vitest";
import { LogRouter } from "../../../../src/host/logging/router.js";
import { openWorld, YARD } from "../../../support/world.js";

test.each([
  "boot gus",
  "ban gus",
  "unban gus",
  "announce hi",
  "shutdown",
  "invitation",
  "invitations",
  "uninvite x",
])("only an admin may %s", async (line) => {
  expect(await (await openWorld().builder("bob")).send(line)).toBe("Only admins can do that.");
});

test("boot says why, and announce reaches every room", async () => {
  const { admin, guest, engine } = openWorld();
  const [root, gus] = [await admin("root"), await guest("gus")];
  await gus.send("north");
  await root.send("announce Tea is  served.");
  await engine.settled();
  expect(gus.heard()).toBe("Announcement: Tea is  served.");
  expect(await root.send("boot GUS too loud")).toContain("You disconnect Gus.");
  expect([gus.heard(), gus.closed]).toEqual(["Root has disconnected you: too loud", "removed"]);
  expect(await root.send("boot gus")).toContain("No one called gus");
  expect((await guest("gus")).arrival).toContain("A Porch");
});

test("a ban keeps out a name, an address or a range, until it is lifted", async () => {
  const { admin, guest } = openWorld();
  const root = await admin("root", { address: "192.0.2.1" });
  const enters = async (name, address) => (await guest(name, { address })).connection.name !== undefined;
  const [gus, hal] = [
    await guest("gus", { address: "192.0.2.1" }),
    await guest("hal", { address: "2001:db8::7" }),
  ];
  await root.send("ban --address Gus spam", "ban 2001:DB8::/32");
  expect([gus.closed, hal.closed, root.closed]).toEqual(["removed", "removed", undefined]);
  expect(gus.heard()).toContain("banned from this world: spam");
  expect([
    await enters("gus", "192.0.2.9"),
    await enters("ivy", "::ffff:192.0.2.1"),
    await enters("jo", "192.0.2.9"),
  ]).toEqual([false, false, true]);
  expect(await root.send("bans")).toMatch(
    /gus, by Root on 2001-01-01: spam\n.*192.0.2.1.*\n.*2001:db8::\/32/,
  );
  expect(await root.send("ban 192.0.2.0/40")).toContain("is not a name");
  expect(await root.send("ban root")).toContain("yourself");
  await root.send("unban GUS");
  expect(await enters("gus", "192.0.2.9")).toBe(true);
});

test("a shutdown warns, can be called off, and stops the world", async () => {
  const { admin, guest, wait } = openWorld();
  const [root, gus] = [await admin("root"), await guest("gus")];
  await root.send("shutdown 5", "shutdown --cancel");
  await wait(6000);
  expect([gus.heard(), gus.closed]).toEqual([
    expect.stringMatching(/in 5 seconds.\n.*called off/),
    undefined,
  ]);
  await root.send("shutdown 30");
  await wait(30_000);
  expect([gus.heard(), gus.closed]).toEqual([
    expect.stringMatching(/in 30 seconds.\n.*in 10 seconds.[\s\S]*is shutting down/),
    "stopping",
  ]);
});

test("a log goes to whoever its ospec names at that moment, with the logger as who", async () => {
  const quiet = () => {};
  const router = new LogRouter({ info: quiet, warn: quiet, error: quiet }, [
    { category: "store", ospec: "users.devo" },
  ]);
  const { engine, admin, guest } = openWorld(YARD, { log: router.log });
  engine.install(router.module(engine));
  const askers = [];
  engine.install({
    name: "spy",
    setup: (api) =>
      api.term({ name: "spy", first: ({ who }) => askers.push(who.name) && [], apply: () => [] }),
  });
  const log = async (category, message, details) => {
    router.log.warn(category, message, details);
    await engine.settled();
  };
  await log("store", "Too early.");
  const [root, devo] = [await admin("root"), await guest("devo")];
  root.heard();
  await log("store", "Slow \x1b[2Jdisk.", { error: new Error("late") });
  expect([devo.heard(), root.heard()]).toEqual(["[store] Slow [2Jdisk. error=late", ""]);

  expect(await root.send("log all /yard/shed.all")).toContain("no one");
  await root.send("log weather me", "log weather spy");
  await devo.send("north");
  await engine.settled();
  root.heard();
  await log("weather", "Rain.");
  expect([devo.heard(), root.heard(), askers.at(-1)]).toEqual(["[weather] Rain.", "", "the logger"]);

  expect(await root.send("log login users.(")).toMatch(/column \d+/);
  await root.send("log --stop all", "log --stop weather me");
  expect(await root.send("log")).toBe(
    "Log routes:\n  store to users.devo (from the server's settings)\n  weather to spy",
  );
  expect(await devo.send("log")).toContain("Only admins");
});
