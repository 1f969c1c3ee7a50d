// Files that people move and copy by hand.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { savedTable } from "../../src/world/fields.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { run, startServer } from "../support/server.js";
import { folderOf, YARD } from "../support/world.js";
import { openFaulty, openSaved } from "./saved.js";

async function played() {
  const [root, env] = [folderOf(), { ...process.env, XDG_DATA_HOME: folderOf() }];
  const at = (name) => join(root, name);
  const play = (name, input, ...more) => run(["play", "--areas", at(name), ...more], { input, env });
  cpSync(YARD, at("old"), { recursive: true });
  await play("old", "get pear");
  return { at, play };
}

test("a saved world follows its areas folder when that is moved, but not when it is copied", async () => {
  const { at, play } = await played();
  renameSync(at("old"), at("new"));
  cpSync(at("new"), at("old"), { recursive: true, preserveTimestamps: true });
  expect(await play("new", "i")).toMatchObject({
    stdout: expect.stringContaining("carrying:\n  a pear"),
    stderr: expect.stringContaining("has followed them"),
  });
  expect(await play("old", "i")).toMatchObject({
    stdout: expect.not.stringContaining("carrying:"),
    stderr: "",
  });
});

test("after a move to another disk, the start says where the old save is and how to choose it", async () => {
  const { at, play } = await played();
  cpSync(at("old"), at("new"), { recursive: true });
  rmSync(at("old"), { recursive: true });
  const [, data] = /add --data (.*)/.exec((await play("new", "i")).stderr);
  expect((await play("new", "i", "--data", data)).stdout).toContain("carrying:\n  a pear");
});

function loneCopy(data) {
  const copy = folderOf();
  copyFileSync(join(data, "world.db"), join(copy, "world.db"));
  return copy;
}

const opening = (data) => openSaved(YARD, data).then(() => "opened");

test("world.db copied alone from a live server says that it is not whole, and a backup is whole", async () => {
  const data = folderOf();
  const server = await startServer(["--areas", YARD, "--data", data]);
  await server.login("create ada hunter22");
  const copy = loneCopy(data);
  for (const command of [["play"], ["backup"], ["restore", join(loneCopy(data), "world.db")]])
    expect(await run([...command, "--areas", YARD, "--data", copy])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("is not whole"),
    });
  writeFileSync(join(copy, "world.db-wal"), "");
  await (await openSaved(YARD, copy)).engine.stop();
  expect(await opening(copy)).toBe("opened");

  const backup = folderOf();
  await run(["backup", join(backup, "world.db"), "--areas", YARD, "--data", data]);
  await server.stop();
  for (const whole of [backup, loneCopy(data)])
    expect((await openSaved(YARD, whole)).world.find("/players/ada")).toBeDefined();
});

test("a lone copy is known after checkpoints and after a failure, and the log stays short", async () => {
  expectLoggedError(/A commit failed.*disk full/);
  const { engine, world, data, disk, untilWritable } = await openFaulty({ fsync: false });
  // Closing a file in this process would drop SQLite's locks on it, so another makes the copies.
  const copied = () => {
    const copy = folderOf();
    execFileSync("cp", [join(data, "world.db"), copy]);
    return copy;
  };
  const write = (n) =>
    engine.turn(() => world.records.set(savedTable("notes"), "long", `${n}`.padEnd(2 ** 20, `${n}`)));
  for (let n = 0; n < 40; n++) await write(n);
  expect(statSync(join(data, "world.db-wal")).size).toBeLessThan(16 * 2 ** 20);
  await expect(opening(copied())).rejects.toThrow("is not whole");
  disk.fails = () => true;
  await expect(write(1)).rejects.toThrow("could not be saved");
  disk.fails = () => false;
  await untilWritable();
  await write(2);
  await expect(opening(copied())).rejects.toThrow("is not whole");
});
