import crypt from "unix-crypt-td-js";
import { expect, test } from "vitest";
import { updateAccount } from "../../src/engine/login/accounts.js";
import { hashCrypted } from "../../src/engine/login/passwords.js";
import { findAccount } from "../../src/world/accounts.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { YARD } from "../support/world.js";
import { openFaulty, openSaved, query } from "./saved.js";

/** Logs in as a client that takes tickets, and gives the line that uses the one it got. */
async function ticketFrom({ login }, line) {
  const given = [];
  const remember = ({ way, values }) => given.push([way, ...values].join(" "));
  const { arrival } = await login(line, { remember });
  expect(arrival).toContain("A Porch");
  return given.at(-1);
}

test("an account's ten newest tickets outlast a restart, and the saved world holds none of them", async () => {
  const first = await openFaulty();
  const tickets = [await ticketFrom(first, "create ada hunter22")];
  while (tickets.length < 11) tickets.push(await ticketFrom(first, "connect ada hunter22"));
  // Neither a ticket's own login nor a client that takes no tickets pushes one out.
  expect(await ticketFrom(first, tickets[1])).toBe(tickets[1]);
  await first.login("connect ada hunter22");
  await first.login("create bob hunter22");
  await first.engine.stop();

  const saved = JSON.stringify(query(first.data, "SELECT * FROM records"));
  expect(saved).toContain("tickets");
  expect(tickets.filter((ticket) => saved.includes(ticket.split(" ")[2]))).toEqual([]);
  const { login, logged } = await openSaved(YARD, first.data);
  const works = async (line) => (await login(line)).arrival.includes("A Porch");
  const digests = findAccount(first.world, "ada").tickets;
  expect(await works(tickets[0])).toBe(false);
  expect(logged.at(-1)).toBe("A login as Ada failed.");
  expect(await works(tickets[1])).toBe(true);
  expect(await works(tickets[10])).toBe(true);
  expect(await works(tickets[10].replace("ada", "bob"))).toBe(false);
  expect(await works(`connect-by-ticket ada ${digests[0]}`)).toBe(false);
});

test("while the disk fails, a password and a ticket both log in, and no ticket is given that was not saved", async () => {
  expectLoggedError(/A commit failed.*disk full/);
  const opened = await openFaulty();
  const ticket = await ticketFrom(opened, "create ada hunter22");
  opened.disk.fails = () => true;
  // The first login finds out that the disk has failed, and the second knows it already.
  expect(await ticketFrom(opened, "connect ada hunter22")).toBeUndefined();
  expect(await ticketFrom(opened, "connect ada hunter22")).toBeUndefined();
  expect(await ticketFrom(opened, ticket)).toBe(ticket);
  opened.disk.fails = () => false;
  await opened.untilWritable();
  expect(await ticketFrom(opened, "connect ada hunter22")).toMatch(/^connect-by-ticket ada \S{43}$/);
});

test("while the disk fails, an imported password logs in, and is rehashed at a login after that", async () => {
  expectLoggedError(/A commit failed.*disk full/);
  const { engine, world, login, disk, untilWritable } = await openFaulty();
  await login("create ada hunter22");
  const imported = await hashCrypted(crypt("abc", "Ad"));
  await new Promise((done) =>
    engine.runner.run({ work: () => updateAccount(world, "ada", { password: imported }), done }),
  );
  disk.fails = () => true;
  expect((await login("connect ada abc")).arrival).toContain("A Porch");
  expect(findAccount(world, "ada").password).toBe(imported);
  disk.fails = () => false;
  await untilWritable();
  await login("connect ada abc");
  expect(findAccount(world, "ada").password).toMatch(/^scrypt\$/);
});
