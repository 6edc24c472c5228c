import { describe, expect, test } from "vitest";
import { isRightMap } from "../../src/games/labyrinth/equivalence.ts";
import { readMaze } from "../../src/games/labyrinth/notation.ts";
import { sizeOf } from "../../src/games/labyrinth/options.ts";
import { cellAt } from "../../src/games/labyrinth/spots.ts";
import { applyInput, labyrinth } from "../../src/index.ts";
import { attempt, CLASSIC, classic, heard, hunt, type } from "../support/labyrinth.ts";
import { play, tap } from "../support/play.ts";

const after = (match, moves) => heard(type(match, ...moves.split(", ")));

describe("classic", () => {
  test.each([
    ["b2", "You chose B2. You start: dry land."],
    ["start at A1, right", "Right: dry land."],
    ["B2, UP, d", "Right: dry land."],
    ["B2, w", "Up: swept down a river."],
    ["D1, go left.", "Left: swept down a river."],
    ["B3, a, right", "Right: a wall."],
    ["A3, d, down, left, a, left", "Left: through pit 1."],
    ["B2, pass", "You pass."],
  ])("%s", (moves, answer) => expect(after(classic(), moves)).toBe(answer));

  test.each([
    ["left", /First choose a cell.*A1 to D3/],
    ["E1", /The cells are A1 to D3/],
    ["hello", /Type a cell to start on/],
    ["B2, C2", /You have started/],
    ["B2, left left", /only one move/],
    ["B2, help", /Type left, right.*submit.*note.*leave/],
    ["B2, constructor", /Type left, right/],
    ["B2, grenade up", /only in a treasure hunt/],
  ])("%s is refused", (moves, reason) => {
    const texts = moves.split(", ");
    expect(attempt(type(classic(), ...texts.slice(0, -1)), texts.at(-1)).refused).toMatch(reason);
  });

  test("turns go in strict order, and only the chooser hears the starting cell", () => {
    const match = classic({ seats: 3 });
    expect(attempt(match, "B2", 1).refused).toBe("It is Player 1's turn.");
    expect(type(match, "B2").said).toEqual([
      { to: 0, text: "You chose B2." },
      {
        to: "all",
        text: "Player 1 starts: dry land.",
        phrase: [{ seat: 0 }, " starts: dry land."],
      },
    ]);
    const started = type(match, "B2", "pass", "C3", "left");
    for (const text of ["left", "pass", CLASSIC]) {
      expect(attempt(started, text, 2).refused).toBe("It is Player 2's turn.");
    }
  });

  test("those who leave are passed over, at any stage, until nobody is left", () => {
    const match = type(attempt(classic({ seats: 3 }), "leave", 1), "B2");
    expect(match.state.turn).toBe(2);
    expect(attempt(match, "pass", 1).refused).toMatch(/out of this game/);
    expect(type(match, "leave", "left").outcome).toBeNull();
    expect(type(match, "leave", "leave").outcome).toMatchObject({ winners: [] });
  });

  test("with company, each player is reminded of their own answers", () => {
    const match = type(classic({ seats: 2 }), "B3", "B2", "s", "d", "a", "d", "w", "d", "a");
    expect(JSON.stringify(labyrinth.view(match.state, 0))).toContain('"Lately: s# a1 w+ a~"');
  });

  test("random starts are announced, and need no choice", () => {
    const match = classic({ seats: 2, start: "random" });
    expect(heard(match)).toMatch(/Player 1 starts: .*Player 2 starts: /);
    expect(heard(type(match, "left"))).toMatch(/^Player 1 goes left/);
  });
});

