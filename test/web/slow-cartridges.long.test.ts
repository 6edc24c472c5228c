// The arcade and an exported page go on answering, however long the game or slow its code.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { loadCartridge, recordMatch, startMatch, writeReplay } from "../../src/index.ts";
import { playfold, scratchFolder } from "../support/cli.ts";
import { WORK } from "../support/slow-cartridge.ts";
import { button, eventually, usePlayground } from "./support/browser.ts";

const open = usePlayground();
const COUNTER = `(def title "Counter" width 3 height 3 speed 1)
(defn init () (random 1))
(defn on-tick (n) n)
(defn on-key (n key) (if (eq? key 'up) (+ n 1) (* n 10)))
(defn view (n) (caption "At " n))
(defn score (n) n)`;
const SLOW_COUNTER = `${COUNTER} ${WORK} (defn on-tick (n) (work) n)`;
/** Running it again would take days. */
const ENDLESS = writeReplay(
  recordMatch({ ...startMatch(loadCartridge(SLOW_COUNTER), { seed: 1 }), ticks: 1e8 }),
);

function openFile(page, content) {
  const file = { name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.getByLabel("Open a game or a replay").setInputFiles(file);
}

async function storeEndlessSave(page) {
  const key = "playfold/saves/cartridge_1798370343835_qyweqxpt";
  await page.evaluate((item) => localStorage.setItem(...item), [key, ENDLESS]);
  await page.reload();
}

test("a replay or a save that takes days to open can be cancelled or left", async () => {
  const page = await open();
  await openFile(page, ENDLESS);
  await button(page, "Cancel").click();
  await button(page, "Cancel").waitFor({ state: "detached" });

  await storeEndlessSave(page);
  await button(page, "Continue Counter").click();
  await button(page, "Cancel").waitFor();
  await page.getByRole("link", { name: "Word searches" }).click();
  await button(page, "Cancel").waitFor({ state: "detached" });
  await page.goBack();
  await button(page, "Continue Counter").waitFor();
});

test("an exported page with such a save offers a new game", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "counter.liscript"), SLOW_COUNTER);
  playfold(["export", "counter.liscript", "--to", "html", "-o", "page.html"], { cwd });
  const page = await open(pathToFileURL(join(cwd, "page.html")).href);
  await storeEndlessSave(page);
  await button(page, "Start a new game").click();
  await page.getByText("At 0").waitFor();
});

test("steps that are cut into instalments keep their order, and make a replay that verifies", async () => {
  const page = await open();
  // By this clock, every call of a handler uses up an instalment.
  await page.evaluate(() => {
    let now = 0;
    performance.now = () => (now += 100);
  });
  await openFile(page, COUNTER.replace("(defn on-tick (n) n)", "(defn outcome (n) (> n 100))"));
  await button(page, "Play").click();
  const stage = page.getByRole("application");
  const shownAtOnce = await stage.evaluate(async (element) => {
    for (const key of ["ArrowUp", "ArrowDown", "ArrowUp", "ArrowDown"])
      element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    return document.querySelector(".status").textContent;
  });
  expect(shownAtOnce).toBe("At 0");
  await page.getByText("At 110").waitFor();
  await button(page, "Play again").click();
  await page.getByText("At 0").waitFor();
  for (const key of "wsss") await stage.press(key);
  await button(page, "Replay").click();
  await page.getByText("Verified replay").waitFor();
  await page.keyboard.press("End");
  await eventually(() => page.getByRole("slider").inputValue()).toBe("4");
});
