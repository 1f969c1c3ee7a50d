import { expect, test } from "vitest";
import { issueInvitations } from "../../../src/engine/login/invitations.js";
import { describeInChromium, eventually, PHONE, visit } from "./browser.js";
import { openSite, relayTo } from "./site.js";

const fill = async ({ page }, fields) => {
  for (const [id, value] of Object.entries(fields)) await page.fill(`#${id}`, value);
};

describeInChromium("the login form", () => {
  test("starts in Name, follows what is filled in, and shows no password", async () => {
    const ada = await visit((await openSite()).url);
    await ada.page.locator("#name:focus").waitFor();
    await ada.holds("#ways", "A guest keeps nothing");
    await ada.holds("#ways .primary", "Visit as a guest");
    await fill(ada, { name: "  ", password: "secret99" });
    await ada.press("Create an account");
    await fill(ada, { name: "Ada" });
    await ada.holds("#ways .primary", "Log in");
    await ada.page.keyboard.press("Enter");
    await ada.holds("#login-fault", 'If you are new here, choose "Create an account".');
    await ada.page.$eval("#ways", (ways) => {
      for (const _ of [1, 2]) [...ways.querySelectorAll("button")].at(-1).click();
    });
    await ada.reads("The Porch");
    await ada.enter("connect four", "> connect four");
    expect(await ada.page.locator(".echo").count()).toBe(3);
    expect(await ada.page.content()).not.toContain("secret99");
  });

  test("outlasts the server's patience, and asks for an invitation code", async () => {
    const { url, wait, world, clock } = await openSite({ engineOptions: { registration: "invite" } });
    let code = "";
    world.journal.within(() => {
      [code] = issueInvitations(world, clock.now());
    });
    const ada = await visit(url, undefined, PHONE);
    await fill(ada, { name: "Ada", password: "two horses" });
    await wait(world.limits.loginSeconds * 1000);
    await ada.holds("#status", "Disconnected");
    await fill(ada, { code });
    await ada.fits();
    await ada.press("Create an account");
    await ada.reads("The Porch");
  });

  test("keeps a guest's character, and comes back with the latest password", async () => {
    const { port, engine } = await openSite({ holdSeconds: 0 });
    const network = await relayTo(port);
    const ada = await visit(network.url, "guest ada", PHONE);
    const comesBack = async (word) => {
      network.cut();
      await eventually(() => expect(engine.playerCount).toBe(0));
      network.mend();
      await eventually(() => expect(engine.playerCount).toBe(1));
      await ada.page.locator('[data-link="up"]').waitFor();
      await ada.enter(`${word} bag`, `You ${word} a bag`);
    };
    await ada.enter("get bag", "You take");
    await ada.press("Keep this character");
    await fill(ada, { password: "one horse" });
    await ada.fits();
    expect(await ada.violations()).toEqual([]);
    await ada.press("Create an account");
    await ada.reads("You now have an account");
    await ada.page.locator("#login").waitFor({ state: "hidden" });
    await comesBack("drop");
    await ada.enter("password");
    for (const [prompt, answer] of [
      ["Old", "one horse"],
      ["New password:", "two horses"],
      ["again", "two horses"],
    ]) {
      await ada.holds("#prompt", prompt);
      await ada.enter(answer);
    }
    await ada.reads("has been changed");
    await comesBack("take");
    expect(await ada.page.content()).not.toContain("horse");
  });

  test("passwords that are pasted ahead of their prompts are neither shown nor recalled", async () => {
    const ada = await visit((await openSite()).url, "create ada one-horse");
    const atOnce = await ada.page.$eval("#line", (field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "password\none-horse\ntwo-horses\ntwo-horses\nsay done\n");
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
      return document.body.innerHTML;
    });
    await ada.reads("has been changed");
    await ada.reads("> say done");
    expect(atOnce + (await ada.page.content())).not.toContain("horse");
    for (const recalled of ["say done", "password", "password"]) {
      await ada.page.press("#line", "ArrowUp");
      await ada.field(recalled);
    }
  });

  test("after quit, nothing is left for whoever comes next", async () => {
    const { url, guest } = await openSite();
    const [tab, bo] = [await visit(url, "guest ada"), await guest("bo")];
    await bo.send("tell ada a private word");
    await tab.enter("tell bo a private reply", "You tell");
    await tab.enter("quit");
    await tab.holds("#status", "Disconnected");
    expect(await tab.page.content()).not.toMatch(/private|not sent/);
    await fill(tab, { name: "Cy" });
    await tab.press("Visit as a guest");
    await tab.reads("The Porch");
    await tab.page.press("#line", "ArrowUp");
    await tab.field("");
  });
});