describe("submitting", () => {
  const wins = (match, map) => type(match, `submit ${map}`).outcome !== null;
  const started = type(classic(), "B2");

  test.each([
    CLASSIC,
    "MAP: > > O .\r\n. . . 1\r\n1 . . .",
    "submit >>o. ...1 1...",
    "submit >>o....11...",
    "submit ```\n|→→0_|\n|…1|\n|1,-,+,?|\n```",
  ])("%j wins", (text) => {
    expect(type(started, text).outcome).toEqual({
      winners: [0],
      reason: "You mapped the labyrinth in 1 turn.",
    });
  });

  test.each([
    [">>o./...1", "has 2 rows, but needs 3 rows of 4"],
    [">>o./..1/1....", "Row 2 has 3 cells, but needs 4"],
    [">>o....11..", "has 11 cells"],
    [">>o./..k1/1...", '"k" is not a mark'],
    [">>../...1/1...", "B1 flows into C1, which is no river"],
    ["<>o./...1/1...", "A1 flows off the map"],
    ["><o./...1/1...", "flows in a circle"],
    [">>o./..../1...", "Pit 1 has 1 end (A3)"],
    [">>o./...2/2...", "no pit 2"],
    [">>o./..../....", "Pit 1 is missing"],
    ["..../...1/1...", "rivers are missing"],
  ])("%s is refused: %s", (map, reason) => {
    expect(attempt(started, `submit ${map}`).refused).toContain(reason);
  });

  test("a river's course cannot be felt, but its cells and its mouth can", () => {
    const match = type(classic({ material: "v<../>o../....", pits: 0, riverLength: 4 }), "D3");
    expect(wins(match, ">v../>o../....")).toBe(true);
    expect(wins(match, "v<../o<../....")).toBe(false);
    expect(wins(match, "v.../>o../....")).toBe(false);
  });

  test("a cell that no move can enter may hold anything", () => {
    const match = type(classic({ material: ">v../>v../.o..", pits: 0 }), "D3");
    expect(wins(match, ".v../>v../.o..")).toBe(true);
  });

  test("pits' numbers are heard, so they count", () => {
    const match = type(classic({ material: "1..2/..../2..1", rivers: 0, pits: 2 }), "B2");
    expect(wins(match, "2..1/..../1..2")).toBe(false);
  });

  test("a chosen start must answer as it did; where the start is unknown, any will do", () => {
    // A1 can be started on, but never entered.
    const options = { material: ">v../>v../.o..", pits: 0 };
    const dryCorner = ".v../>v../.o..";
    expect(wins(type(classic(options), "A1"), dryCorner)).toBe(false);
    const [real, guess] = [options.material, dryCorner].map((map) => readMaze(map, sizeOf("4x3")));
    expect(isRightMap(real, guess, cellAt(0, 0), false)).toBe(true);
  });

  test("a reflected or turned map is wrong even for someone who does not know their start", () => {
    const lost = classic({ start: "random" });
    expect(wins(lost, CLASSIC)).toBe(true);
    for (const map of [".o<</1.../...1", "1.../...1/>>o.", "...1/1.../.o<<"]) {
      expect(wins(lost, map)).toBe(false);
    }
  });

  test("a wrong map costs the turn and tells nothing more, and the third puts a player out", () => {
    const wrong = ">o../...1/1...";
    const once = type(classic({ seats: 2 }), "B2", "B2", wrong);
    expect([heard(once), once.state.turn]).toEqual([
      "Player 1 submits a map: wrong. 2 tries left.",
      1,
    ]);
    const out = type(once, "pass", wrong, "pass", wrong);
    expect(heard(out)).toMatch(/Player 1 is out/);
    expect(type(out, "pass", CLASSIC).outcome.winners).toEqual([1]);
    expect(labyrinth.figures(type(started, wrong, CLASSIC).state, 0).score).toBe(948);
  });
});

