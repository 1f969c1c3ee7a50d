import { expect, test } from "vitest";
import { describeInChromium, eventually, PHONE, visit } from "./browser.js";
import { openSite, relayTo } from "./site.js";

describeInChromium("talk, and a link that goes down", () => {
  test("Answer names the other player, a paste keeps its lines, and a guest is told why all is gone", async () => {
    const site = await openSite({ holdSeconds: 0.1 });
    const relay = await relayTo(site.port);
    const { page, ...ada } = await visit(relay.url, "guest ada", PHONE);
    const bo = await site.guest("bo");
    await bo.send("say one", "emote hums.");
    await ada.holds('[aria-controls="talk"]', "2");
    await ada.enter("tell bo psst", "psst");
    await ada.open("talk");
    await ada.press("Answer");
    await ada.field("tell bo ");

    relay.cut();
    await ada.reads("The link is down.");
    await page.fill("#line", "");
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "say a\nsay b\nsay c");
      document.getElementById("line").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await ada.field("say c");
    expect(await page.locator(".unsent .again").count()).toBe(2);
    await eventually(() => expect(site.world.users()).toHaveLength(1));
    relay.mend();
    await ada.reads("you are starting afresh");
  }, 30_000);

  test("a reload keeps the count of what is unread", async () => {
    const site = await openSite();
    const { page, ...ada } = await visit(site.url, "guest ada", PHONE);
    await (await site.guest("bo")).send("say one", "say two");
    await ada.holds('[aria-controls="talk"]', "2");
    await page.reload();
    await ada.reads("two");
    await ada.holds('[aria-controls="talk"]', "2");
  }, 30_000);
});
