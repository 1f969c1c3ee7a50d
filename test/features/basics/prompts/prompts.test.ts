import { expect, test } from "vitest";
import { openWorld } from "../../../support/world.js";

const HALL = "rooms: { hall: { title: The Hall } }";

test("a prompt is filled in, always ends in an arrow, and goes back", async () => {
  const ada = await openWorld({ "a.yaml": HALL }).guest("ada");
  await ada.send("prompt %r 100%% %h");
  expect(ada.prompt).toBe("The Hall 100% %h> ");
  await ada.send("prompt off");
  expect(ada.prompt).toBe("> ");
  await ada.send("prompt default");
  expect(ada.prompt).toBe("here> ");
  expect(await ada.send("prompt")).toBe(
    'Your prompt is "%c>". In a new one, %c is your context and %r is the room.',
  );
  expect(await ada.send(`prompt ${"x".repeat(121)}`)).toBe("A prompt can have at most 120 characters.");
});

test("a world with vitals has their codes too", async () => {
  const ada = await openWorld({ "a.yaml": `vitals: { start: { hp: 9, mana: 8, moves: 7 } }\n${HALL}` }).guest(
    "ada",
  );
  await ada.send("prompt all");
  expect(ada.prompt).toBe("9hp 8m 7mv here> ");
});
