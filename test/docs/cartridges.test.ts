import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkCartridge } from "../../src/cartridge/checking/check.ts";
import { WORDS } from "../../src/cartridge/words/words.ts";
import { loadCartridge, startMatch } from "../../src/index.ts";
import { boardOf, stateOf } from "../support/cartridge.ts";
import { ROOT } from "../support/cli.ts";
import { codeBlocks } from "../support/docs.ts";
import { play } from "../support/play.ts";

const PAGE = "game-tutorial.md";
const PLAN = { seed: 1, games: 3, maxSteps: 300 };

describe("the tutorial", () => {
  const blocks = codeBlocks(PAGE, "lisp");
  const stages = blocks.map((_, index) => blocks.slice(0, index + 1).join("\n"));
  const begin = (stage) => startMatch(loadCartridge(stages.at(stage)), { seed: 1 });

  test.each(stages)("is a game without faults at stage %#", (source) => {
    const cartridge = loadCartridge(source);
    expect(checkCartridge(cartridge, PLAN).failure).toBeUndefined();
    expect(cartridge.warnings()).toEqual([]);
  });

  test("begins with a still picture, which keys then move up to the edge", () => {
    expect(boardOf(begin(0))[3]).toBe("..#.............");
    expect(stateOf(play(begin(1), "left", "left", "left", "down"))).toBe("4000");
  });

  test("gives a point for the coin", () => {
    const start = begin(2);
    const coin = start.state.world[1];
    const across = Array(coin % 1000).fill("right");
    const down = Array(Math.floor(coin / 1000)).fill("down");
    const end = play(start, "left", "left", "up", "up", "up", ...across, ...down);
    expect(end.game.figures(end.state, 0).score).toBeGreaterThan(0);
  });

  test("ends when the ghost has walked to a hero who stands still", () => {
    const end = play(begin(-1), 100);
    expect(end).toMatchObject({ ticks: 13 + 8, outcome: { reason: "The ghost got you." } });
  });

  test("has a fault that check finds", () => {
    const broken = loadCartridge(stages.at(-1) + codeBlocks(PAGE, "broken")[0]);
    const { failure } = checkCartridge(broken, PLAN);
    expect(failure.match.outcome.error).toContain(codeBlocks(PAGE, "output")[0]);
  });
});

test("the reference describes each word as the code does", () => {
  const page = readFileSync(join(ROOT, "docs/cartridges.md"), "utf8");
  for (const { usage, summary } of WORDS) expect(page).toContain(`| \`${usage}\` | ${summary} |`);
});
