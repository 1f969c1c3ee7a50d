import { expect, test } from "vitest";
import { startServer } from "../../support/server.js";
import { folderOf } from "../../support/world.js";
import { describeInChromium, eventually, visit } from "../../transports/web/browser.js";
import { parlourFiles } from "./parlour.js";

const RESULT = /(?:wins?|is a draw) with \d+ points?\./;

/** Ann plays by telnet, and Bob in a browser. */
async function arrive(args, word) {
  const server = await startServer(args);
  const [, url] = await eventually(
    () => /(http:\/\/\S+?:\d+\/?)/.exec(server.stdout) ?? expect.unreachable(server.stdout),
  );
  const ann = await server.login(`${word} ann long-enough-secret`);
  const bob = await visit(url);
  await bob.enter(`${word} bob long-enough-secret`, "The Parlour");
  return { server, ann, bob };
}

/** Types a line into the page, and returns the text that comes once it matches. */
const typeIn = (page, line, pattern) =>
  page.evaluate(
    ([line, pattern]) =>
      new Promise((resolve) => {
        let text = "";
        const observer = new MutationObserver((changes) => {
          for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
            text += `${node.textContent} `;
          if (!pattern.test(text)) return;
          observer.disconnect();
          resolve(text);
        });
        observer.observe(document.getElementById("log"), { childList: true, subtree: true });
        const field = document.getElementById("line");
        field.value = line;
        field.form.requestSubmit();
      }),
    [line, pattern],
  );

/** Makes a move if it is the player's turn, and returns what they read. */
async function moveBy(send) {
  const listed = (await send("moves", /You (?:can type|have no move)/)).replace(/\s+/g, " ");
  const [, passed] = /any three of: ([^,]+, [^,]+, [^,]+)/.exec(listed) ?? [];
  // The last card is the highest of its suit. Taking many tricks ends the game in fewer deals.
  const [, card] = /You can play: [^.]*the (\w+ of \w+)/.exec(listed) ?? [];
  if (!passed && !card) return listed;
  return send(passed ? `pass ${passed}` : `play board.hand.${card}`, /You (?:pass|play) the /);
}

/** The computer's next move may follow the prompt at once. */
const byTelnet = (ann) => moveBy((line, pattern) => ann.send(line, new RegExp(`${pattern.source}.*> `, "s")));
const byBrowser = ({ page }) => moveBy((line, pattern) => typeIn(page, line, pattern));

describeInChromium("Hearts", () => {
  test("two players and two computer seats finish it across telnet, the browser and a crash", async () => {
    const areas = folderOf(parlourFiles("{ type: hearts, level: medium }"));
    const args = ["--areas", areas, "--data", folderOf(), "--no-rate-limit", "--no-fsync"];
    const first = await arrive(args, "create");
    await first.ann.send("join board", /needs three more/);
    await first.bob.enter("join board", "needs two more");
    await first.ann.send("play against computer", /Computer 4 passes/);
    for (;;) {
      // Stops in the second deal, with the game waiting for Bob, so that nothing moves during the crash.
      const read = await byTelnet(first.ann);
      if (/Deal 2: hearts [\w ]+\. It is Bob's turn.*You can type/.test(read)) break;
      if (!/Deal 2: hearts/.test(await first.ann.send("look board", /Deal \d.*> /s)))
        await byBrowser(first.bob);
    }
    const before = await first.ann.send("look board", /turn.*> /s);
    await first.server.stop("SIGKILL");
    await first.bob.page.close();

    const { ann, bob } = await arrive(args, "connect");
    expect(ann.arrival).toContain("Your game at the board goes on.");
    const tableIn = (text) => /Seat 1.*turn/s.exec(text)[0];
    expect(tableIn(await ann.send("look board", /turn.*> /s))).toBe(tableIn(before));
    while (!RESULT.test(await byTelnet(ann))) await byBrowser(bob);
    await eventually(async () => expect(await bob.page.innerText("#log")).toMatch(RESULT));
    const scores = await ann.send("scores hearts", /rated.*rated.*> /s);
    for (const name of ["Ann", "Bob"])
      expect(scores).toMatch(new RegExp(`${name}: rated 1\\d{3}; .*\\b1 (?:win|draw|loss)`));
  }, 240_000);
});
