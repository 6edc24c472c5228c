// What a visitor does in the workbench.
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
