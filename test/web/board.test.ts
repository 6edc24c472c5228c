// A cartridge's pictures, and the pointer on them.
import { describe, expect, test } from "vitest";
import {
  button,
  DESKTOP,
  eventually,
  figure,
  fingersOn,
  PHONE,
  passTime,
  playSource,
  usePlayground,
} from "./support/browser.ts";

const WALKER = `(edition 2) (def title "Walker" width 4 height 2 undo true)
  (def hero (sprite "@" "#ff0000 #00ff00" "01.\n0..\n0.."))
  (def lamp (sprite "L" "#0000ff #ffff00" "0 1"))
  (defn init () (record at 0 way 'right))
  (defn on-key (state key) (record at (+ state.at (direction key)) way key))
  (defn view (state)
    (list (backdrop "#102030") (squares "#804000" 1) (draw lamp (spot 3 1))
          (named 'hero (draw (facing (direction state.way) hero) state.at))
          (cell-text "#ffffff" (spot 1 1) 131072) (write 'white (spot 2 0) "<b>hi") (banner "Go on")))`;

const POINTER = `(edition 2) (def title "Pointer" width 5 height 5)
  (defn init () "")
  (defn on-click (log at) (++ log "c" (spot-x at)))
  (defn on-right-click (log at) (++ log "s" (spot-x at)))
  (defn view (log) (label "Log" log))`;
const DRAGS = `(defn on-drag (log at) (++ log "d" (spot-x at)))
  (defn on-drop (log at from) (++ log "u" (spot-x from) (spot-x at)))`;
const SWIPES = `(def controls '(up down left right)) (defn on-key (log key) (++ log key))`;

/** The colours along a line across the canvas, as runs in thirds of a cell, such as "ff0000*1". */
function runsAt(page, row) {
  return page.locator("canvas").evaluate((canvas, cells) => {
    const cell = canvas.width / 4;
    const { data } = canvas.getContext("2d").getImageData(0, cells * cell, canvas.width, 1);
    const runs = [];
    for (let x = 0; x < canvas.width; x++) {
      const [color, alpha] = [new DataView(data.buffer).getUint32(4 * x) >>> 8, data[4 * x + 3]];
      const name = alpha === 0 ? "none" : color.toString(16).padStart(6, "0");
      if (runs.at(-1)?.name !== name) runs.push({ name, length: 0 });
      runs.at(-1).length++;
    }
    return runs.map(({ name, length }) => `${name}*${(3 * length) / cell}`);
  }, row);
}

async function middleOf(page, x) {
  const box = await page.locator("canvas").boundingBox();
  return { x: box.x + ((x + 0.5) * box.width) / 5, y: box.y + box.height / 2 };
}

