import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { alerts, button, eventually, usePlayground } from "./support/browser.ts";
import { editor, fileNames, HOME, newFile, output, source, write } from "./support/workbench.ts";

const open = usePlayground();
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/workbench/${name}`, import.meta.url), "utf8").trim();
const visit = (page, fragment) =>
  page.evaluate((hash) => {
    location.hash = hash;
  }, fragment);
const linkTo = (content) => `${HOME}/share/1/${deflateSync(content).toString("base64url")}`;

describe("files", () => {
  test("they open, save, survive a reload and are shared between pages", async () => {
    const page = await open(HOME);
    await page.evaluate((record) => {
      localStorage.setItem("playfold-document:1", record);
      localStorage.setItem("playfold-document:2", '{"version":2}');
    }, fixture("document-1.json"));
    await page.reload();
    expect(await editor(page).innerText()).toBe("(+ 40 2)");
    expect(await alerts(page)).toContain("left alone");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await write(other, "from-the-other");
    await eventually(() => editor(page).innerText()).toBe("from-the-other");
    const file = { name: "kept.liscript", mimeType: "text/plain", buffer: Buffer.from("(é)") };
    await page.getByLabel("Open").setInputFiles(file);
    await eventually(() => fileNames(other)).toEqual(["kept", "kept-2"]);

    // A page hears nothing of its own writes, so this is a change that it has missed.
    await other.evaluate(
      (record) => localStorage.setItem("playfold-document:1", record),
      fixture("document-1.json"),
    );
    await write(other, "conflicting");
    await page.reload();
    await eventually(() => fileNames(page)).toEqual(["kept", "kept-2", "kept-3"]);
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save").click(),
    ]);
    expect(saved.suggestedFilename()).toBe("kept-2.liscript");
    expect(readFileSync(await saved.path(), "utf8")).toBe("(é)");

    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await write(page, "more");
    await eventually(() => alerts(page)).toContain("Use Save to keep kept-2");
  });

  test("a file that is opened again is shown, and not added twice", async () => {
    const page = await open(HOME);
    const file = { name: "mine.liscript", mimeType: "text/plain", buffer: Buffer.from("42") };
    for (let times = 0; times < 2; times++) {
      await button(page.getByRole("region", { name: "Your files" }), "welcome").click();
      await eventually(() => editor(page).innerText()).not.toBe("42");
      await page.getByLabel("Open").setInputFiles(file);
      await eventually(() => editor(page).innerText()).toBe("42");
    }
    expect(await fileNames(page)).toEqual(["welcome", "mine"]);
  });

  test("an example or a link that is opened again and again gives one fresh copy", async () => {
    const page = await open(`${HOME}/example/snake`);
    await editor(page).getByText("Eat the fruit").waitFor();
    await write(page, "mine");
    for (let times = 0; times < 3; times++) {
      await button(page.getByRole("region", { name: "Example cartridges" }), "snake").click();
      await editor(page).getByText("Eat the fruit").waitFor();
      await visit(page, linkTo("snake\ntheirs"));
      await editor(page).getByText("theirs").waitFor();
    }
    expect(await fileNames(page)).toEqual(["welcome", "snake", "snake-2", "snake-3"]);
    await page.reload();
    await button(page.getByRole("region", { name: "Example programs" }), "welcome").click();
    await editor(page).getByText("Welcome.").waitFor();
  });

  test("the name, the share link and the undo history belong to their file", async () => {
    const page = await open(HOME);
    const name = page.getByLabel("File name");
    await newFile(page, "other");
    await write(page, "first");
    for (const key of ["x", "Backspace"]) await name.press(key);
    const shelf = page.getByRole("region", { name: "Your files" });
    await button(shelf, "welcome").click();
    await eventually(() => name.inputValue()).toBe("welcome");

    await button(shelf, "other").click();
    await button(page, "Share").click();
    await page.getByLabel("Share link").waitFor();
    await name.fill("renamed");
    await name.press("Enter");
    await page.getByLabel("Share link").waitFor({ state: "detached" });

    await page.getByRole("link", { name: "Arcade", exact: true }).click();
    await editor(page).waitFor({ state: "detached" });
    await page.goBack();
    await editor(page).press("Control+z");
    expect(await source(page)).toBe("(edition 2)\n");
  });

  test("a link opens a new file, which waits to be run", async () => {
    const page = await open(HOME);
    await write(page, "mine");
    await button(page, "Share").click();
    const address = await page.getByRole("textbox", { name: "Share link" }).inputValue();
    await write(page, "mine, changed");
    await page.goto(address);
    await eventually(() => fileNames(page)).toEqual(["welcome", "welcome-2"]);
    expect(await editor(page).innerText()).toBe("mine");

    await visit(page, fixture("share-link-1.txt"));
    await eventually(() => fileNames(page)).toContain("привет");
    expect(page.workers()).toEqual([]);
    await button(page, "Run").click();
    await eventually(() => output(page)).toContain("<b>shared</b> 42");

    await visit(page, linkTo('game\n(def title "T" width 3 height 3 init 0 view nil)'));
    await page.getByText("Press Run to play").waitFor();
    await page.reload();
    await page.getByText("Press Run to play").waitFor();
    await button(page, "Run").click();
    await page.getByRole("slider", { name: "Time" }).waitFor();

    for (const [link, reason] of [
      [linkTo(" ".repeat(2 ** 24)), "at most 1 MB"],
      [fixture("share-link-1.txt").slice(0, -9), "Was all of it copied?"],
      [`${HOME}/share/2/abc`, "newer Playfold"],
    ]) {
      await visit(page, link);
      await eventually(() => alerts(page)).toContain(reason);
    }
    expect(await fileNames(page)).toHaveLength(4);

    await button(page, "New").click();
    await eventually(() => alerts(page)).toBe("");
    await page.keyboard.type("42");
    expect(await editor(page).innerText()).toBe("(edition 2)\n42");
  });
});
