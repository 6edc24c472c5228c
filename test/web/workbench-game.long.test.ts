// The cartridge beside the editor.
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { Rehearser } from "../../src/hosts/web/workbench/game/rehearser.ts";
import { SLOWEST } from "../support/slow-cartridge.ts";
import { alerts, button, eventually, PHONE, usePlayground } from "./support/browser.ts";
import { gamePane, HOME, state, write } from "./support/workbench.ts";

const open = usePlayground();
const counter = (step) => `(def title "Count" width 3 height 3 init 0)
(defn view (n) nil)
(defn on-key (n) ${step})`;

async function afterThreeMoves() {
  const page = await open(HOME);
  await write(page, counter("(+ n 1)"));
  await page.getByText("Move 0 of 0").waitFor();
  for (const key of ["Control+Enter", "ArrowUp", "ArrowUp", "ArrowUp"])
    await page.keyboard.press(key);
  await eventually(() => state(page)).toBe("3");
  return page;
}

/** From now on, the game's workers never hear of a source with this word, as if it took for ever. */
function stallOn(page, word) {
  return page.evaluate((stalling) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      this.isStalled ||= request.source?.text.includes(stalling);
      if (!this.isStalled) postMessage.call(this, request);
    };
  }, word);
}

test("Stop ends a version that takes for ever, and the moves are kept", async () => {
  const page = await afterThreeMoves();
  await stallOn(page, "endless");
  await write(page, counter("'endless"));
  await page.getByText("Running the moves so far").waitFor();
  await button(gamePane(page), "Stop").click();
  await page.getByText("Stopped. The moves are kept").waitFor();
  await eventually(() => page.workers()).toEqual([]);

  await write(page, counter("(/ n 0)"));
  await eventually(() => alerts(page)).toMatch(
    /last good one is still playing[\s\S]*division by zero/,
  );
  expect(await state(page)).toBe("3");

  // An edit needs no Stop first.
  await write(page, counter("'endless"));
  await page.getByText("Running the moves so far").waitFor();
  await write(page, counter("(+ n 10)"));
  await eventually(() => state(page)).toBe("30");
});

test("the slowest cartridge can be stopped, and played again", async () => {
  const page = await open(HOME);
  await write(page, SLOWEST);
  await page.getByText("At 0").waitFor();
  await button(page, "Run").click();
  await button(page, "Pause").waitFor();
  await page.keyboard.press("Control+c");
  await page.getByText("Stopped.").waitFor();
  await eventually(() => page.workers()).toEqual([]);
  await button(page, "Restart").click();
  await eventually(() => page.workers().length).toBe(1);
});

test("a pause shows, and the timeline outlasts a look at another file", async () => {
  const page = await afterThreeMoves();
  await page.keyboard.press("p");
  await page.getByText("P plays on").waitFor();
  await page.keyboard.press("ArrowLeft");
  await eventually(() => state(page)).toBe("2");

  await button(page, "nim").click();
  await page.getByLabel("Your move").waitFor();
  await button(page, "Restart").click();
  await page.keyboard.type("9 9\n");
  await gamePane(page).getByText("The rows are 1, 2 and 3.").waitFor();
  await page.keyboard.type("1 2\n");
  await page.getByText("Player 1 takes 2 from row 1.").waitFor();

  await button(page.getByRole("region", { name: "Your files" }), "welcome").click();
  await page.getByText("Move 2 of 3").waitFor();
  await button(gamePane(page), "Play").click();
  await page.keyboard.press("ArrowUp");
  await page.getByText("Move 3 of 3").waitFor();
});

test("slips that leave a game deaf, or without a board, are explained beside it", async () => {
  const page = await open(HOME);
  const marked = (kind) => page.locator(`.cm-lintRange-${kind}`).allInnerTexts();
  await write(page, counter("n").replace("on-key", "on-kye"));
  await gamePane(page).getByText("did you mean on-key?").waitFor();
  await eventually(() => marked("warning")).toEqual(["on-kye"]);
  await button(page, "New").click();
  await write(page, '(def title "T") (def w 16 h 12) (defn init () 0) (defn view (n) nil)');
  await gamePane(page).getByText("the game needs width").waitFor();
});

test("a shared game plays when Run is pressed, in sight and with the keys", async () => {
  const text = `game\n${counter("n")} (defn on-tick (n) (+ n 1))`;
  const page = await open(`${HOME}/share/1/${deflateSync(text).toString("base64url")}`, PHONE);
  await page.getByText("Press Run to play").waitFor();
  expect(page.workers()).toEqual([]);
  await button(page, "Run").click();
  await page.getByText(/Tick [1-9]/).waitFor();
  const { y, height } = await page.locator(".stage:focus").boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan(PHONE.viewport.height);
});

test("moves that the worker has not come to are kept by Stop", async () => {
  const page = await afterThreeMoves();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      this.isStalled ||= request.kind === "act";
      if (!this.isStalled) postMessage.call(this, request);
    };
  });
  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await button(gamePane(page), "Stop").click();
  await write(page, counter("(+ n 10)"));
  await eventually(() => state(page)).toBe("50");
});

test("a game that was taken back stays paused, so that an arrow replaces no later move", async () => {
  const page = await afterThreeMoves();
  await page.getByLabel("Time").fill("1");
  await page.getByText("Move 1 of 3").waitFor();
  await page.getByRole("application").click();
  await page.keyboard.press("ArrowRight");
  await page.getByText("Move 2 of 3").waitFor();
});

test("a version that has lost its clock keeps the times of the moves", () => {
  const rehearser = new Rehearser(() => 1);
  const bookmark = { played: { seed: 1, seats: 1, inputs: [], ticks: 7 } };
  const load = (name) => {
    const text = `${counter("(* n 10)")} (defn ${name} (n) (+ n 1))`;
    return rehearser.answer({ kind: "load", source: { name: "count", text }, bookmark });
  };
  load("on-tick");
  load("on-tik");
  rehearser.answer({ kind: "resume" });
  rehearser.answer({ kind: "act", seat: 0, action: { kind: "press", button: "up", held: false } });
  expect(load("on-tick").moment).toMatchObject({ steps: 7, state: "70" });
});

test("lines that are entered while a tab runs wait their turn, and recalling loses no draft", async () => {
  const page = await open(HOME);
  const field = page.getByRole("textbox", { name: "Expression" });
  await field.click();
  await page.keyboard.type("(while true 1)\n(* 11 11)\n(* 12 12)\n");
  await page.getByText("Waiting: (* 11 11)").waitFor();
  await page.keyboard.press("Escape");
  await eventually(() => page.getByRole("log").innerText()).toMatch(/121.*144/s);

  await page.keyboard.type("(my draft");
  for (const key of ["ArrowUp", "x", "ArrowUp"]) await page.keyboard.press(key);
  await button(page, "New tab").click();
  await page.getByRole("button", { name: /^REPL 1/ }).click();
  await field.press("ArrowDown");
  expect(await field.inputValue()).toContain("x");
  await field.press("ArrowDown");
  expect(await field.inputValue()).toBe("(my draft");
});
