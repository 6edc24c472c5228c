import { describe, expect, test } from "vitest";
import { fewestPresses } from "../../src/games/tetris/finesse.ts";
import { shapeOf } from "../../src/games/tetris/pieces.ts";
import { startMatch, tetris, tickMatch } from "../../src/index.ts";
import { soundsBetween } from "../../src/kernel/sound.ts";
import { hold, letGo, play, tap } from "../support/play.ts";
import { position, shown } from "../support/tetris.ts";

const figure = (match, name) =>
  shown(match, "figures").values.find(({ label }) => label === name).value;
const keyed = (...buttons) =>
  buttons.flatMap((button) =>
    /left|right/.test(button) ? [hold(button), letGo(button)] : hold(button),
  );
const waited = (match, ticks) =>
  Array.from({ length: ticks }).reduce((now) => tickMatch(now), match);
const FOUR_ROWS = "#######... #########. #########. #########. #########.";

describe("finesse", () => {
  test.each([
    ["O", 0, "122101221"],
    ["T", 0, "12101221"],
    ["T", 1, "223212332"],
    ["T", 2, "34323443"],
    ["I", 0, "1210121"],
    ["I", 1, "2222112222"],
    ["S", 1, "222112322"],
    ["S", 3, "222112322"],
    ["Z", 2, "12101221"],
  ])("%s, turned %i times, needs these presses for each column", (kind, rotation, expected) => {
    const margin = Math.min(...shapeOf({ kind, rotation }).map(([x]) => x));
    const presses = [...expected].map((_, x) =>
      fewestPresses({ kind, rotation, x: x - margin, y: 0 }, true),
    );
    expect(presses.join("")).toBe(expected);
  });

  test.each([
    ["three taps where a slide would do", keyed("left", "left", "left"), "2"],
    ["a step there and back", keyed("left", "right"), "2"],
    ["three turns for one", keyed("clockwise", "clockwise", "clockwise"), "2"],
    ["a half turn, which saves a press", keyed("half"), "0"],
    ["presses before a hold", keyed("left", "right", "hold"), "0"],
    ["a soft drop, which excuses nothing", keyed("left", "right", "soft"), "2"],
    ["taps on keys that cannot be held", [tap("left"), tap("left"), tap("left")], "0"],
  ])("%s", (_, inputs, faults) => {
    expect(figure(play(position("", "TT"), ...inputs, tap("hard")), "Finesse")).toBe(faults);
  });

  test("a slide to the wall is one press", () => {
    const slid = waited(play(position("", "T"), hold("left")), 30);
    const match = play(slid, letGo("left"), hold("hard"));
    expect([figure(match, "Finesse"), figure(match, "KPP")]).toEqual(["0", "2.00"]);
  });

  test("a tuck is not judged", () => {
    const start = position("####...... #......... #.........", "O", { softDrop: 0 });
    const match = play(start, ...keyed("soft", "left", "left", "left", "left", "hard"));
    expect(match.state.players[0].matrix[0]).toBe("#OO.......");
    expect(figure(match, "Finesse")).toBe("0");
  });
});

describe("a clear of four rows after six seconds", () => {
  const ready = waited(
    play(position(FOUR_ROWS, "II"), tap("clockwise"), ...Array(4).fill(tap("right"))),
    360,
  );
  const cleared = play(ready, tap("hard"));
  const bursting = (match) =>
    shown(match, "well").cells.flatMap((cell, index) =>
      cell.layers ? 20 - Math.floor(index / 10) : [],
    );

  test("attacks with 40 rows a minute, also without a rival", () => {
    expect([figure(cleared, "APM"), figure(cleared, "KPP")]).toEqual(["40.0", "6.00"]);
  });

  test("is shown on those rows for a moment", () => {
    expect(bursting(cleared)).toEqual([3, 2, 1, 0].flatMap((row) => Array(10).fill(row)));
    expect(bursting(waited(cleared, 14)).length).toBeLessThan(40);
    expect(bursting(waited(cleared, 20))).toEqual([]);
  });

  test("is heard as a drop and five notes", () => {
    const [drop, { tune }] = soundsBetween(ready.sounds, cleared.sounds);
    expect([drop.effect, tune.notes.length]).toEqual(["drop", 5]);
  });

  test("is forgotten when it is undone", () => {
    const undone = play(cleared, tap("undo"));
    expect([figure(undone, "APM"), figure(undone, "KPP")]).toEqual(["0.00", "0.00"]);
  });
});

test("the rival's moves are silent, and a top-out is heard", () => {
  const match = startMatch(tetris, { seed: 1, seats: 2, options: { mode: "versus" } });
  expect(play(match, tap("left", 1), tap("hard", 1)).sounds).toBeUndefined();
  let lost = match;
  while (!lost.outcome) lost = play(lost, tap("hard"));
  expect(lost.sounds.latest.at(-1)).toEqual({ effect: "lose" });
});
