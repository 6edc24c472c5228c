import { describe, expect, test } from "vitest";
import { CARTRIDGE_BUTTONS } from "../../src/cartridge/about.ts";
import { checkCartridge } from "../../src/cartridge/checking/check.ts";
import { applyInput, loadCartridge, tickRate, viewMatch } from "../../src/index.ts";
import { begin, boardOf, exampleSource, stateOf, typed } from "../support/cartridge.ts";
import { play } from "../support/play.ts";

const scoreOf = ({ game, state }) => game.figures(state, 0).score;

test.each(["starter", "snake", "tetris", "nim"])("%s survives random play", (name) => {
  const cartridge = loadCartridge(exampleSource(name));
  const result = checkCartridge(cartridge, { seed: 1, games: 3, maxSteps: 600 });
  expect(result.failure?.match.outcome.error).toBeUndefined();
  expect(result.endings).toBeGreaterThan(0);
  expect(cartridge.warnings()).toEqual([]);
});

test("in the starter, an apple is caught or ends the game", () => {
  const start = begin(exampleSource("starter"));
  const column = boardOf(start)[0].indexOf("o");
  const under = play(start, ...Array(12).fill("left"), ...Array(column).fill("right"));
  expect(scoreOf(play(under, 14))).toBe(1);
  expect(play(under, column === 0 ? "right" : "left", 14).outcome.reason).toContain("ground");
});

describe("snake", () => {
  const SNAKE = exampleSource("snake");
  const from = (state) => begin(`${SNAKE} (defn init () ${state})`);

  test("keeps two quick turns, and ignores a reversal", () => {
    const match = play(from("list '(5003 5002 5001) east nil 0"), "left", "up", "left", "down", 2);
    expect(stateOf(match)).toBe("((4002 4003 5003) -1 () 0)");
  });

  test("grows on fruit, and may follow its tail but not bite itself", () => {
    const fed = play(from("list '(5003 5002 5001) east nil 5004"), 1);
    expect(scoreOf(fed)).toBe(1);
    expect(play(fed, "up", "left", 2, "down", 1).outcome).toBeNull();
    const longer = from("list '(5004 5003 5002 5001 5000) east nil 0");
    expect(play(longer, "up", "left", 2, "down", 1).outcome.reason).toBe("You bit yourself.");
  });

  test("gives each free cell one number, so the fruit is as likely on any", () => {
    const spots = "(map (lambda (n) (free-spot n 0 9 '(1001 1 0 2002))) '(0 1 2 3 4))";
    const listed = begin(`${SNAKE} (def width 3 height 3 view nil score 0 speed 1)
      (defn outcome (state) false) (defn init () ${spots})`);
    expect(stateOf(listed)).toBe("(2 1000 1002 2000 2001)");
  });

  test("is won by filling the board", () => {
    const last = begin(`${SNAKE} (def width 4 height 1) (defn init () list '(2 1 0) east nil 3)`);
    expect(play(last, 1).outcome).toEqual({ winners: [0], reason: "You filled the board!" });
  });
});

describe("tetris", () => {
  const TETRIS = exampleSource("tetris");
  const withWell = (lines) =>
    begin(`${TETRIS} (defn init () deal shapes
      (append (replicate 16 empty-row) (replicate 4 (cons nil (replicate 9 'red)))) ${lines} 0)`);
  const intoWell = (match) => play(match, "up", ...Array(6).fill("left"), "ok");

  test("names in its help the buttons that every host has, not a keyboard's keys", () => {
    const { summary } = loadCartridge(TETRIS);
    for (const { label } of CARTRIDGE_BUTTONS) expect(summary).toMatch(new RegExp(label, "i"));
  });

  test("turns a piece both ways", () => {
    const rows = (match) =>
      boardOf(match)
        .slice(0, 4)
        .map((row) => row.slice(3, 7));
    expect(rows(play(withWell(0), "up"))).toEqual(Array(4).fill("..#."));
    expect(rows(play(withWell(0), "back"))).toEqual(Array(4).fill(".#.."));
  });

  test("clears four lines for 800, and deals the piece that was shown as next", () => {
    expect(boardOf(withWell(0), { name: "inset-0" })).toEqual(["##..", "##.."]);
    const cleared = intoWell(withWell(0));
    expect(scoreOf(cleared)).toBe(800);
    expect(boardOf(cleared).join("").replaceAll(".", "")).toBe("####::::");
  });

  test("gets faster every ten lines", () => {
    expect(tickRate(intoWell(withWell(6)))).toBe(tickRate(withWell(6)) + 1);
  });

  test("ends when the pile reaches the top", () => {
    expect(play(begin(TETRIS), ...Array(20).fill("ok")).outcome.reason).toContain("top");
  });
});

describe("nim", () => {
  const start = begin(`${exampleSource("nim")} (defn init () '(1 (0 2 1)))`);

  test("is won by whoever takes the last stone", () => {
    const end = play(start, typed("2  2"), typed("3 1", 1));
    expect(end.outcome.winners).toEqual([1]);
    expect(viewMatch(end, 0).panels.at(-1).messages.at(-1)).toBe("Player 2 takes 1 from row 3.");
  });

  test.each([
    ["all", "Type two numbers"],
    ["4 1", "The rows are"],
    ["1 1", "Row 1 is empty."],
    ["2 3", "Take from 1 to 2"],
  ])("refuses %s", (text, reason) => {
    expect(applyInput(start, typed(text)).refused).toContain(reason);
  });
});
