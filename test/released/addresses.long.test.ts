// The addresses of a release's workbench.
import { expect, test } from "vitest";
import { guideHtml } from "../../scripts/build-guides.js";
import { exampleSource } from "../support/cartridge.ts";
import { usePlayground } from "../web/support/browser.ts";
import { HOME, source } from "../web/support/workbench.ts";

const open = usePlayground();

test("the address of the dice roller is not taken by Liar's Dice, which has its own", async () => {
  const roller = await open(`${HOME}/example/dice`);
  expect(await source(roller)).toBe(exampleSource("graphics/dice"));
  const game = await open(`${HOME}/example/liars-dice`);
  expect(await source(game)).toBe(exampleSource("dice"));
  expect(guideHtml("game-tutorial")).toContain(`href="${HOME}/example/liars-dice"`);
});
