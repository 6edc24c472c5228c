// The cartridges that the arcade lists.
import { describe, expect, test } from "vitest";
import { checkCartridge } from "../../src/cartridge/checking/check.ts";
import { playExamples } from "../../src/cartridge/checking/examples.ts";
import { EXAMPLE_GAMES } from "../../src/examples.ts";
import { viewMatch } from "../../src/index.ts";
import { gestureAt } from "../../src/kernel/gestures.ts";
import { begin, boardOf, exampleSource, typed } from "../support/cartridge.ts";
import { click, play, tap } from "../support/play.ts";
import { sweep } from "../support/sweep.ts";

test.each(EXAMPLE_GAMES)(
  "$id is short, holds to its examples, and survives random play",
  async (listed) => {
    const game = await listed.load();
    expect(game.title).toBe(listed.title);
    expect(game.source.split("\n").length).toBeLessThanOrEqual(300);
    const examples = playExamples(game);
    expect(examples).not.toEqual([]);
    expect(examples.flatMap(({ error }) => error?.message ?? [])).toEqual([]);
    const { failure } = checkCartridge(game, {
      seed: 1,
      games: sweep(3, 12),
      maxSteps: sweep(80, 500),
    });
    expect(failure?.match.outcome.error).toBeUndefined();
    expect(game.warnings()).toEqual([]);
  },
);

test("each of Sokoban's ten levels is won by an example", () => {
  const won = playExamples(begin(exampleSource("sokoban")).game).filter(
    ({ match }) => match.outcome,
  );
  expect(won.map(({ match }) => match.setup.options.level)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});

describe("Mines", () => {
  const SOURCE = exampleSource("mines");
  const withMines = (spots) =>
    begin(`${SOURCE} (defn mine-count () ${spots.length})
      (defn lay-mines (at state) (with state mines (dict ${spots.map((spot) => `${spot} true`).join(" ")})))`);
  const mark = (x, y) => ({ seat: 0, ...gestureAt("second", { x, y }) });

  test("opens the largest field with one click, within its fuel", () => {
    const start = begin(`${SOURCE} (defn mine-count () 1)`, { options: { field: "large" } });
    expect(play(start, click(15, 8)).outcome?.error).toBeUndefined();
  });

  test("opens around a number only once its flags are set, and a wrong flag then loses", () => {
    const opened = play(withMines([1, 3]), click(8, 8));
    expect(boardOf(opened).slice(0, 2)).toEqual(["■■■■1....", "11211...."]);
    expect(play(opened, click(0, 1))).toBe(opened);
    expect(play(opened, mark(1, 0), click(1, 1)).outcome.winners).toEqual([0]);
    expect(boardOf(play(opened, mark(0, 0), click(0, 1)))[0]).toBe("X*■*1....");
  });
});

test("2048 scores what merges, and adds a tile only after a move", () => {
  const tiles = [1, 1, 2, 2].map((rank, x) => `(record name ${x} at ${x} rank ${rank})`).join(" ");
  const start = begin(`${exampleSource("2048")}
    (defn init () (record tiles (list ${tiles}) swallowed nil score 0 dealt 4))`);
  expect(play(start, "up")).toBe(start);
  const slid = play(start, "left");
  expect(boardOf(slid)[0]).toMatch(/^48/);
  expect(boardOf(slid).join("").replaceAll(",", "")).toHaveLength(3);
  expect(slid.game.figures(slid.state, 0).score).toBe(12);
});

test("in Light Cycles, meeting head on is a point for neither", () => {
  const facing = `${exampleSource("cycles")} (defn init ()
    (with (new-round '(0 0)) wait 0 cycles (list (new-cycle 5004 1) (new-cycle 5006 -1))))`;
  const crashed = play(begin(facing), 1);
  expect(viewMatch(crashed, 0).panels[0].texts[0].text).toBe("Both crashed");
  expect(crashed.state.scores).toEqual([0, 0]);
  expect(play(begin(facing), tap("up", 1), 60).state.scores).toEqual([1, 0]);
});

test("in Liar's Dice, nobody sees or hears anything of the others' dice before a call", () => {
  const dealt = (theirs) =>
    begin(
      `${exampleSource("dice")} (defn init () (with (new-round '(2 2) 1) hands '((1 4) ${theirs})))`,
    );
  const seen = (match, viewer) => JSON.stringify([viewMatch(match, viewer), match.sounds]);
  const [one, other] = ["(2 3)", "(4 6)"].map((theirs) => play(dealt(theirs), typed("3 fours")));
  for (const viewer of [0, "spectator"]) expect(seen(one, viewer)).toBe(seen(other, viewer));
  expect(seen(one, 1)).not.toBe(seen(other, 1));
  const verdicts = [one, other].map((match) => play(match, typed("Liar!", 1)).said[0].text);
  expect(verdicts).toEqual([
    expect.stringContaining("2 fours, so Player 1 loses"),
    expect.stringContaining("3 fours, so Player 2 loses"),
  ]);
});
