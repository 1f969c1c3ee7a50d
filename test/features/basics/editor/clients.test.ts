import { expect, onTestFinished, test } from "vitest";
import { startServe } from "../../../../scripts/serve-web.mjs";
import { folderOf } from "../../../support/world.js";
import { describeInChromium, PHONE, visit } from "../../../transports/web/browser.js";
import { HALL, openSite } from "../../../transports/web/site.js";

describeInChromium("the editor", () => {
  test("it takes blank and indented lines, in a browser and on telnet", async () => {
    const { url, telnet } = await openSite();
    const [ada, bo] = [await visit(url, "guest ada"), await telnet("guest bo")];
    await ada.enter("describe me", "You are writing");
    for (const line of ["Tall; look", "", "  and <b>thin</b>"]) await ada.enter(line);
    await ada.holds("#prompt", "edit 4>");
    await ada.enter(".", "Your description is set.");
    bo.send("look ada\r\n");
    expect(await bo.until("thin</b>")).toMatch(/\| Tall; look\r\n\| ?\r\n\| {3}and <b>thin<\/b>/);
    bo.send("describe me\r\nShort.\r\n\r\nWide.\r\n.s Short/Low\r\n.\r\n");
    await bo.until("Your description is set.");
    await ada.enter("look bo", "| Wide.");
    await ada.reads("| Low.");
  });

  test("no control becomes a line of a letter, which outlasts a crash", async () => {
    const flags = ["--areas", HALL, "--data", folderOf(), "--port", "0", "--web-port"];
    let server = await startServe(...flags, "0");
    onTestFinished(() => server.stop());
    const bo = await visit(server.url, "create bo two-horses");
    const ada = await visit(server.url, "guest ada", PHONE);
    await bo.enter("tell ada hello", "You tell");
    await ada.enter("mail bo", "You are writing");
    await ada.holds("#writing", "Writing a letter to Bo.");
    await ada.press("Keep this character");
    await ada.page.fill("#password", "one horse");
    await ada.press("Create an account");
    await ada.reads("You now have an account");
    await ada.page.fill("#line", "Register for the tournament");
    expect(await ada.page.$eval("#line", ({ type }) => type)).toBe("text");
    await ada.touch(ada.page.locator('#log [data-command="walk north"]'));
    await ada.reads("The Blue Room");
    await ada.open("talk");
    await ada.press("Answer");
    await ada.page.keyboard.type("soon");
    await ada.page.keyboard.press("Enter");
    await bo.reads("soon");
    await ada.field("Register for the tournament");
    await ada.page.keyboard.press("Enter");
    await ada.holds("#prompt", "edit 2>");
    await ada.reads("edit 1> Register for the tournament");
    await ada.fits();
    expect(await ada.violations()).toEqual([]);
    await server.stop("SIGKILL");
    await ada.holds("#status", "Reconnecting");
    server = await startServe(...flags, new URL(server.url).port);
    await ada.reads("You are still writing a letter to Bo.");
    await ada.enter("drop everything and come");
    await ada.enter(".", "You send a letter");
    expect(await ada.page.innerText("#writing")).toBe("");
    await bo.holds("#status", "Bo");
    await bo.enter("mail", "(new):");
    expect(await bo.page.innerText("#log")).toMatch(
      /\(new\):\s+\| Register for the tournament\s+\| drop everything and come\s*$/,
    );
    expect(await ada.page.content()).not.toContain("horse");
  });
});
