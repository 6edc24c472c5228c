// No single key, full disk or damaged neighbour loses a game or a score.
import { describe, expect, test } from "vitest";
import { Controller } from "../../src/arcade/controller.ts";
import { LocalMatch } from "../../src/arcade/local-match.ts";
import { saveKind, saveProgress, savesIn } from "../../src/arcade/saves.ts";
import { REGISTRY } from "../../src/catalog.ts";
import {
  labyrinth,
  loadCartridge,
  recordMatch,
  snake,
  startMatch,
  tetris,
} from "../../src/index.ts";
import { matchFor, rematch } from "../../src/runner/seating.ts";
import { BARE, exampleSource } from "../support/cartridge.ts";
import { play } from "../support/play.ts";
import { openStorage } from "../support/storage.ts";

const COUNTER = `${BARE} (defn score (n) n) (defn outcome (n) (if (= n 3) (win "Three.") false))
  (defn on-key (n key) (if (eq? key 'back) (/ 1 0) (+ n 1)))`;
const counter = loadCartridge(COUNTER);

function open(storage, match, save) {
  const link = new LocalMatch({ match, save, storage, next: (last) => rematch(last, 2) });
  const controller = new Controller(link);
  const tap = (...keys) =>
    keys.map((key) => controller.keyDown({ key, holder: null, isRepeat: false }));
  return { controller, link, tap };
}

function continued(disk) {
  const match = play(startMatch(counter, { seed: 1 }), "up");
  return open(disk.storage, match, disk.storage.addSave(recordMatch(match)));
}

describe("a restart", () => {
  test("of a paused game is a question, which any other key takes away", () => {
    const disk = openStorage();
    const { controller, link, tap } = continued(disk);
    tap("r");
    expect(controller.question).toBe("restart");
    tap(..."ight", "r", "i");
    expect([controller.question, link.status.isPaused, disk.savedScores()]).toEqual([
      undefined,
      true,
      [1],
    ]);
    tap("r", "enter");
    expect([link.status.isPaused, link.status.isUntouched]).toEqual([false, false]);
  });

  test("keeps a game that was continued, however often the key comes", () => {
    const disk = openStorage();
    const { link, tap } = continued(disk);
    tap("enter", "up", ..."rrrrrrr");
    expect([link.status.isUntouched, disk.savedScores()]).toEqual([true, [2]]);
  });

  test.each([
    [59, []],
    [60, [1]],
  ])("of a game of %i seconds leaves the saves %j", (seconds, saved) => {
    const disk = openStorage();
    const { controller, tap } = open(disk.storage, startMatch(counter, { seed: 1 }));
    tap("up");
    for (let tick = 0; tick < 4 * seconds; tick++) controller.tick();
    tap("r", "r");
    expect(disk.savedScores()).toEqual(saved);
  });
});

describe("a full disk", () => {
  test.each(["replays", "scores"])(
    "in %s keeps the save, until the score has been kept",
    (folder) => {
      const disk = openStorage();
      const { controller, link, tap } = continued(disk);
      disk.full.add(folder);
      tap("enter", "up", "up", "enter");
      expect([controller.question, link.isUnsaved, disk.savedScores()]).toEqual([
        "restart",
        true,
        [1],
      ]);
      expect(disk.folders.replays.size).toBe(0);
      disk.full.clear();
      expect(tap("escape", "q")).toEqual(["handled", "quit"]);
      expect([link.standing.place, disk.savedScores(), disk.folders.scores.size]).toEqual([
        1,
        [],
        1,
      ]);
    },
  );

  test("makes leaving a question, and leaves the earlier save", () => {
    const disk = openStorage();
    const { tap } = continued(disk);
    disk.full.add("saves");
    tap("enter", "up");
    expect(tap("q", "q")).toEqual(["handled", "quit"]);
    expect(disk.savedScores()).toEqual([1]);
  });
});

test("a fault in the game's code leaves its save for another try", () => {
  const disk = openStorage();
  const { link, tap } = continued(disk);
  tap("enter", "x");
  expect([link.status.outcome.reason, disk.savedScores()]).toEqual([
    "The game's code failed.",
    [1],
  ]);
});

describe("telling saves apart", () => {
  test.each([
    [startMatch(tetris, { seed: 1, options: { mode: "dig", garbage: 1 } }), "dig, 1 row"],
    [matchFor(tetris, 1, { mode: "versus", opponent: "easy" }, 1), "versus, easy"],
    [startMatch(tetris, { seed: 1, options: { queue: "T" } }), "practice"],
    [startMatch(snake, { seed: 1 }), "24x18, wrap"],
    [startMatch(loadCartridge(exampleSource("snake")), { seed: 1 }), "cartridge"],
    [matchFor(labyrinth, 3, {}, 1), "classic, 5x5, 2 rivers of 4, 2 pairs of pits, 3 players"],
  ])("by their kind: %#", async (match, kind) => {
    expect(await saveKind(REGISTRY, recordMatch(match))).toBe(kind);
  });

  test("by their progress", () => {
    const match = play(startMatch(snake, { seed: 1, options: { length: 4 } }), "up", 1, "left");
    expect(saveProgress(recordMatch(match))).toBe("Score 0, length 4, 2 moves");
  });

  test("a cartridge has the saves of its earlier versions, and no other's", () => {
    const { storage } = openStorage();
    const sources = [COUNTER, `${COUNTER} (def help "Edited.")`, `${COUNTER} (def title "Other")`];
    for (const source of sources)
      storage.addSave(recordMatch(startMatch(loadCartridge(source), { seed: 1 })));
    const found = Array.from(savesIn(storage, counter), ({ replay }) => replay.material);
    expect(found.sort()).toEqual(sources.slice(0, 2));
  });
});
