// The computer's seats, hints and Solve, as a visitor has them.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { playfold, ROOT, scratchFolder } from "../support/cli.ts";
import { SECRETS_SOURCE } from "../support/games.ts";
import {
  accessibilityFaults,
  alerts,
  button,
  eventually,
  figure,
  PHONE,
  passTime,
  playSource,
  runClock,
  stopClock,
  usePlayground,
} from "./support/browser.ts";
import { gamePane, HOME, source, write } from "./support/workbench.ts";

const open = usePlayground();

const seats = (page) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem").allTextContents();
const yourTurn = (page) => page.getByText("your turn").waitFor();

async function discs(page) {
  const rows = await page.locator(".board canvas").textContent();
  return (rows.match(/\b[XO]\b/g) ?? []).length;
}

test("one click plays against the computer, whose answer is undone with the move", async () => {
  const page = await open("#/arcade/four");
  await button(page, "Play").waitFor();
  await stopClock(page);
  await button(page, "Play").click();
  await yourTurn(page);
  await page.keyboard.press("4");
  await eventually(() => seats(page)).toEqual(["Player 1 (you)", "Computer: thinking…"]);
  await page.keyboard.press("4");
  await page.locator(".complaint").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await runClock(page);
  await yourTurn(page);
  expect([await discs(page), await page.locator(".complaint").count()]).toEqual([2, 0]);
  await button(page, "Undo").click();
  await eventually(() => discs(page)).toBe(0);
});

test("the computer goes on thinking when the player turns away, and after a reload", async () => {
  const page = await open("#/arcade/four");
  await button(page, "Play").waitFor();
  await stopClock(page);
  await button(page, "Play").click();
  await yourTurn(page);
  await page.keyboard.press("4");
  await page.evaluate('dispatchEvent(new Event("blur"))');
  await eventually(() => seats(page)).toContain("Computer: thinking…");
  await page.reload();
  await button(page, "Continue Four in a Row").click();
  await yourTurn(page);
  expect(await discs(page)).toBe(2);
});

test("the seats outlast a reload, a save and a new game", async () => {
  const page = await open("#/arcade/four", PHONE);
  await page.getByLabel("Player 2").selectOption("Computer, easy");
  await button(page, "Change who begins").tap();
  await button(page, "Play").tap();
  await yourTurn(page);
  await page.reload();
  expect(await page.getByLabel("Player 1").inputValue()).toBe("computer:easy");
  await button(page, "Continue Four in a Row").tap();
  await eventually(() => seats(page)).toEqual(["Computer", "Player 2: your turn"]);
  await button(page, "New game").tap();
  await button(page.getByRole("alertdialog"), "Restart").tap();
  await yourTurn(page);
  expect([await discs(page), await seats(page)]).toEqual([1, ["Computer", "Player 2: your turn"]]);
});

test("against the computer, secrets need no handover, and only the person's are shown", async () => {
  const page = await open("#/arcade");
  await playSource(page, SECRETS_SOURCE);
  await page.getByText("so the computer plays at random").waitFor();
  await page.keyboard.press("w");
  await page.getByText("Computer: thinking").waitFor();
  expect(await page.getByRole("status").innerText()).toBe("Mine is 111");
  await runClock(page);
  await yourTurn(page);
  expect(await page.locator("main").innerHTML()).not.toMatch(/222|Psst (2|Computer)/);
  await page.keyboard.press("w");
  await eventually(() => alerts(page)).toMatch(/Computer wins!\s+Computer moved last/);
});

test("an exported page begins against the computer, and remembers another choice", async () => {
  const target = join(scratchFolder(), "four.html");
  playfold(["export", join(ROOT, "examples/four.liscript"), "--to", "html", "-o", target]);
  const page = await open(pathToFileURL(target).href);
  await button(page, "Change who begins").click();
  await eventually(() => page.getByLabel("Player 2").inputValue()).toBe("me");
  await page.reload();
  await button(page, "Start").click();
  await eventually(() => seats(page)).toEqual(["Computer", "Player 2: your turn"]);
});

