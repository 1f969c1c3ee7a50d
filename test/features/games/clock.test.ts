import { describe, expect, test } from "vitest";
import { alternate, parlour, X_WINS } from "./parlour.js";

describe("a time limit", () => {
  test("warns, and then passes the turn", async () => {
    const { ann, bob, wait } = await parlour("{ type: tictactoe, time-limit: 30s }");
    await alternate([ann, bob], [0, 4]);
    ann.heard();
    await wait(29_900);
    expect(ann.heard()).toBe("You have 10 seconds left to move, or you lose the turn.");
    await wait(200);
    expect(ann.heard()).toContain("You run out of time.");
    expect(await bob.send("play c:2")).toContain("You play O on c:2:0.");
  });

  test("can forfeit the game, and be set for one game", async () => {
    const { ann, bob, wait } = await parlour();
    await ann.send("play board against bob --time 9s --forfeit", "play c:0");
    expect(bob.heard()).toContain("Each turn may take 9 seconds, and a late one forfeits the game.");
    await wait(60_000);
    await bob.send("accept");
    await wait(9100);
    expect(bob.heard()).toBe(
      "You have 3 seconds left to move, or you lose the game.\nYou run out of time.\nAnn wins on time.",
    );
  });

  test("hands the turn to the computer, and frees the seat of one who never moves", async () => {
    const { ann, wait, match } = await parlour(
      "{ type: tictactoe, size: 5, time-limit: 10s, grace: 30s, level: easy }",
    );
    await ann.send("play against computer");
    await wait(11_000);
    expect(ann.heard()).toContain("The computer plays O");
    await wait(21_000);
    expect(match().result).toMatchObject({ cause: "absence", how: "as Ann stopped playing" });
  });

  test("is not dodged by undoing", async () => {
    const { ann } = await parlour("{ type: tictactoe, time-limit: 10s }");
    await ann.send("play against me", "play c:0");
    for (let n = 0; n < 10; n++) await ann.send("undo", "redo");
    expect(await ann.send("undo")).toContain("No more than 10 moves");
  });
});

describe("a seat is freed", () => {
  test("by resigning, even from another room", async () => {
    const { ann, bob, eve } = await parlour();
    await alternate([ann, bob], [0, 4]);
    expect(await bob.send("south", "resign")).toBe("Ann wins at the board, as you resigned.");
    expect(await eve.send("play c:4")).toContain("You play X on c:1:1.");
  });

  test("at once when a guest leaves, and the guest's scores go too", async () => {
    const { ann, bob, guest, engine } = await parlour();
    await alternate([ann, bob], [0, 4]);
    bob.connection.disconnect();
    await engine.settled();
    expect(ann.heard()).toContain("You win, as Bob left.");
    expect(await (await guest("bob")).send("scores")).toBe("Tic-tac-toe\n  1. Ann: 1 win, 0 draws, 0 losses");
  });

  test("after the grace for someone idle, with a warning", async () => {
    const { ann, bob, wait } = await parlour();
    await alternate([ann, bob], [0, 4]);
    await wait(299_000);
    expect(ann.heard()).toContain("You have 60 seconds left to move, or you lose the game.");
    await wait(2000);
    expect(ann.heard()).toBe("Bob wins, as you stopped playing.");
  });

  test("after the grace for someone away, but not if they come back", async () => {
    const { ann, bob, wait, match } = await parlour("{ type: tictactoe, time-limit: 3600s, grace: 20s }");
    await alternate([ann, bob], [0, 4]);
    for (const line of ["south", "north", "south"]) {
      await bob.send(line);
      await wait(15_000);
    }
    expect(match().result).toBeUndefined();
    await wait(8000);
    expect(match().result).toMatchObject({ winner: 0, how: "as Bob left" });
  });

  test("only after a word to whoever walks away from the board", async () => {
    const { ann, bob, eve } = await parlour();
    await alternate([ann, bob], [0, 4]);
    const notice = "Your game at the board goes on. You give it up if you stay away for 5 minutes.";
    expect(await bob.send("south")).toContain(notice);
    expect(await bob.send("north")).not.toContain(notice);
    expect(await eve.send("south")).not.toContain(notice);
    expect(await bob.send("resign", "south")).not.toContain(notice);
  });

  test("when no opponent comes", async () => {
    const { ann, wait } = await parlour();
    await ann.send("play c:0");
    await wait(301_000);
    expect(ann.heard()).toBe("The game is called off, as no opponent came.");
  });
});

describe("the queue", () => {
  test("gives the next game to whoever has waited longest", async () => {
    const { ann, bob, eve } = await parlour();
    await ann.send("play against me");
    expect(await bob.send("play board")).toContain("You have the next game");
    expect(await eve.send("play board")).toContain("You are number 2");
    await alternate([ann], X_WINS);
    expect(bob.heard()).toContain("The board is free, and is kept for you for 60 seconds.");
    expect(await eve.send("play c:0")).toContain("Bob has been waiting");
    expect(await ann.send("rematch")).toContain("Bob has been waiting");
    expect(await bob.send("play against computer")).toContain("begins");
  });

  test("passes over those who dawdle or leave", async () => {
    const { ann, bob, eve, wait } = await parlour();
    await ann.send("play against me");
    for (const player of [bob, eve]) await player.send("play board");
    await ann.send("resign");
    await wait(61_000);
    expect(eve.heard()).toContain("kept for you");
    await eve.send("south");
    expect(await ann.send("play against me")).toContain("begins");
  });
});
