import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { act, forfeit, timeOut } from "../../../../src/features/games/model/match/cycle.js";
import {
  actionsOf,
  positionAfter,
  timeoutsInARow,
} from "../../../../src/features/games/model/match/history.js";
import { isMove, objectionTo, possibleActions } from "../../../../src/features/games/model/match/possible.js";
import { ann, arranged, bob, eve, table } from "./helpers.js";

const builder = { ...eve, mayForce: true };
const controls = ({ rules, match }, actor) =>
  possibleActions(rules, match, actor).filter((each) => !isMove(each));
const objection = ({ rules, match }, actor, cell) =>
  objectionTo(rules, match, actor, { kind: "play", cells: [cell] });

describe("the action cycle", () => {
  test("seats the first two to move, and checks everyone centrally", () => {
    const game = table({ type: "tictactoe" }, [null, null]);
    expect(game.act(ann, "c:1:1")).toEqual(["seated", "moved", "turn"]);
    expect(objection(game, ann, 0)).toBe("out-of-turn");
    game.act(bob, "c:0:0");
    expect([objection(game, eve, 1), objection(game, bob, 1)]).toEqual(["spectator", "out-of-turn"]);
    expect([objection(game, ann, 4), objection(game, ann, 9)]).toEqual(["no-such-move", "no-such-move"]);
    expect(() => game.act(eve, "c:2:2")).toThrow("spectator");
    game.play("c:1:0", "c:0:1", "c:1:2");
    expect(game.match.result).toMatchObject({ winner: 0, how: "with column:1", cause: "rules" });
    expect([objection(game, bob, 8), controls(game, ann)]).toEqual(["over", []]);
  });

  test("runs a forced pass at once, and undoes it with the move that caused it", () => {
    const from = (rules) => arranged(rules, { X: "c:0:0 c:0:7", O: "c:1:0 c:1:7" });
    const game = table({ type: "reversi" }, [ann, bob], from);
    expect(game.act(ann, "c:2:0")).toEqual(["moved", "moved", "turn"]);
    expect(game.events[1].action).toMatchObject({ kind: "pass", side: 1, automatic: true });
    expect(game.act(ann, "undo")).toEqual(["undone", "turn"]);
    expect(game.match.position).toEqual(from(game.rules));
  });

  test("asks for a capture in a nested turn", () => {
    const game = table({ type: "morris" });
    game.play("c:0:0", "c:0:6", "c:3:0", "c:3:6", "c:6:0");
    expect(game.events.at(-1)).toEqual({ type: "turn", side: 0 });
    game.act(ann, "c:3:6");
    expect(game.match.turns[4]).toMatchObject({
      side: 0,
      actions: [{ what: "c:6:0", note: "closing mill:0" }],
      nested: [{ side: 0, actions: [{ kind: "capture", what: "c:3:6" }] }],
    });
    expect(game.match.position.side).toBe(1);
  });

  test("a turn holds actions from the other player, each with an id and a time", () => {
    const game = table();
    game.act(ann, "draw");
    expect([controls(game, ann), controls(game, bob)]).toEqual([["resign"], ["accept", "decline", "resign"]]);
    expect(game.act(bob, "accept")).toEqual(["accepted", "ended"]);
    expect(game.match.turns).toMatchObject([
      {
        id: 1,
        at: 1000,
        side: 0,
        actions: [
          { id: 2, at: 1001, side: 0 },
          { id: 3, at: 1002, side: 1 },
        ],
      },
    ]);
    expect(game.match.result).toEqual({ how: "by agreement", cause: "agreement", at: 1002 });
  });
});

describe("undo", () => {
  test("of your own last move is free, and redo lasts until the next move", () => {
    const game = table();
    game.play("c:0:0", "c:1:1");
    game.act(bob, "undo");
    game.act(ann, "undo");
    expect(controls(game, bob)).not.toContain("redo");
    game.act(ann, "redo");
    expect(game.match.position.cells).toBe("X........");
    game.play("c:2:2");
    expect([...controls(game, ann), ...controls(game, bob)]).not.toContain("redo");
  });

  test("past your opponent's move needs their consent, or force", () => {
    const game = table();
    game.play("c:0:0", "c:1:1");
    expect(game.act(ann, "undo")).toEqual(["offered"]);
    game.act(bob, "decline");
    expect(game.match.position.cells).toBe("X...O....");
    game.act(ann, "undo");
    expect(game.act(bob, "accept")).toEqual(["accepted", "undone", "turn"]);
    expect(game.match.position.cells).toBe(".........");
    game.act(ann, "redo");
    expect([controls(game, eve), controls(game, builder)]).toEqual([[], ["force-undo"]]);
    game.act(builder, "force-undo");
    expect(game.match.position.cells).toBe("X........");
  });

  test("repeated for ever does not swell the match", () => {
    const game = table();
    game.play("c:0:0");
    for (let n = 0; n < 200; n++) for (const control of ["undo", "redo"]) game.act(ann, control);
    expect(JSON.stringify(game.match).length).toBeLessThan(1500);
  });
});

test("a late turn is passed or forfeits, and leaving an unopposed game decides nothing", () => {
  const lenient = table();
  expect(lenient.keep(timeOut(lenient.rules, lenient.match, 5))).toEqual(["timed-out", "turn"]);
  lenient.play("c:0:0");
  lenient.keep(timeOut(lenient.rules, lenient.match, 6));
  expect([0, 1].map((side) => timeoutsInARow(lenient.match, side))).toEqual([2, 0]);
  const strict = table({ type: "tictactoe", onTimeout: "forfeit" });
  strict.play("c:0:0");
  expect(timeOut(strict.rules, strict.match, 5).match.result).toMatchObject({ winner: 0, cause: "timeout" });
  const alone = table({ type: "tictactoe" }, [ann, ann]);
  alone.play("c:0:0");
  expect(forfeit(alone.rules, alone.match, 0, "as Ann left", 5).match.result).toEqual({
    how: "as Ann left",
    cause: "abandoned",
    at: 5,
  });
});

test.each(["tictactoe", "connect-four", "reversi", "morris"])(
  "any play of %s keeps a true history",
  (type) => {
    const picks = fc.array(fc.tuple(fc.constantFrom(ann, bob, builder), fc.nat()), {
      minLength: 150,
      maxLength: 200,
    });
    const property = fc.property(picks, (steps) => {
      const game = table({ type, size: type === "reversi" ? 4 : undefined });
      const seen = [game.match.position];
      for (const [actor, pick] of steps) {
        const ending = (choice) =>
          choice === "resign" || choice === "draw" || (choice === "force-undo" && pick % 5);
        const choices = possibleActions(game.rules, game.match, actor).filter((choice) => !ending(choice));
        if (!choices.length) continue;
        const choice = choices[pick % choices.length];
        game.keep(act(game.rules, game.match, actor, choice, 0));
        const { position, turns } = game.match;
        if (position.nested) continue;
        if (isMove(choice))
          seen.length = Math.min(
            seen.length,
            position.turn - game.events.filter(({ action }) => action?.kind === "pass").length,
          );
        seen[position.turn] ??= position;
        seen.slice(0, position.turn + 1).forEach((was, count) => {
          expect(positionAfter(game.match, count).cells).toBe(was.cells);
        });
        const ids = turns.flatMap((turn) => [turn, ...actionsOf(turn)]).map(({ id }) => id);
        expect(new Set(ids).size).toBe(ids.length);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 8 });
  },
);