test("a hint marks its button, is made when asked again, and marks the result", async () => {
  const page = await open("#/arcade/sokoban");
  await button(page, "Play").click();
  await button(page, "Hint").click();
  await page.getByText("Hint: Right. A win is 3 moves away.").waitFor();
  expect(await page.locator(".advised").getAttribute("aria-label")).toBe("Right");
  await button(page, "Do it").click();
  await eventually(() => figure(page, "Moves").textContent()).toBe("1");
  await page.keyboard.type("ii");
  await eventually(() => alerts(page)).toContain("3 moves, with hints");
  await page.goBack();
  await page.getByText("3 moves, hinted").waitFor();
  await page.getByRole("cell", { name: "with hints" }).waitFor();
});

const ONE_CLICK = `(edition 2) (def title "Test" width 3 height 3) (defn init () 0)
  (defn on-click (n at) (if (and (= n 0) (= at (spot 2 1))) 1 2))
  (defn outcome (n) (when (= n 1) (win "Found."))) (defn view (n) nil)`;

test("a hint marks its cell, and says when a game can no longer be won", async () => {
  const page = await open("#/arcade");
  await playSource(page, ONE_CLICK);
  await page.keyboard.press("i");
  await page.getByText("Looking for a way").waitFor();
  await passTime(page, 100);
  await runClock(page);
  expect(await page.locator(".mark.advised").getAttribute("style")).toBe("--x: 2; --y: 1;");
  await page.locator(".board canvas").click();
  await button(page, "Hint").click();
  await page.getByText("This can no longer be won.").waitFor();
});

test("Solve plays the solution, leaves it to step through, and writes it as an example", async () => {
  const page = await open(`${HOME}/example/sokoban`);
  await page.getByText("Move 0 of 0").waitFor();
  await button(page, "Solve").click();
  await page.getByText("Level 1 done!").waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.getByText("Move 2 of 3").waitFor();
  await button(page, "Solve all levels").click();
  await button(page, "Add all examples").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "Add example").nth(1).click();
  await button(page, "Watch").nth(1).click();
  await page.getByText("Level 2 done!").waitFor();
  expect(await source(page)).toMatch(
    /\n\(example "level 2 can be won" "down .*" 'win 'level 2\)\n$/,
  );
});

test("in a low window, a solution shrinks the board and covers no button", async () => {
  const page = await open(`${HOME}/example/sokoban`, { viewport: { width: 1100, height: 700 } });
  const boxOf = (selector) => page.locator(`.rehearsal ${selector}`).boundingBox();
  await page.getByText("Move 0 of 0").waitFor();
  const stageAtFirst = await boxOf(".stage");
  await button(page, "Solve").click();
  await page.getByText("Level 1 done!").waitFor();
  await button(page, "Restart").click();
  await page.getByText("Move 0 of 0").waitFor();
  const [stage, tools, state] = await Promise.all([".stage", ".tools", ".state"].map(boxOf));
  expect(stage.height).toBeLessThan(stageAtFirst.height);
  expect(tools.y + tools.height).toBeLessThanOrEqual(state.y);
});

test("a search shows its progress, and says how far it came when it is stopped", async () => {
  const page = await open(HOME);
  await write(
    page,
    `(edition 2) (def title "Test" width 1 height 1 controls '(up)) (defn init () 0) (defn view (n) nil)
     (defn on-key (n key) (+ n 1 (* 0 (length (range 0 20000)))))`,
  );
  await button(page, "Solve").click();
  await page.getByText(/states?, no win in fewer than/).waitFor();
  await button(page, "Stop solving").click();
  await page.getByText("undecided, since the search was stopped").waitFor();
});

test("an author plays their game for two against the computer", async () => {
  const page = await open(`${HOME}/example/four`);
  await gamePane(page).getByText("Options", { exact: true }).click();
  await page.getByLabel("Player 1").selectOption("Computer, easy");
  await page.getByText("Move 1 of 1").waitFor();
  await page.locator(".board canvas").click();
  await page.getByText("Move 3 of 3").waitFor();
  await button(page, "Restart").click();
  await page.getByText("Move 1 of 1").waitFor();
});
