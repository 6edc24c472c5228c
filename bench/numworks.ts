// The shipped player on Unicorn's Cortex-M7. It needs gcc, libunicorn-dev and gcc-arm-none-eabi.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { columnOf } from "../src/cartridge/spots.ts";
import { emulatorInput, link, run, scriptFor } from "../test/numworks/support/emulator.ts";
import {
  arrowsIn,
  chaseFruit,
  clearLines,
  example,
  exported,
  followTour,
  goRound,
  grownSnake,
  LARGE_SIDE,
  largeSnake,
  nextOnTour,
  play,
  probeFor,
  solutionOf,
  stepFor,
  tourKeyAt,
  undoDepth,
} from "../test/numworks/support/games.ts";
import { readLog } from "../test/numworks/support/screen.ts";
import { type Figure, median } from "./figure.ts";

const MOST_INSTRUCTIONS = 1_500_000;
const SEED = 7;
const FIRST_LENGTH = 3;
const LONG = 1000;
/** The welcome, and the frame that starts play. */
const FRAMES_BEFORE_PLAY = 2;

const LAST_LEVEL = 10;

const lastLevelFirst = (source: string): string => `${source} (def levels (reverse levels))`;

function* undoFigures(): Iterable<Figure> {
  yield {
    name: "Sokoban's last level: steps that undo can take back",
    value: undoDepth(lastLevelFirst(example("sokoban")), [
      "up",
      "left",
      ...arrowsIn("lr".repeat(1000)),
    ]),
  };
  const { moves } = play(example("2048"), 1, goRound);
  yield {
    name: "2048 at its end: moves that undo can take back",
    value: undoDepth(example("2048"), moves),
  };
}

function* gameFigures(folder: string): Iterable<Figure> {
  const counter = join(folder, "unicorn");
  const sources = ["bench/numworks/unicorn.c", "test/numworks/support/calculator.c"];
  run("gcc", ["-O2", ...sources, "-lunicorn", "-o", counter]);
  const games = [
    ["Snake", example("snake"), chaseFruit, 5000],
    ["Tetris", example("tetris"), clearLines(10), 5000],
    ["Snake, from 1,000 segments to a full board", grownSnake(LONG), followTour, 5000],
    ["Sokoban", lastLevelFirst(example("sokoban")), () => solutionOf(LAST_LEVEL), 5000],
    ["2048", example("2048"), goRound, 5000],
  ] as const;
  let [stack, ram] = [0, 0];
  for (const [name, source, choose, mostMoves] of games) {
    const { moves, matches } = play(source, SEED, choose, mostMoves);
    const { image, ramBytes } = link(exported(source), folder);
    const log = run(counter, [], emulatorInput(image, SEED, scriptFor(["ok", ...moves])));
    const { frames, stackBytes } = readLog(log);
    [stack, ram] = [Math.max(stack, stackBytes), ramBytes];
    const kindOf = (move: string, index: number): string => {
      if (move !== "tick") return "key";
      const [before, after] = [matches[index].state, matches[index + 1].state];
      return after.scores[0] === before.scores[0] ? "tick" : "tick that scores";
    };
    const kinds: string[] = moves.map(kindOf);
    for (const kind of new Set(kinds)) {
      const counts: number[] = frames
        .slice(FRAMES_BEFORE_PLAY)
        .filter((_, index) => kinds[index] === kind)
        .map(({ instructions }) => instructions);
      yield {
        name: `${name}: instructions, worst ${kind}`,
        value: Math.max(...counts),
        atMost: kind === "key" ? undefined : MOST_INSTRUCTIONS,
        detail: `median ${median(counts)} of ${counts.length}`,
      };
    }
  }
  yield { name: "Static RAM, bytes", value: ram, atMost: 80 * 1024 };
  yield { name: "C stack, bytes", value: stack, atMost: 8 * 1024 - 1 };
}

/** A game from the start until it is long, on the WebAssembly build, with only the board's size changed. */
function longSnake(): Figure {
  const probe = probeFor(exported(largeSnake()));
  probe.start(SEED);
  let lastKey = "right";
  for (let head = FIRST_LENGTH + (LARGE_SIDE / 2) * 1000; ; head = nextOnTour(head)) {
    const key = tourKeyAt(head);
    if (key !== lastKey) probe.step(stepFor(key));
    lastKey = key;
    probe.step("tick");
    // Reading the score is slow, so once a row is enough.
    if (columnOf(head) !== 1) continue;
    const [status, , score] = probe.snapshot();
    const segments = status === "playing" ? Number(score) + FIRST_LENGTH : 0;
    if (segments > 0 && segments < LONG) continue;
    const { used, limit } = probe.usage().cells;
    const detail = `peak ${used} of ${limit} cells`;
    return {
      name: "Snake on 32x32, grown from 3: segments",
      value: segments,
      atLeast: LONG,
      detail,
    };
  }
}

export async function* numworksFigures(): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "playfold-bench-"));
  try {
    yield* gameFigures(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  yield longSnake();
  yield* undoFigures();
}
