// What a visitor does in the workbench.
import { readFileSync } from "node:fs";
import { button } from "./browser.ts";

export const HOME = "#/workbench";

export const output = (page) => page.getByRole("log").innerText();
export const editor = (page) => page.getByRole("textbox", { name: "Source" });
export const fileNames = (page) =>
  page.getByRole("region", { name: "Your files" }).getByRole("button").allInnerTexts();

export async function enter(page, text, field = "Expression") {
  await page.getByRole("textbox", { name: field }).fill(text);
  await button(page, "Enter").click();
}

export async function write(page, text) {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(text);
}

export const state = (page) => page.getByRole("textbox", { name: "State" }).inputValue();
export const gamePane = (page) => page.getByRole("region", { name: "Cartridge" });

export async function saved(page, press) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, press).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** The whole file, of which the editor draws only what is in sight. */
export const source = (page) => saved(page, "Save");

export async function newFile(page, name) {
  await button(page, "New").click();
  await page.getByLabel("File name").fill(name);
  await page.keyboard.press("Enter");
}

export async function runExample(page, name) {
  await button(page.getByRole("region", { name: "Example programs" }), name).click();
  await button(page, "Run").click();
}

export function pixel(canvas, x, y) {
  return canvas.evaluate(
    (element, at) => [
      ...element
        .getContext("2d")
        .getImageData(...at, 1, 1)
        .data.slice(0, 3),
    ],
    [x, y],
  );
}
