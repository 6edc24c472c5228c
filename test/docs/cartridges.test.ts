import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkCartridge } from "../../src/cartridge/checking/check.ts";
import { playExamples } from "../../src/cartridge/checking/examples.ts";
import { DECLARATIONS, HANDLERS } from "../../src/cartridge/handlers.ts";
import { WORDS } from "../../src/cartridge/words/words.ts";
import { loadCartridge, startMatch, undoMatch } from "../../src/index.ts";
import { EFFECTS } from "../../src/kernel/sound.ts";
import { boardOf, stateOf } from "../support/cartridge.ts";
import { ROOT } from "../support/cli.ts";
import { codeBlocks } from "../support/docs.ts";
import { play } from "../support/play.ts";

const PAGE = "authors/game-tutorial.md";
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
    expect(boardOf(begin(0))[1]).toBe(".P......");
    expect(stateOf(play(begin(1), "left", "left", "left", "down"))).toBe("2000");
  });

  test("slides up to a rock once it has a level, and can then undo", () => {
    const slid = play(begin(2), "right");
    expect(boardOf(slid)[1]).toBe("X.....PX");
    expect(stateOf(undoMatch(slid))).toBe("1001");
  });

  test("ends with examples that win every level", () => {
    const results = playExamples(begin(-1).game);
    expect(results.map(({ match }) => [match.setup.options.level, match.outcome.winners])).toEqual(
      begin(-1).game.levels.map((_, index) => [index + 1, [0]]),
    );
  });

  test("has a fault that check finds", () => {
    const broken = loadCartridge(stages.at(-1) + codeBlocks(PAGE, "broken")[0]);
    const { failure } = checkCartridge(broken, PLAN);
    expect(failure.match.outcome.error).toContain(codeBlocks(PAGE, "output")[0]);
  });
});

test("the reference describes each word as the code does", () => {
  const page = readFileSync(join(ROOT, "docs/authors/cartridges.md"), "utf8");
  for (const { usage, summary } of WORDS) expect(page).toContain(`| \`${usage}\` | ${summary} |`);
});

test("the reference names every handler, declaration and effect", () => {
  const page = readFileSync(join(ROOT, "docs/authors/cartridges.md"), "utf8");
  for (const name of [...HANDLERS.keys(), ...DECLARATIONS.keys(), ...EFFECTS])
    expect(page).toMatch(new RegExp(`\`\\(?${name}[ \`]`));
});
