// Undo, levels and the pointer, as every screen has them.
import { describe, expect, test } from "vitest";
import { Controller } from "../../src/arcade/controller.ts";
import { mostAtKeyboard } from "../../src/arcade/keyboard.ts";
import { describeBest, levelRows, levelToPlay } from "../../src/arcade/levels.ts";
import { LocalMatch } from "../../src/arcade/local-match.ts";
import { savesIn } from "../../src/arcade/saves.ts";
import { loadCartridge, readReplay, verifyReplay, writeReplay } from "../../src/index.ts";
import { act, moveComputers, startRun, undo } from "../../src/runner/runner.ts";
import { matchFor, rematch } from "../../src/runner/seating.ts";
import { BARE_2, exampleSource, stateOf } from "../support/cartridge.ts";
import { counting } from "../support/games.ts";
import { openStorage } from "../support/storage.ts";

const WALK = `(edition 2) (def title "Walk" controls '(left right))
  (def levels (list (level "Near" "x@.g") (level "Far" "x@..g")))
  (defn init () (car (spots-of "@")))
  (defn on-key (at key) (play 'step) (+ at (direction key)))
  (defn view (at) (discs 'red at))
  (defn outcome (at) (cond (elem at (spots-of "g")) (win "") (elem at (spots-of "x")) (lose "") false))`;

function open(source, { storage = openStorage().storage, people = 1, match, save } = {}) {
  const link = new LocalMatch({
    match: match ?? matchFor(loadCartridge(source), people, {}, 1),
    save,
    storage,
    next: (last, changes) => rematch(last, 2, last.game, changes),
  });
  const controller = new Controller(link);
  const tap = (keys) =>
    keys.split(" ").map((key) => controller.keyDown({ key, holder: null, isRepeat: false }));
  return { controller, link, storage, tap, state: () => stateOf(link.match) };
}

const progress = (rows) => rows.map(({ best }) => best && describeBest(best));

describe("undo", () => {
  test("takes moves out of the state, the count and the replay, and then stops", () => {
    const { link, tap, state } = open(WALK);
    tap("right left u");
    expect([state(), link.replay().inputs.length, link.replay().ending.figures.moves]).toEqual([
      "2",
      1,
      1,
    ]);
    tap("z backspace");
    expect([state(), link.status.canUndo]).toEqual(["1", false]);
    expect(link.frame(0).panels[0].cells[1].shape).toBe("disc");
  });

  test("takes back a loss, but not a win", () => {
    const { link, tap } = open(WALK);
    tap("left u");
    expect([link.status.outcome, link.standing]).toEqual([null, null]);
    tap("right right u");
    expect(link.status.outcome.winners).toEqual([0]);
  });

  test("reaches back to the start of a game that was saved and continued", () => {
    const first = open(WALK);
    first.tap("right left right q");
    const [{ replay, save }] = savesIn(first.storage);
    const { tap, state } = open(WALK, { match: verifyReplay(loadCartridge(WALK), replay), save });
    tap("enter u u u");
    expect(state()).toBe("1");
  });

  test("brings back a level that was restarted, which keeps its save meanwhile", () => {
    const { link, storage, tap, state } = open(WALK);
    tap("right r r");
    expect([state(), link.status.isPaused, storage.saves().length]).toEqual(["1", false, 1]);
    tap("u");
    expect(state()).toBe("2");
    tap("right");
    expect(storage.saves()).toEqual([]);
  });

  test("leaves a game only its better ending in the table", () => {
    const { storage, tap } = open(`${BARE_2}(def undo true) (defn score (n) n)
      (defn on-key (n key) (+ n (cond (eq? key 'up) 5 (eq? key 'down) 9 7))) (defn outcome (n) (> n 0))`);
    const scores = () => storage.results("cartridge").map(({ figures }) => figures.score);
    tap("up u down");
    expect(scores()).toEqual([9]);
    tap("u left");
    expect(scores()).toEqual([9]);
  });

  test("takes back the computer's answer too", () => {
    const start = startRun(matchFor({ ...counting, canUndo: true }, 1, {}, 1));
    const { run } = moveComputers(act(start, 0, { kind: "text", text: "1" }).run);
    expect([run.match.state.total, undo(run).match.state.total]).toEqual([3, 0]);
    expect(undo(startRun(matchFor(counting, 1, {}, 1))).refused).toBe("This game has no undo.");
  });

  test("does not play the sounds of the earlier move again", () => {
    const { link, tap } = open(WALK);
    tap("right left");
    expect(link.takeSounds()).toHaveLength(2);
    tap("u");
    expect(link.takeSounds()).toEqual([]);
    tap("left");
    expect(link.takeSounds()).toEqual([{ effect: "step" }]);
  });
});

