import { describe, expect, test } from "vitest";
import { bind, boundTo, buttonsWithoutKeys, checkKeySettings } from "../../src/arcade/bindings.ts";
import * as playback from "../../src/arcade/playback.ts";
import { placeOf, ranked } from "../../src/arcade/scores.ts";
import { recordMatch, snake, startMatch } from "../../src/index.ts";
import { play } from "../support/play.ts";

describe("bindings", () => {
  const meaning = (settings, key) => boundTo(bind(snake.controls.buttons, "snake", settings), key);

  test("a user's keys replace the defaults, and are taken from whatever had them", () => {
    const settings = { snake: { up: ["i"], left: ["j"], right: ["p"] } };
    const meanings = ["i", "w", "j", "s", "p", "escape"].map((key) => meaning(settings, key));
    expect(meanings).toEqual(["up", undefined, "left", "down", "right", "pause"]);
  });

  test("a game's section beats the one for all", () => {
    const settings = { all: { pause: ["x"], quit: ["z"] }, snake: { up: ["x"] } };
    expect([meaning(settings, "x"), meaning(settings, "z")]).toEqual(["up", "quit"]);
  });

  test.each([
    [{ snek: {} }, /"snek" is not snake/],
    [{ snake: { jump: ["x"] } }, /keys.snake: "jump" is not up, down/],
    [{ snake: { up: ["x"], down: ["x"] } }, /"x" is on both up and down/],
  ])("a slip is named: %j", (settings, message) => {
    expect(() => checkKeySettings(settings, [snake])).toThrow(message);
  });

  test("a button that has lost its last key is named, unless that was asked for", () => {
    expect(buttonsWithoutKeys({ snake: { up: ["q"] } }, [snake])).toEqual(["snake.quit"]);
    expect(buttonsWithoutKeys({ snake: { up: ["q"], quit: [] } }, [snake])).toEqual([]);
  });
});

describe("playback", () => {
  const matches = [startMatch(snake, { seed: 3 })];
  for (let tick = 0; tick < 200; tick++) {
    matches.push(play(matches.at(-1), tick % 14 < 7 ? "up" : "right", 1));
  }
  const opened = playback.openPlayback(snake, recordMatch(matches.at(-1)));

  test("seeking to any moment shows the game as it was", () => {
    for (const { seconds, state } of matches) {
      expect(playback.seek(opened, seconds).now.match.state).toEqual(state);
    }
  });

  test("stepping back undoes a step, across snapshots too", () => {
    let shown = playback.seek(opened, Infinity);
    for (const { state } of matches.toReversed()) {
      expect(shown.now.match.state).toEqual(state);
      shown = playback.stepBack(shown);
    }
  });

  test("speed multiplies the game's own rate, and the end stands still until played again", () => {
    expect(playback.playbackRate(playback.changeSpeed(opened, 2))).toBe(32);
    const end = playback.seek(opened, Infinity);
    expect(playback.playbackRate(end)).toBeNull();
    expect(playback.togglePause(end).now.match.ticks).toBe(0);
  });
});

describe("scores", () => {
  const result = (score, seconds = 1, by = "score", date = "2026") => ({
    ...{ table: "t", by, seconds, date },
    figures: { score },
  });

  test("rank by score and then by time, or by time alone", () => {
    const seconds = (results) => ranked(results, "t").map((each) => each.seconds);
    expect(seconds([result(5, 1), result(9, 3), result(9, 2)])).toEqual([2, 3, 1]);
    expect(seconds([result(9, 3, "time"), result(5, 1, "time")])).toEqual([1, 3]);
  });

  test("once a level is ranked in another way, its earlier results stand in nobody's way", () => {
    const earlier = Array.from({ length: 10 }, () => result(50, 1, "score", "2025"));
    const later = result(0, 9, "time");
    expect(placeOf(later, earlier)).toBe(1);
    expect(ranked([...earlier, later], "t")[0]).toBe(later);
  });

  test("a tie does not take a place, and the eleventh is out", () => {
    const ten = Array.from({ length: 10 }, (_, index) => result(10 + index));
    expect([20, 19, 11, 10].map((score) => placeOf(result(score), ten))).toEqual([1, 2, 10, null]);
  });
});
