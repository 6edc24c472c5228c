// What a release's workbench stored and shared.
import { test } from "vitest";
import { button, eventually, usePlayground } from "../web/support/browser.ts";
import { fileNames, HOME, output } from "../web/support/workbench.ts";
import { releasedJson, releasedText } from "./support/files.ts";

const open = usePlayground();

test("a stored program opens, and prints the same", async () => {
  const page = await open(HOME);
  await page.evaluate((items) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
  }, releasedJson("workbench/local-storage.json"));
  await page.reload();
  await eventually(() => fileNames(page)).toEqual(["plain-symbols"]);
  await button(page, "Run").click();
  for (const line of releasedText("programs/plain-symbols.txt").trim().split("\n")) {
    await eventually(() => output(page)).toContain(line);
  }
});

test("a shared cartridge opens, and plays", async () => {
  const page = await open(releasedText("workbench/share-link.txt").trim());
  await eventually(() => fileNames(page)).toContain("own-names");
  await button(page, "Run").click();
  await eventually(() => page.getByText("Edition 1984, 5 to go.").count()).toBeGreaterThan(0);
});