describe("levels", () => {
  test("follow each other, and each keeps its fewest moves", () => {
    const { controller, link, storage, tap } = open(WALK);
    tap("right left right right");
    expect(progress(link.levels)).toEqual(["4 moves", undefined]);
    expect(levelToPlay(link.levels)).toBe(2);
    tap("enter");
    expect(link.info.level).toEqual({ number: 2, count: 2, name: "Far" });
    for (const moves of ["right right", "right left right right"]) {
      controller.playLevel(1);
      tap(moves);
      expect(progress(link.levels)).toEqual(["2 moves", undefined]);
    }
    expect(storage.results("cartridge")).toHaveLength(1);
  });

  test("a lost one is tried again, and is no progress", () => {
    const { link, tap } = open(WALK);
    expect(tap("left enter v").at(-1)).toBe("levels");
    expect([link.info.level.number, ...progress(link.levels)]).toEqual([1, undefined, undefined]);
  });

  test("an edit to one does not wipe the progress in the others", () => {
    const { storage, tap } = open(WALK);
    tap("right right enter right right right");
    const edited = loadCartridge(WALK.replace("x@.g", "x@g"));
    expect(progress(levelRows(storage, edited))).toEqual([undefined, "3 moves"]);
  });
});

describe("a pointer", () => {
  const POINTING = `${BARE_2}(def undo true) (defn init () nil)
    (defn on-click (log at) (append log (list 'click at)))
    (defn on-right-click (log at) (append log (list 'second at)))
    (defn on-drag (log at from) (append log (list 'drag from at)))
    (defn on-drop (log at from) (append log (list 'drop from at)))`;
  const stroke = (controller, ...cells) => {
    controller.point("down", cells[0], 0);
    for (const x of cells) controller.point("drag", x, 0);
    controller.point("up", cells.at(-1), 0);
  };

  test("clicks where it does not leave its cell, and otherwise drags and drops", () => {
    const { controller, link, tap, state } = open(POINTING);
    stroke(controller, 1);
    stroke(controller, 1, 2, 2, 1);
    controller.pointSecond(3, 2);
    expect(state()).toBe("(click 1 drag 1 2 drag 1 1 drop 1 1 second 2003)");
    const file = writeReplay(link.replay());
    expect(file).toContain('"version": 2');
    expect(verifyReplay(link.match.game, readReplay(file)).state).toEqual(link.match.state);
    tap("u u");
    expect(state()).toBe("(click 1)");
  });

  test("does not click after a long press, a pause, or a slide off its cell", () => {
    const { controller, state } = open(POINTING.replace(/\(defn on-dr.*/gs, ""));
    stroke(controller, 1, 2);
    for (const interrupt of [() => controller.pointSecond(0, 0), () => controller.pause()]) {
      controller.point("down", 0, 0);
      interrupt();
      controller.resume();
      controller.point("up", 0, 0);
    }
    expect(state()).toBe("(second 0)");
  });

  test("has a cursor that stands in for it, which keys show and a pointer hides", () => {
    const { controller, tap, state } = open(POINTING);
    const cursor = () => controller.frame.panels[0].cursor;
    tap("space");
    expect([state(), cursor()]).toEqual(["()", 6]);
    tap("right right up enter f g down g");
    expect([state(), cursor()]).toEqual(["(click 3 second 3 drag 3 1003 drop 3 1003)", 7]);
    stroke(controller, 0);
    expect(cursor()).toBeUndefined();
  });
});

describe("keys", () => {
  const HELD = `${BARE_2}(def players '(1 4) speed 20 controls (list (button 'go "Go" '("a" "g" "l"))))
    (defn init () nil) (defn on-tick (log) log)
    (defn on-key (log key player) (cons player log)) (defn on-release (log key player) (cons (- 0 player) log))`;

  test("are each player's own, for as many as have some", () => {
    expect(mostAtKeyboard(loadCartridge(HELD))).toBe(3);
    const { tap, state } = open(HELD, { people: 3 });
    tap("l a g");
    expect(state()).toBe("(2 1 3)");
  });

  test("that cannot be seen to come up are held for as long as they repeat", () => {
    const { controller, tap, state } = open(HELD);
    for (let tick = 0; tick < 10; tick++) {
      tap("a");
      controller.tick();
    }
    expect(state()).toBe("(1)");
    for (let tick = 0; tick < 3; tick++) controller.tick();
    expect(state()).toBe("(-1 1)");
  });
});

describe("a hint", () => {
  function hinted(screen) {
    screen.tap("i");
    while (screen.link.hint.result === "thinking") screen.controller.tick();
    return screen.link.hint.text;
  }

  test("names the next move, makes it when asked again, and marks the result", () => {
    const screen = open(WALK);
    expect(hinted(screen)).toBe("Hint: Right. A win is 2 moves away.");
    screen.tap("i");
    expect([screen.state(), screen.link.hint.text]).toEqual([
      "2",
      "Hint: Right. A win is 1 move away.",
    ]);
    screen.tap("u");
    expect(screen.link.hint).toBeUndefined();
    screen.tap("r right right");
    expect(progress(screen.link.levels)[0]).toBe("2 moves, hinted");
    screen.controller.playLevel(1);
    screen.tap("right left right right");
    expect(progress(screen.link.levels)[0]).toBe("4 moves");
  });

  test("stays with a game that is saved", () => {
    const screen = open(WALK);
    screen.tap("right");
    hinted(screen);
    screen.tap("q");
    expect([...savesIn(screen.storage)][0].replay.isHinted).toBe(true);
  });

  test("says when a position can no longer be won, which marks nothing", () => {
    const screen = open(`${WALK} (defn on-key (at key) (if (eq? key 'left) 9 (min (+ at 1) 9)))`);
    screen.tap("left");
    expect(hinted(screen)).toBe("This can no longer be won. Undo, or restart.");
    expect(screen.link.match.isHinted).toBeFalsy();
  });

  test.each(["(def secrets true)", "(def hints false)", "(defn on-tick (at) at)"])(
    "is not offered with %s",
    (code) => {
      const { link, tap } = open(`${WALK} ${code}`);
      expect([tap("i"), link.hint]).toEqual([["none"], undefined]);
    },
  );
});

test("a computer thinks between ticks, forgets its thought at an undo, and may have the first seat", () => {
  const { controller, link, tap } = open(exampleSource("four"), {
    people: ["computer:easy", "me"],
  });
  const seats = () => link.replay().inputs.map(({ input }) => input.seat);
  const wait = () => {
    let ticks = 0;
    for (; link.status.turn === 0; ticks++) controller.tick();
    return ticks;
  };
  tap("1");
  expect(controller.complaint).toContain("Computer's turn");
  expect(wait()).toBeGreaterThan(5);
  tap("1");
  controller.tick();
  tap("u");
  controller.tick();
  expect(seats()).toEqual([0]);
  tap("2");
  wait();
  expect(seats()).toEqual([0, 1, 0]);
});
