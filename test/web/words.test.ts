import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { lacksProgram } from "../support/needs.ts";
import {
  accessibilityFaults,
  button,
  DESKTOP,
  PHONE,
  runClock,
  stopClock,
  usePlayground,
} from "./support/browser.ts";

const PUZZLE = "c;a;t\r\no;x;e\r\nw;e;n\r\n\r\ncow\r\nnet\r\nowl\r\n";

describe("word searches in the browser", () => {
  const open = usePlayground();

  test("a pasted puzzle is searched to its end", async () => {
    const page = await open("#/words", PHONE);
    await stopClock(page);
    await page.getByLabel("Puzzle", { exact: true }).fill(PUZZLE);
    await button(page, "Solve").click();
    await page.getByText("Searching…").waitFor();
    await runClock(page);
    await page.getByText("Found 2 of 3 words").waitFor();
    expect(await page.locator(".finds li").allTextContents()).toEqual([
      "cow row 1, column 1, S",
      "net row 3, column 3, N",
      "owl not in the grid",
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
    await page.getByLabel("encoding").selectOption("Western European");
    await page.getByText("Found 2 of 4 words").waitFor();
    expect(await page.locator(".finds li").last().textContent()).toBe("café not in the grid");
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

  test.skipIf(lacksProgram("pdftotext"))(
    "a word list prints as a sheet and its key, and as nothing else",
    async () => {
      const page = await open("#/words/make");
      await page.getByLabel("Words", { exact: true }).fill("otter\ncrème\nheron\n");
      await page.getByLabel("Title").fill("<b>River</b>");
      await page.getByLabel("Size").fill("3");
      await button(page, "Make the puzzle").click();
      await page.getByRole("alert").getByText(/otter/).waitFor();
      await page.getByLabel("Size").fill("");
      await button(page, "Make the puzzle").click();
      await page.getByAltText("Page 2 of 2").evaluate((image) => image.decode());
      expect(await accessibilityFaults(page)).toEqual([]);
      const text = execFileSync("pdftotext", ["-", "-"], {
        input: await page.pdf({ format: "A4" }),
        encoding: "utf8",
      });
      const [sheet, key, ...rest] = text.split("\f");
      expect(sheet).toMatch(/<b>River<\/b>.*crème/s);
      expect(key).toContain("Answer key");
      expect(rest).toEqual([""]);
      expect(text).not.toContain("Make");
    },
  );
});
