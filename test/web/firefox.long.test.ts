// The main journeys in a second browser, whose JavaScript engine is not Node's.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { REGISTRY } from "../../src/catalog.ts";
import { loadCartridge, recordMatch, writeReplay } from "../../src/index.ts";
import { loadGames } from "../../src/kernel/registry.ts";
import { releasedText } from "../released/support/files.ts";
import { REPLAYS } from "../released/support/replays.ts";
import { BARE, exampleSource } from "../support/cartridge.ts";
import { playfold, ROOT, scratchFolder } from "../support/cli.ts";
import { randomMatch } from "../support/play.ts";
import { alerts, button, eventually, stopClock, usePlayground } from "./support/browser.ts";
import { enter } from "./support/workbench.ts";

const NUMBERS = loadCartridge(`(edition 2) ${BARE} (defn init () (list 0.7 0))
  (defn on-key (state) state)
  (defn on-tick (state)
    (def x (+ (car state) (* 0.001 (random 1000))))
    (list (+ (sin (* 1000.0 x)) (cos x) (log (+ 9.0 x)) (exp (/ x 50.0)) (pow (+ 9.0 x) 0.37))
          (+ (cadr state) (atan x))))`);
const EXAMPLES = ["starter", "snake", "tetris", "nim"].map((name) =>
  loadCartridge(exampleSource(name)),
);
const GAMES = [...(await loadGames(REGISTRY)), ...EXAMPLES, NUMBERS];

function openFile(page, content) {
  const file = { name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.getByLabel("Open a game or a replay").setInputFiles(file);
}

describe("in Firefox", () => {
  const open = usePlayground("firefox-esr");

  async function expectVerified(replays) {
    const page = await open();
    for (const [name, text] of replays) {
      await openFile(page, text);
      await page.getByText(/Verified replay|does not verify/).waitFor();
      expect(await alerts(page), name).toBe("");
      await page.getByRole("link", { name: "Back" }).click();
    }
  }

  test("a replay of each game, recorded in Node, verifies", () =>
    expectVerified(
      GAMES.map((game) => [game.title, writeReplay(recordMatch(randomMatch(game, { seed: 3 })))]),
    ));

  test("so does every released replay", () =>
    expectVerified(REPLAYS.map((name) => [name, releasedText(`replays/${name}.json`)])));

  test("Tetris is played with a held key, saved by a reload, and verified in Node", async () => {
    const page = await open("#/arcade/tetris");
    await stopClock(page);
    await button(page, "Play").click();
    await button(page, "Start").click();
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("Space");
    await page.keyboard.up("ArrowLeft");
    await page.reload();
    await button(page, "Continue Tetris").click();
    await button(page, "Resume").waitFor();
    const input = await page.evaluate(() =>
      localStorage.getItem(Object.keys(localStorage).find((key) => key.includes("/saves/"))),
    );
    const moves = JSON.parse(input).inputs.map((row) => row.slice(2).join(" "));
    expect(moves.filter((move) => move !== "release hard")).toEqual([
      "hold left",
      "hold hard",
      "release left",
    ]);
    expect(playfold(["replay", "-", "--verify"], { input }).stdout).toContain("Verified: Tetris");
  });

  test("Labyrinth is played by pointer and by typing", async () => {
    const page = await open("#/arcade/labyrinth");
    await button(page, "Play").click();
    const canvas = page.locator("canvas.pointable");
    const cell = (await canvas.boundingBox()).width / 22;
    await canvas.click({ position: { x: 4.5 * cell, y: 4.5 * cell } });
    await page.getByText("You chose B2.").waitFor();
    await page.keyboard.type("tgive up\n");
    await page.getByRole("alert").getByText("You gave up.").waitFor();
  });

  test("a word search is solved, and one is made", async () => {
    const page = await open("#/words/solve");
    await page
      .getByLabel("Puzzle", { exact: true })
      .fill(readFileSync(join(ROOT, "examples/orchard.txt"), "utf8"));
    await button(page, "Solve").click();
    await page.locator(".finds li").first().waitFor();
    await page.evaluate('location.hash = "#/words/make"');
    await page.getByLabel("Words", { exact: true }).fill("otter\nbadger\nheron");
    await page.getByRole("button", { name: /^Make/ }).click();
    await eventually(() =>
      page
        .locator(".sheet")
        .first()
        .evaluate((sheet) => sheet.naturalWidth),
    ).toBeGreaterThan(0);
  });

  test("the workbench plays the cartridge in its editor, and its REPL answers", async () => {
    const page = await open("#/workbench");
    await page.locator('input[type="file"]').setInputFiles({
      name: "count.liscript",
      mimeType: "text/plain",
      buffer: Buffer.from(`${BARE} (defn on-key (n) (+ n 21)) (defn view (n) (caption "At " n))`),
    });
    for (const key of "dd") await page.getByRole("application").press(key);
    await page.getByText("At 42").waitFor();
    await enter(page, "(* 1111 1111)");
    await page.getByText("1234321").waitFor();
  });

  test("an exported page plays from a file", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "nim.liscript"), exampleSource("nim"));
    playfold(["export", "nim.liscript", "--to", "html", "-o", "nim.html"], { cwd: folder });
    const page = await open(pathToFileURL(join(folder, "nim.html")).href);
    await page.getByLabel("Your move").fill("1 2");
    await page.keyboard.press("Enter");
    await page.getByText("Player 1 takes 2 from row 1.").waitFor();
  });
});
