// Painting, hearing, used files and GIFs, as a visitor has them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  accessibilityFaults,
  alerts,
  button,
  eventually,
  fingersOn,
  PHONE,
  usePlayground,
} from "./support/browser.ts";
import {
  editor,
  enter,
  fileNames,
  gamePane,
  HOME,
  newFile,
  output,
  pixel,
  source,
  state,
  write,
} from "./support/workbench.ts";

const open = usePlayground();

const ART = `(def hero (sprite "@" "#ff0000 #0000ff" "
  00
  00"))`;
const RULES = `(def title "Walk")
(def options (list (option 'stride "Cells a step" 1 1 3)))
(def legend (list "@" hero "." hero))
(def levels (list
  (level "Near" "@ .")
  (level "Far" "@   .")))
(defn init () (car (spots-of "@")))
(defn on-key (at key) (play 'step) (+ at (* (setting 'stride) (direction key))))
(defn outcome (at) (when (elem at (spots-of ".")) (win "There.")))
(defn view (at) (draw hero at))`;
const GAME = `(edition 2)\n${ART}\n${RULES}`;

async function openWith(text, device) {
  const page = await open(HOME, device);
  await write(page, text);
  await page.getByText("Move 0 of 0").waitFor();
  return page;
}

const canvas = (page) => page.getByRole("application", { name: "Canvas" });
const heroColor = (page) => pixel(gamePane(page).locator(".board canvas"), 2, 2);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a click in a sprite's text opens it, but after Done it is for typing", async () => {
  const page = await openWith(GAME);
  const painter = page.getByRole("region", { name: "Painter" });
  const clickPixels = () =>
    page
      .locator(".cm-line")
      .nth(2)
      .click({ position: { x: 30, y: 8 } });
  await clickPixels();
  await button(painter, "Done").click();
  await clickPixels();
  expect(await painter.count()).toBe(0);
  await editor(page).getByText('"@   ."').last().click();
  await painter.getByRole("heading", { name: "Far" }).waitFor();
});

