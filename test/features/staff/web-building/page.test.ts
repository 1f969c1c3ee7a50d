import { expect, test } from "vitest";
import { workshopModule } from "../../../../src/host/building/module.js";
import { folderOf } from "../../../support/world.js";
import { describeInChromium, eventually, visit } from "../../../transports/web/browser.js";
import { openSite } from "../../../transports/web/site.js";
import { filesIn } from "../authors/team.js";

const INN = `# Keep this comment.\r
authors: [ada]\r
rooms:\r
  porch:   # and this one\r
    title: The Porch\r
`;

/** An author, who has pressed Build in a world whose edits are saved. */
async function openBuilder() {
  const areas = folderOf({ "inn.yaml": INN });
  const site = await openSite({ areas });
  site.engine.install(workshopModule({ areas }));
  const tab = await visit(site.url, "author ada");
  const { page } = tab;
  const button = (name) =>
    page.locator("#build").getByRole("button", { name, exact: typeof name === "string" });
  const field = (name) => page.locator("#build").getByLabel(name, { exact: true });
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await scripts()).not.toContain("/app-");
  const open = () => page.getByRole("button", { name: "Build", exact: true }).click();
  await open();
  await field("title").waitFor();
  expect(await scripts()).toContain("/app-");
  const file = () => filesIn(areas)["inn.yaml"];
  const inFile = (text) => eventually(() => expect(file()).toContain(text));
  return { ...site, ...tab, button, field, open, file, inFile };
}

describeInChromium("building in the page", () => {
  test("an author builds an area without YAML, a player walks it, and reverting gives the file back", async () => {
    const { page, button, field, guest, holds, violations, file, inFile } = await openBuilder();
    const dialog = page.locator(".b-dialog");
    const fillIn = async (label, text) => {
      await dialog.getByLabel(label).fill(text);
      await page.keyboard.press("Enter");
      await holds(".b-preview", text.slice(1));
      await dialog.waitFor({ state: "detached" });
    };
    const save = async (text) => {
      await page.keyboard.press("Control+s");
      await inFile(text);
    };

    await button("Thing…").click();
    await fillIn("Name", "a brass key");
    const box = await button(/^The Porch/).boundingBox();
    await page.mouse.move(box.x + 50, box.y + 25);
    await page.mouse.down();
    await page.mouse.move(box.x + 50, box.y - 60, { steps: 2 });
    await page.mouse.up();
    await fillIn("Title", "The Hall");
    await field("description").fill("A {red}<b>red</b>{/} carpet.");
    expect(await page.innerText(".b-preview .s-red")).toBe("<b>red</b>");
    await holds(".b-form .b-commands", "set /inn/hall description A {red}<b>red</b>{/} carpet.");
    await save("carpet");

    await button("Dig…").click();
    await dialog.getByLabel("Exit").fill("east");
    await dialog.getByLabel("With a door").check();
    expect(await violations()).toEqual([]);
    await fillIn("Title", "The Cellar");
    await button("Character…").click();
    await fillIn("Name", "a cook");
    await field("New name in topics").fill("soup");
    await page.keyboard.press("Enter");
    await field("topics soup").fill("It needs salt; lots.");
    await save("salt");

    await button(/^The Cellar/).press("ArrowLeft");
    await button("Open a door").click();
    await field("locked").check();
    await field("key").selectOption("brass-key");
    expect(await violations()).toEqual([]);
    await button("Save").click();
    await inFile("key: brass-key");

    const bo = await guest("bo");
    expect(await bo.send("get key", "north")).toContain("A <b>red</b> carpet.");
    expect(await bo.send("open door")).toContain("locked");
    expect(await bo.send("unlock door", "open door", "east", "ask cook about soup")).toContain(
      "It needs salt; lots.",
    );
    await bo.send("west", "south");

    await button("History").click();
    for (let number = 7; number > 0; number--) {
      await button(new RegExp(`^${number} Ada`)).click();
      await holds(".b-history .b-stack", `${number}. `);
      if (number === 7) expect(await violations()).toEqual([]);
      await button("Revert").click();
      await button(new RegExp(`^${number} Ada reverted`)).waitFor();
    }
    expect(file()).toBe(INN);
  }, 90_000);

  test("unsaved work outlasts a reload, and never overwrites another's unawares", async () => {
    const { page, button, field, open, builder, holds, violations, file, inFile } = await openBuilder();
    const bo = await builder("bo");
    await field("description").fill("Mine.");
    await bo.send("set here title The Stoop");
    await holds(".b-preview", "The Stoop");
    await page.reload();
    await bo.send("describe here Theirs.");
    await open();
    await holds(".b-clash", "description: Theirs.");
    await button("Keep mine").click();
    await button("Save").click();
    await inFile("title: The Stoop\r\n    description: Mine.");

    await field("Query").fill("/inn/*[room]");
    await page.keyboard.press("Enter");
    await button(/^The Stoop.*a match/).waitFor();
    await field("Key to change").fill("indoors");
    await page.keyboard.press("Tab");
    await page.keyboard.type("yes\n");
    await holds(".b-bulk", "/inn/porch indoors");
    expect(file()).not.toContain("indoors");
    await button("Change them all").click();
    await inFile("indoors: true");

    await button("As text").click();
    await page.locator(".cm-line", { hasText: "indoors" }).waitFor();
    await page.keyboard.press("Control+End");
    await page.keyboard.insertText("    exits: { north: nowhere }");
    await holds(".b-findings", 'There is no room "nowhere"');
    await page.locator(".cm-lintRange-error", { hasText: "nowhere" }).waitFor();
    expect(await violations()).toEqual([]);
    for (const key of ["ArrowLeft", "ArrowLeft", "Control+Backspace", "p"]) await page.keyboard.press(key);
    await page.getByRole("option", { name: /^porch/ }).click();
    await bo.send("set here title The Step");
    await page.locator(".cm-line", { hasText: "The Step" }).waitFor();
    await page.keyboard.press("Control+s");
    await inFile("north: porch }");
    expect(file()).toMatch(/# and this one\r\n {4}title: The Step\r\n/);
  }, 90_000);
});
