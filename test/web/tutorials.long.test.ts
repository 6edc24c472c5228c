// The tutorials, followed in the workbench from their own text.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfold, ROOT, scratchFolder } from "../support/cli.ts";
import { codeBlocks } from "../support/docs.ts";
import {
  accessibilityFaults,
  alerts,
  button,
  DESKTOP,
  eventually,
  PHONE,
  usePlayground,
} from "./support/browser.ts";
import {
  editor,
  enter,
  gamePane,
  HOME,
  newFile,
  output,
  saved,
  source,
} from "./support/workbench.ts";

const open = usePlayground();
const textOf = (page) => readFileSync(join(ROOT, "docs", page), "utf8");
const fileNameIn = (page) => /`(\w+\.liscript)`/.exec(textOf(page))[1];
const withoutIndents = (code) => code.replace(/^ +/gm, "");
const withoutGaps = (text) => text.replace(/\n+/g, "\n").trim();

/** What stands in the workbench for each command of the terminal. */
const BUTTONS = [
  [/^(play|run) /, "Run"],
  [/^check /, "Check"],
  [/^solve /, "Solve"],
  [/^export .*--to html/, "Export"],
  [/^export .*--to numworks/, "NumWorks"],
  [/^new /, "New"],
];

test("each command of the game tutorial has a button, which the tutorial names", async () => {
  const page = await open(`${HOME}/example/starter`);
  const text = textOf("authors/game-tutorial.md");
  const commands = Array.from(text.matchAll(/(?:^|`)playfold (.*)/gm), ([, command]) => command);
  expect(commands).not.toEqual([]);
  for (const command of commands) {
    const [, name] = BUTTONS.find(([pattern]) => pattern.test(command)) ?? [];
    expect(text, command).toContain(`**${name}**`);
    await button(page, name).waitFor();
  }
});

test("the REPL shows what the Liscript tutorial shows", async () => {
  const tutorial = "authors/liscript-tutorial.md";
  const page = await open(HOME);
  await newFile(page, fileNameIn(tutorial));
  await editor(page).fill(codeBlocks(tutorial, "lisp")[0]);
  await enter(page, /`(!seed \d+)`/.exec(textOf(tutorial))[1]);

  const transcript = codeBlocks(tutorial, "repl").join("");
  // What follows a prompt, or a question that a program asks.
  for (const [, prompt, typed] of transcript.matchAll(/^(\d+> |\.\.+ |[A-Z][\w ]*\? )(.+)$/gm)) {
    await page
      .locator(prompt.endsWith("? ") ? ".bench-input.is-reading" : ".bench-input.is-idle")
      .waitFor();
    await page.keyboard.insertText(typed);
    await page.keyboard.press("Enter");
  }
  await eventually(async () => withoutGaps(await output(page))).toContain(withoutGaps(transcript));
});

test("the game tutorial can be typed, checked and exported", async () => {
  const tutorial = "authors/game-tutorial.md";
  const name = fileNameIn(tutorial);
  const page = await open(`${HOME}/guide/game-tutorial`);
  await newFile(page, name);
  await editor(page).press("Control+a");
  await page.keyboard.press("Delete");
  const blocks = codeBlocks(tutorial, "lisp");
  for (const block of blocks) {
    await editor(page).press("Control+End");
    await page.keyboard.type(block);
    await button(page, "Run").click();
    await page.locator(".stage:focus").waitFor();
    expect(await alerts(page)).toBe("");
  }
  const typed = await source(page);
  expect(withoutIndents(typed)).toBe(withoutIndents(blocks.join("")));

  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), typed);
  playfold(["export", name, "--to", "html", "-o", "game.html"], { cwd });
  expect(await saved(page, "Export")).toBe(readFileSync(join(cwd, "game.html"), "utf8"));

  playfold(["export", name, "--to", "numworks", "-o", "."], { cwd });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await button(page, "NumWorks").click();
  await eventually(() => downloads.length).toBe(2);
  for (const download of downloads) {
    const written = readFileSync(join(cwd, download.suggestedFilename()));
    expect(readFileSync(await download.path()).equals(written)).toBe(true);
  }

  const [error] = codeBlocks(tutorial, "output");
  await editor(page).press("Control+End");
  await page.keyboard.insertText(codeBlocks(tutorial, "broken")[0]);
  await button(page, "Check").click();
  await button(page, "Show it").click();
  await gamePane(page).getByText("The game's code failed.").waitFor();
  expect(await alerts(page)).toContain(error.trim());
});

test.each([DESKTOP, PHONE])(
  "a guide loads when it is opened, and its links stay in the page",
  async (device) => {
    const page = await open(HOME, device);
    const guide = page.getByRole("region", { name: "Guide" });
    const loaded = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      );
    await editor(page).waitFor();
    expect(await loaded()).not.toContain("guide");
    await page.getByRole("link", { name: "Make a game" }).click();
    const firstBlock = () => guide.locator(".language-lisp").first().textContent();
    expect(await firstBlock()).toBe(codeBlocks("authors/game-tutorial.md", "lisp")[0]);
    expect(await loaded()).toContain("guide");
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(device.viewport.width);

    await guide.locator('a[href*="/example/"]').first().click();
    await page.getByRole("application").waitFor();
    await guide.locator('a[href$="/liscript-tutorial"]').first().click();
    await guide.getByRole("heading", { name: "Learn Liscript" }).waitFor();
    await page.reload();
    await guide.getByRole("heading", { name: "Learn Liscript" }).waitFor();
    await page.goBack();
    await guide.getByRole("heading", { name: "Make a game" }).waitFor();
    await guide.getByRole("link", { name: "Close" }).click();
    await guide.waitFor({ state: "detached" });
  },
);