describe("a board in the browser", () => {
  const open = usePlayground();

  async function playing(source, options = DESKTOP) {
    const page = await open("", options);
    await playSource(page, source);
    return page;
  }

  test("sprites are crisp, lie in layers, slide, turn and run through their frames", async () => {
    const page = await playing(WALKER, { ...DESKTOP, deviceScaleFactor: 1.5 });
    expect((await runsAt(page, 0.2)).slice(0, 2)).toEqual(["ff0000*1", "00ff00*1"]);
    await page.keyboard.press("ArrowRight");
    await passTime(page, 30);
    expect((await runsAt(page, 0.2))[0]).toMatch(/^none\*1\.\d/);
    await passTime(page, 200);
    const arrived = await runsAt(page, 0.2);
    expect(arrived.slice(0, 3)).toEqual(["none*3", "ff0000*1", "00ff00*1"]);
    expect(arrived[3]).toMatch(/^804000/);
    await page.keyboard.press("ArrowLeft");
    await passTime(page, 200);
    expect((await runsAt(page, 0.2)).slice(0, 3)).toEqual(["none*1", "00ff00*1", "ff0000*1"]);

    const lamp = async () => (await runsAt(page, 1.05)).at(-1);
    const first = await lamp();
    await passTime(page, 250);
    await eventually(lamp).toBe(first === "0000ff*3" ? "ffff00*3" : "0000ff*3");
  });

  test("with reduced motion nothing slides; numbers fit, text is text, and the stand-ins are told", async () => {
    const page = await playing(WALKER, { ...DESKTOP, reducedMotion: "reduce" });
    await page.keyboard.press("ArrowRight");
    await eventually(async () => (await runsAt(page, 0.2))[0]).toBe("none*3");
    const number = await runsAt(page, 1.5);
    const widthOf = (run) => Number(run.split("*")[1]);
    expect(number).toContainEqual(expect.stringMatching(/^ffffff/));
    expect([widthOf(number[0]) > 3, widthOf(number.at(-2)) > 3]).toEqual([true, true]);
    expect(await page.locator(".grid p").allTextContents()).toEqual(["<b>hi", "Go on"]);
    const told = await page.locator("canvas").textContent();
    expect(told).toBe("Row 1: empty, @, empty, empty.\nRow 2: empty, 131072, empty, L.");
  });

  test("a mouse clicks, right-clicks and drags, and keys move a cursor", async () => {
    const page = await playing(POINTER + DRAGS);
    const [first, last] = [await middleOf(page, 1), await middleOf(page, 4)];
    await page.mouse.click(first.x, first.y);
    await page.mouse.click(last.x, last.y, { button: "right" });
    await page.locator(".mark.hover").waitFor();
    await page.mouse.down();
    await page.mouse.move(first.x, first.y);
    await page.mouse.up();
    for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
    await eventually(() => figure(page, "Log").textContent()).toBe("c1s4d3d2d1u41c2");
    await page.getByText("c3: empty").waitFor();
    const isMenuShown = (canvas) =>
      canvas.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
    expect(await page.locator("canvas").evaluate(isMenuShown)).toBe(false);
  });

  test("a finger taps, holds and swipes, and each is only one move", async () => {
    const page = await playing(POINTER + SWIPES, PHONE);
    const log = () => figure(page, "Log").textContent();
    const touch = await fingersOn(page);
    const at = await middleOf(page, 3);
    await page.touchscreen.tap(at.x, at.y);
    await touch("Start", at);
    await eventually(log).toBe("c3s3");
    await touch("End");
    await Promise.all([
      touch("Start", at),
      ...[30, 60, 90].map((way) => touch("Move", { x: at.x - way, y: at.y })),
      touch("End"),
    ]);
    await button(page, "Up").tap();
    await eventually(log).toBe("c3s3leftup");
  });

  test("three on one touch screen hold buttons of their own at once", async () => {
    const source = `(edition 2) (def title "Race" width 4 height 2 players 3) (defn speed () 1)
      (def controls (list (button 'go "Run" '("a" "g" "l"))))
      (defn init () "") (defn on-tick (log) log) (defn view (log) (label "Log" log))
      (defn on-key (log key player) (++ log "+" player))
      (defn on-release (log key player) (++ log "-" player))`;
    const page = await playing(source, PHONE);
    await button(page, "Start").tap();
    const pointOn = async (player) => {
      const { x, y } = await page
        .getByRole("group", { name: player })
        .getByText("Run")
        .boundingBox();
      return { x: x + 10, y: y + 10 };
    };
    const [third, first] = [await pointOn("Player 3"), await pointOn("Player 1")];
    const touch = await fingersOn(page);
    await touch("Start", third);
    await touch("Start", third, first);
    await touch("End");
    await eventually(() => figure(page, "Log").textContent()).toMatch(/^\+3\+1(-3-1|-1-3)$/);
  });

  test("Tetris counts down, and a side that is held meanwhile moves as it ends", async () => {
    const page = await open("#/arcade/tetris");
    await page.evaluate("window.stoppedAt = 0; performance.now = () => window.stoppedAt");
    await button(page, "Play").click();
    await button(page, "Start").click();
    await page.keyboard.press("Space");
    await page.keyboard.down("ArrowLeft");
    for (const count of ["3", "2", "1"]) {
      await page.locator(".banners", { hasText: count }).waitFor();
      expect(await button(page, "Save replay").isDisabled()).toBe(true);
      await passTime(page, 0);
      await passTime(page, 500);
    }
    await page.keyboard.press("Space");
    await eventually(() => figure(page, "KPP").textContent()).toBe("2.00");
  });
});