test("a stroke changes the text and the running game, and is one step of the editor's undo", async () => {
  const page = await openWith(GAME);
  await button(page, "Paint the sprite hero").click();
  await button(page, "Colour 1, #0000ff").click();
  const { x, y, width } = await canvas(page).boundingBox();
  await page.mouse.move(x + 2, y + 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 50, y + 2);
  await page.mouse.up();
  expect(await source(page)).toBe(GAME.replace("00\n  00", "11\n  00"));
  await eventually(() => heroColor(page)).toEqual([0, 0, 255]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await editor(page).press("Control+z");
  expect(await source(page)).toBe(GAME);
  await eventually(() => heroColor(page)).toEqual([255, 0, 0]);
});

test("colours, frames, sizes and copies, and painting by keys alone", async () => {
  const page = await openWith(GAME);
  await press(page, "Control+Home", "ArrowDown", "ArrowDown", "Alt+Enter");
  await canvas(page).waitFor();
  await press(page, "1", "Shift+ArrowDown", "ArrowRight", "Delete");
  for (const name of ["Copy this frame", "Flip left and right", "Wider", "Add a colour"])
    await button(page, name).click();
  await page.getByLabel("Change this colour").fill("#123456");
  await button(page, "Add sprite").click();
  const painted = '(sprite "@" "#ff0000 #0000ff #123456" "\n  10. 01.\n  1.. .1."))';
  expect(await source(page)).toContain(`(def hero ${painted}\n\n(def hero-2 ${painted}\n`);
  await canvas(page).press("Escape");
  await canvas(page).waitFor({ state: "detached" });
});

test("a finger paints a level larger, and the game goes to that level", async () => {
  const page = await openWith(GAME, PHONE);
  await button(page, "Paint the level Far").tap();
  await button(page, ". hero").tap();
  const { x, y, width } = await canvas(page).boundingBox();
  const at = (column, row) => ({
    x: x + ((column + 0.5) * width) / 7,
    y: y + ((row + 0.5) * width) / 7,
  });
  const touch = await fingersOn(page);
  await touch("Start", at(1, 2));
  await touch("Move", at(3, 2));
  await touch("End");
  await button(page, "Done").tap();
  await gamePane(page).getByText("2 of 2").waitFor();
  expect(await source(page)).toContain('(level "Far" "\n    @   .\n    ...")');
});

test("the game keeps its level, options and moves through edits, and has undo and a next level", async () => {
  const page = await openWith(GAME);
  await press(page, "Control+Enter", "ArrowRight", "ArrowRight");
  await button(page, "Next level").click();
  await gamePane(page).getByText("2 of 2").waitFor();
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Stride").selectOption("3");
  await button(page, "Run").click();
  await press(page, "ArrowRight", "ArrowRight");
  await eventually(() => state(page)).toBe("6");
  await press(page, "u");
  await eventually(() => state(page)).toBe("3");
  await write(page, GAME.replace('"@   ."', '"#@    ."').replace('"@" hero', '"#" hero "@" hero'));
  await eventually(() => state(page)).toBe("4");
});

test("a click on a sound plays it, and so does a move", async () => {
  const page = await openWith(`${GAME}\n(def jingle (tune 'sine 600 "a4 a5"))`);
  await page.evaluate(() => {
    window.started = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    for (const kind of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      kind.prototype.start = function (time) {
        window.started++;
        start.call(this, time);
      };
    }
  });
  const started = () => page.evaluate(() => window.started);
  await button(page, "Hear the tune").click();
  await eventually(started).toBe(2);
  await button(page, "Hear step").click();
  await eventually(started).toBeGreaterThan(2);
  const inStep = (await started()) - 2;
  await press(page, "Control+Enter", "ArrowRight");
  await eventually(started).toBe(2 + 2 * inStep);
});

test("Check plays the examples, and the REPL and completion know the words", async () => {
  const page = await openWith(`${GAME}\n(example "far" "right" 'win 'level 2)`);
  await button(page, "Check").click();
  await button(page, "Show it").click();
  await page.getByText("Move 1 of 1").waitFor();
  expect(await alerts(page)).toContain(`example "far" expects 'win, but the game goes on`);
  await button(gamePane(page), "REPL").click();
  await enter(page, "(view (on-key (init) 'right))");
  await eventually(() => output(page)).toContain("(draw hero (1))\n  @");
  await editor(page).press("Control+End");
  for (const begun of ["(on-rig", " (play 'expl"]) {
    await page.keyboard.type(begun);
    await page.getByRole("listbox", { name: "Completions" }).waitFor();
    await page.keyboard.press("Tab");
  }
  expect(await source(page)).toContain("(on-right-click (play 'explode");
});

test("a used file plays its game while it is edited, and a link brings both files", async () => {
  const page = await open(HOME);
  await newFile(page, "walk");
  await write(page, `(edition 2)\n(use "art.liscript")\n${RULES}`);
  await eventually(() => alerts(page)).toContain(
    "walk.liscript:2:1: error: cannot use art.liscript",
  );
  await newFile(page, "art");
  await write(page, ART.replace("  00\n", "  0x\n"));
  await eventually(() => alerts(page)).toContain('art.liscript:2:4: error: "x" is not a pixel');
  await write(page, ART);
  await eventually(() => heroColor(page)).toEqual([255, 0, 0]);
  await button(page, "walk").click();
  await button(page, "Share").click();
  const link = await page.getByLabel("Share link").inputValue();

  await button(page, "art").click();
  await write(page, ART.replace("#ff0000", "#00ff00"));
  await page.goto(link);
  await page.getByText("This file came from a link").waitFor();
  expect((await fileNames(page)).slice(-4)).toEqual(["walk", "art", "copy-2/walk", "copy-2/art"]);
  await button(page, "Run").click();
  await eventually(() => heroColor(page)).toEqual([255, 0, 0]);
});

test("Save GIF gives one that the browser can decode, and says what is wrong with a wish", async () => {
  const page = await openWith(GAME);
  await press(page, "Control+Enter", "ArrowRight");
  await page.getByText("Move 1 of 1").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save GIF").click(),
  ]);
  expect(download.suggestedFilename()).toBe("walk.gif");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      await decoder.decode({ frameIndex: 1 });
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...readFileSync(await download.path())],
  );
  expect(frames).toBe(2);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel("Start", { exact: true }).fill("1:00");
  await button(page, "Save again").click();
  await page.getByText("The GIF cannot begin at 1:00").waitFor();
  await press(page, "Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("a board of thousands of cells is painted whole, and follows a move", async () => {
  const page = await openWith(`(edition 2) (def title "Field" width 80 height 80) (defn init () 0)
(defn on-key (n) (+ n 1))
(defn view (n) (list (walls (if (= n 0) "#ff0000" "#0000ff") (all-spots)) (walls "#00ff00" (spot 79 1))))`);
  const board = gamePane(page).locator(".board canvas");
  const cell = await board.evaluate(({ width }) => width / 80);
  const colors = () =>
    Promise.all(
      [
        [0, 0],
        [79, 1],
        [79, 79],
      ].map(([x, y]) => pixel(board, x * cell, y * cell)),
    );
  expect(await colors()).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    [255, 0, 0],
  ]);
  await press(page, "Control+Enter", "ArrowUp");
  await eventually(colors).toEqual([
    [0, 0, 255],
    [0, 255, 0],
    [0, 0, 255],
  ]);
});
