import { describe, expect, test } from "vitest";
import {
  accessibilityFaults,
  button,
  DESKTOP,
  PHONE,
  runClock,
  stopClock,
  usePlayground,
} from "../support/browser.ts";
import { field, fileOf } from "../support/words.ts";

const PUZZLE = "c;a;t\r\no;x;e\r\nw;e;n\r\n\r\ncow\r\nnet\r\nowl\r\n";

describe("the Solve page", () => {
  const open = usePlayground();

  test("a pasted puzzle is searched to its end", async () => {
    const page = await open("#/words", PHONE);
    await stopClock(page);
    await page.getByLabel("Puzzle", { exact: true }).fill(PUZZLE);
    await button(page, "Solve").click();
    const linesOfHeading = await page.getByText("Searching…").evaluate((heading) => {
      const range = document.createRange();
      range.selectNodeContents(heading);
      return range.getClientRects().length;
    });
    expect(linesOfHeading).toBe(1);
    await runClock(page);
    await page.getByText("Found 2 of 3 words").waitFor();
    expect(await page.locator(".finds li").allTextContents()).toEqual([
      "owl not in the grid",
      "cow row 1, column 1, S",
      "net row 3, column 3, N",
    ]);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a dropped file is read, also in UTF-16, and in the encoding that the visitor chooses", async () => {
    const page = await open("#/words", { ...DESKTOP, reducedMotion: "reduce" });
    const drop = async (bytes) => {
      const dataTransfer = await page.evaluateHandle(
        (content) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(content)], "puzzle.csv"));
          return transfer;
        },
        [...bytes],
      );
      await page.getByLabel("Puzzle", { exact: true }).dispatchEvent("drop", { dataTransfer });
    };
    await drop(Buffer.from(`${PUZZLE}café`, "latin1"));
    await page.getByText("puzzle.csv: line 8 is not UTF-8 text").waitFor();
    await page.getByText("choose its encoding below").waitFor();
    await page.getByLabel("encoding").selectOption("Western European");
    await page.getByText("Found 2 of 4 words").waitFor();
    expect(await page.locator(".finds .missing").last().textContent()).toBe("café not in the grid");
    await page.getByLabel("Puzzle", { exact: true }).fill("my own");
    await page.getByLabel("encoding").waitFor({ state: "detached" });
    await drop(Buffer.from(`\ufeff${PUZZLE}`, "utf16le"));
    await page.getByText("Found 2 of 3 words").waitFor();
  });

  test("a word that only its accent keeps from being found is pointed out", async () => {
    const page = await open("#/words");
    await page.getByLabel("Puzzle", { exact: true }).fill(`${PUZZLE}tén`);
    await button(page, "Solve").click();
    await page.getByText('"Ignore accents" would find "tén"').waitFor();
  });

  test("the example has all its words", async () => {
    const page = await open("#/words");
    await stopClock(page);
    await button(page, "Try an example").click();
    await button(page, "Skip to the end").click();
    await page.getByText("Found 7 of 7 words").waitFor();
  });

  const STILL = { ...DESKTOP, reducedMotion: "reduce" };
  const finds = (page) => page.locator(".finds li").allTextContents();

  test("each place has a stroke, and a word is picked out from the list or from the grid", async () => {
    const page = await open("#/words", STILL);
    await field(page, "Puzzle").fill("IJ S T\nS X O\nK A T\n\nijs\nkat\n");
    await button(page, "Solve").click();
    expect(await finds(page)).toEqual([
      "ijs row 1, column 1, E; row 1, column 1, S",
      "kat row 3, column 1, E",
    ]);
    expect(await page.locator(".strokes .stroke").count()).toBe(3);
    await page.getByRole("button", { name: "ijs" }).hover();
    await page.locator("g.picked .stroke").nth(1).waitFor();
    await page.locator("svg text", { hasText: "A" }).hover();
    await page.locator("li.picked", { hasText: "kat" }).waitFor();
    expect(await page.locator("g.picked .stroke").count()).toBe(1);
  });

  test("a leftover list gives way to a puzzle's own words, and the solution outlasts a reload", async () => {
    const page = await open("#/words", STILL);
    await field(page, "Word list").fill("ten\nfox\nelk\nyak");
    await page.getByLabel("Open a file").setInputFiles(fileOf("puzzle.csv", PUZZLE));
    await page.getByText("Found 2 of 3 words").waitFor();
    await button(page, "Use my list").click();
    await page.reload();
    await page.getByText("Found 1 of 4 words").waitFor();
  });

  test("a puzzle in two files opens from both at once, or from one after the other", async () => {
    const page = await open("#/words", STILL);
    const grid = fileOf("grid.txt", "c a t\no x e\nw e n\n");
    await page
      .getByLabel("Open a file")
      .setInputFiles([fileOf("list.txt", "cow\nten\nowl\n"), grid]);
    await page.getByText("Found 2 of 3 words").waitFor();
    await field(page, "Word list").fill("");
    await page.getByLabel("Open a file").setInputFiles(grid);
    await page.getByRole("alert").getByText("give them with “Word list”").waitFor();
    await page.getByLabel("Open a list").setInputFiles(fileOf("list.txt", "cat\n"));
    await page.getByText("Found 1 of 1 word").waitFor();
  });

  test("a large grid keeps cells of 20 pixels", async () => {
    const page = await open("#/words", STILL);
    await field(page, "Puzzle").fill(`${`${"a b c ".repeat(20)}\n`.repeat(5)}\ncab\n`);
    await button(page, "Solve").click();
    expect(
      (await page.getByRole("img", { name: "The grid" }).boundingBox()).width,
    ).toBeGreaterThanOrEqual(61 * 20);
  });
});
