import { expect, test } from "vitest";
import { describeInChromium, visit } from "../../transports/web/browser.js";
import { openSite } from "../../transports/web/site.js";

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
});