describe("treasure hunt", () => {
  test.each([
    ["A2, down", "Down: a wall."],
    ["A2, right", "Right: dry land."],
    ["B2, left", "Left: the arsenal. You have three grenades."],
    ["A2, g s, s", "Down: dry land. You pick up a treasure."],
    ["A2, grenade down down", "You throw a grenade down. Down: dry land. You pick up a treasure."],
    ["A2, down then grenade down", "Down: a wall. You throw a grenade down."],
    ["A2, g a a", "You throw a grenade left. Left: a wall."],
    [
      "C1, g w g w g w, s g d",
      "Down: the arsenal. You have three grenades. You throw a grenade right.",
    ],
    ["C1, g w g w g w, d g d", "Right: a wall. You have no grenade to throw right."],
    ["C1, up", "Up: an exit. You come back in, empty-handed."],
    ["C3, a, a", "Left: dry land. Another treasure lies here."],
    ["C3, w, w, w", "Up: an exit. The treasure crumbles: it was a fake. You come back in."],
    ["A3, d, d, w, w, w", "Up: an exit. The treasure is real!"],
  ])("%s", (moves, answer) => expect(after(hunt(), moves)).toBe(answer));

  test("grenades run out, and no map can be submitted", () => {
    const match = type(hunt(), "C1", "g w g w");
    expect(attempt(match, "g a g d").refused).toBe("You have only 1 grenade.");
    expect(attempt(match, "submit").refused).toMatch(/Carry the treasure out/);
  });

  test("a player who leaves drops the treasure for another to win with", () => {
    const match = type(hunt({ seats: 2 }), "A3", "C2", "d", "pass", "d", "pass", "w", "w", "leave");
    expect(heard(match)).toBe("Player 1 leaves the game, dropping a treasure.");
    expect(type(match, "s", "w", "w").outcome.winners).toEqual([1]);
  });

  test("it is a draw after as many quiet rounds as there are cells", () => {
    const rounds = (count) => new Array(2 * count).fill("pass");
    const almost = type(hunt({ seats: 2 }), "C1", "C1", ...rounds(8));
    expect(almost.outcome).toBeNull();
    expect(type(almost, ...rounds(1)).outcome.reason).toMatch(/A draw/);
    expect(type(almost, "left", "pass", ...rounds(8)).outcome).toBeNull();
  });

  test("keys aim grenades, which go with the next move", () => {
    const aimed = play(hunt(), "down", "mark", "grenade", "down");
    expect(heard(play(aimed, "down"))).toMatch(/grenade down. Down: dry land/);
    expect(heard(play(aimed, "pass"))).toBe("You throw a grenade down.");
    expect(heard(play(aimed, "grenade", "grenade", "down"))).toBe("Down: a wall.");
  });
});

describe("the notepad", () => {
  const at = (phase, x, y) => ({ seat: 0, kind: "point", phase, x, y });
  const click = (x, y) => [at("down", x, y), at("up", x, y)];
  const times = (count, ...steps) => new Array(count).fill(steps).flat();
  const isWonAtOnce = (match) => match.outcome?.reason.endsWith("in 1 turn.");

  test("is drawn by keys and submitted by one", () => {
    const river = ["mark", "river", "pen-right", "right", "mark"];
    const pits = ["pen-right", "pen-down", ...times(4, "mark"), "pen-down"];
    const other = [...times(3, "pen-left"), ...times(4, "mark")];
    expect(isWonAtOnce(play(classic(), ...river, ...pits, ...other, "submit"))).toBe(true);
  });

  test("is drawn by pointer, which also chooses the start", () => {
    const river = [at("down", 1, 1), ...[2, 5].map((x) => at("drag", x, 1)), at("up", 5, 1)];
    const pits = times(4, ...click(7, 3), ...click(1, 5));
    expect(isWonAtOnce(play(classic(), ...click(3, 3), ...river, ...pits, "submit"))).toBe(true);
  });

  test("is written by text, and its spare columns are not submitted", () => {
    const match = type(classic(), "B2", "note a1 > b1 > c1 o", "note D2 1, A3 1, J1 ~, B3 ~");
    expect(attempt(match, "submit").refused).toBe("Which way does the river at B3 flow?");
    expect(isWonAtOnce(type(match, "note b3 x", "submit"))).toBe(true);
    expect(attempt(match, "note b3 12").refused).toMatch(/Write note B3/);
  });

  test("is each seat's own, and can be edited out of turn", () => {
    const match = hunt({ seats: 2 });
    const edited = applyInput(attempt(match, "note B2 left", 1), tap("mark", 1));
    expect(labyrinth.view(edited.state, 1)).not.toEqual(labyrinth.view(match.state, 1));
    for (const viewer of [0, "spectator"]) {
      expect(labyrinth.view(edited.state, viewer)).toEqual(labyrinth.view(match.state, viewer));
    }
  });
});
