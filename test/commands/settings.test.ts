import { expect, test } from "vitest";
import { SETTINGS } from "../../src/commands/settings.js";
import { openWorld } from "../support/world.js";

test.each([
  ["colour 256", { colour: "256" }],
  ["Color OFF", { colour: "off" }],
  ["colour true", { colour: "true" }],
  ["width to 72", { width: 72 }],
  ["width=0", { width: 0 }],
  ["paging on", { paging: true }],
  ["paging 30", { paging: 30 }],
  ["prompt marks off", { promptMarks: false }],
  ["brief yes", { brief: true }],
  ["screenreader on", { screenReader: true }],
  ["screen reader off", { screenReader: false }],
])("settings %s is kept with the character", async (request, saved) => {
  const ann = await openWorld().guest("ann");
  expect(await ann.send(`settings ${request}`)).toMatch(/setting is now/);
  expect(ann.entity.saved[SETTINGS.name]).toEqual(saved);
});

test.each([
  ["width 19", "The width setting can be 20 to 500, off or auto."],
  ["width 1e2", "The width setting can be 20 to 500, off or auto."],
  ["brief constructor", "The brief setting can be on or off."],
  ["widht 50", 'There is no setting called "widht". Did you mean "width"?'],
  ["__proto__ on", "The settings are colour, width"],
])("settings %s is refused", async (request, message) => {
  const ann = await openWorld().guest("ann");
  expect(await ann.send(`settings ${request}`)).toContain(message);
  expect(ann.connection.settings).toEqual({});
});

test("settings are listed, changed one at a time, and reset", async () => {
  const ann = await openWorld().guest("ann");
  const listing = await ann.send("settings width 50", "settings colour off", "settings");
  expect(listing).toMatch(/colour is off.*\n.*width is 50.*\n.*paging is off/);
  expect(await ann.send("settings width auto", "settings width")).toMatch(/^width is auto/);
  await ann.send("settings reset");
  expect(ann.connection.settings).toEqual({});
});

test("brief rooms leave out the description on arrival, but not for look", async () => {
  const ann = await openWorld().guest("ann");
  expect(await ann.send("settings brief on", "north")).not.toContain("smells of oil");
  expect(await ann.send("look")).toContain("smells of oil");
});
