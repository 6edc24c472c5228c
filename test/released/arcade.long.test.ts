// What the arcade has stored in a browser. Every later release must go on with it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { playfold, ROOT, scratchFolder } from "../support/cli.ts";
import { button, eventually, usePlayground } from "../web/support/browser.ts";

const open = usePlayground();

const itemsIn = (path) => JSON.parse(readFileSync(join(ROOT, "test/fixtures", path), "utf8"));

const RELEASED = itemsIn("621ed8f/arcade/local-storage.json");
const TAB = itemsIn("arcade/tab-1.json");

async function openWith(storage, items, place = "") {
  const page = await open(place);
  await page.evaluate(
    ([name, entries]) => {
      for (const [key, value] of entries) window[name].setItem(key, value);
    },
    [storage, Object.entries(items)],
  );
  await page.reload();
  return page;
}

const goTo = (page, fragment) => page.evaluate((hash) => location.assign(hash), fragment);

test.each(["Word search", "Labyrinth", "Nim", "Snake", "Catch"])(
  "a release's save of %s goes on",
  async (title) => {
    const page = await openWith("localStorage", RELEASED);
    await page.getByRole("button", { name: `Continue ${title}` }).click();
    await button(page, "Resume").waitFor();
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe(title);
  },
);

test("a release's best score is still shown, though the example's code has changed since", async () => {
  const page = await openWith("localStorage", RELEASED, "#/arcade/starter.liscript");
  await page.getByRole("heading", { name: "From other versions of this game" }).waitFor();
  expect(await page.getByRole("rowheader").allInnerTexts()).toEqual(["1"]);
  await button(page, "Watch").click();
  await page.getByText("Verified replay").waitFor();

  await goTo(page, "#/arcade/snake.liscript");
  await page.getByRole("heading", { name: "Best scores" }).waitFor();
  expect(await page.getByRole("table").count()).toBe(0);
});

test("a tab's open file and forms, in version 1, come back", async () => {
  const page = await openWith("sessionStorage", TAB, "#/arcade/four");
  await eventually(() => page.getByLabel("Player 2").inputValue()).toBe("computer:hard");
  await goTo(page, "#/arcade/file");
  await page.getByRole("heading", { name: "Stroll" }).waitFor();
  expect(await page.getByLabel("Coat").inputValue()).toBe("blue");
});

test("an exported page's options and its mute, in version 1, come back", async () => {
  const folder = scratchFolder();
  const { text } = JSON.parse(TAB["playfold/tab/1/#/arcade/file"]);
  const [main, maps] = text.split(/^; playfold-file.*$/m);
  writeFileSync(join(folder, "game.liscript"), main.replace(/\(use .*\)/, maps));
  expect(playfold(["export", "game.liscript", "-o", "game.html"], { cwd: folder }).status).toBe(0);

  const address = pathToFileURL(join(folder, "game.html")).href;
  const page = await openWith("localStorage", itemsIn("arcade/page-1.json"), address);
  await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
  await button(page, "Options").click();
  expect(await page.getByLabel("Coat").inputValue()).toBe("blue");
});
