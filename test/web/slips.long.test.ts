// Double clicks, quick fingers, keys with two meanings and a server that has gone.
import { expect, test } from "vitest";
import {
  alerts,
  button,
  eventually,
  figure,
  fingersOn,
  PHONE,
  playSource,
  usePlayground,
} from "./support/browser.ts";
import { editor, fileNames, gamePane, HOME, source, write } from "./support/workbench.ts";

const open = usePlayground();

const GAME = `(edition 2)
(def hero (sprite "@" "red blue" "
  11
  11"))
(def title "Pond")
(def levels (list (level "One" "@ f")))
(def controls '(up down left right))
(defn init () 0)
(defn on-key (at key) (+ at (direction key)))
(defn outcome (at) (when (elem at (spots-of "f")) (win "Caught.")))
(defn view (at) (discs 'red at))
(def legend (list "@" hero "f" hero))
`;

async function openGame(text = GAME, device = undefined) {
  const page = await open(HOME, device);
  await write(page, text);
  await page.getByText("Move 0 of 0").waitFor();
  return page;
}

const painter = (page) => page.getByRole("region", { name: "Painter" });

/** The events carry their own times, so a slow machine cannot part the two clicks. Gives the point. */
async function doubleClick(target, between = () => {}) {
  const { x, y, width, height } = await target.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const page = target.page();
  const devTools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await devTools.send("Input.dispatchMouseEvent", {
        type,
        ...point,
        button: "left",
        clickCount,
        timestamp,
      });
    if (clickCount === 1) await between();
  }
  return point;
}

test("a double click gives a command once, but undoes twice", async () => {
  const page = await openGame();
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.accept());
  const before = await fileNames(page);
  await button(page, "New").click();
  await doubleClick(button(page, "Delete"));
  expect([await fileNames(page), questions]).toEqual([before, []]);

  await button(page, "Paint the sprite hero").click();
  await doubleClick(button(page, "Add sprite"));
  expect((await source(page)).match(/\(sprite /g)).toHaveLength(2);
  await button(page, "Wider").click();
  await doubleClick(button(painter(page), "Undo"));
  expect(await source(page)).toBe(GAME);
});

test("a double click that opens the painter under the pointer paints nothing", async () => {
  const hero = `(def hero (sprite "@" "red blue" "${"\n 11111111".repeat(8)}"))`;
  const text = GAME.replace(/\(def hero.*?\)\)/s, `${"\n".repeat(18)}        ${hero}`);
  const page = await openGame(text);
  await editor(page).press("Control+Home");
  await eventually(() =>
    page.locator(".cm-scroller").evaluate(({ scrollTop }) => scrollTop),
  ).toBeLessThan(10);
  const point = await doubleClick(button(page, "Paint the sprite hero"), () =>
    page.locator(".easel-sheet").waitFor(),
  );
  const under = await page.evaluate(
    ({ x, y }) => !!document.elementFromPoint(x, y).closest(".easel-sheet"),
    point,
  );
  expect(under).toBe(true);
  expect(await source(page)).toBe(text);
});

test("a legend's character takes its brush, and the tool of that letter is on Shift", async () => {
  const page = await openGame();
  const pressed = () =>
    painter(page)
      .getByRole("button", { pressed: true })
      .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
  await button(page, "Paint the level One").click();
  await page.keyboard.press("f");
  await eventually(pressed).toEqual(["Pencil", "f hero"]);
  await page.keyboard.press("Shift+F");
  await eventually(pressed).toEqual(["Fill", "f hero"]);
});

test("the painter keeps the keys when an undo takes its sprite away", async () => {
  const page = await openGame();
  await button(page, "Paint the sprite hero").click();
  await button(page, "Add sprite").click();
  await page.keyboard.press("Control+z");
  await painter(page).getByText("no longer in the source").waitFor();
  await page.keyboard.press("Escape");
  await painter(page).waitFor({ state: "detached" });
});

test("without its server, each tool says so, and works again once the server is back", async () => {
  const page = await openGame();
  const advice = "that the server is still running";
  await page.context().route("**/*.js", (route) => route.abort());
  for (const tool of ["Solve", "Check", "Export"]) {
    await button(page, tool).click();
    await gamePane(page).getByText(advice).waitFor();
    await button(page, "Done").click();
  }
  await page.getByRole("link", { name: "Cartridges" }).click();
  await eventually(() => alerts(page)).toContain(advice);
  await page.context().unroute("**/*.js");
  await button(page, "Solve").click();
  await gamePane(page).getByText("won in 2 moves").waitFor();
});

test("a guide's links to the solver's page open it", async () => {
  const page = await open(`${HOME}/guide/game-tutorial`);
  await editor(page).waitFor();
  await page.locator('a[href$="/guide/computer"]').first().click();
  await page.getByRole("heading", { name: "The solver and computer players" }).waitFor();
});

test("the game's tools fit in one row on a laptop's screen", async () => {
  const page = await openGame(GAME, { viewport: { width: 1366, height: 768 } });
  const top = async (name) => (await button(gamePane(page), name).boundingBox()).y;
  expect(await top("Stop")).toBe(await top("Check"));
});

test.each([
  ["swipe", "(defn on-key (at key) (+ at (direction key)))"],
  ["drag", "(defn on-drop (at spot) spot)"],
])("a tap on a button counts straight after a quick %s", async (_, handler) => {
  const page = await open("", PHONE);
  await playSource(
    page,
    `(edition 2) (def title "Quick") (def levels (list (level "One" "@....")))
     (defn init () 0) (defn view (at) (discs 'red at)) ${handler}`,
  );
  const { x, y, height } = await page.locator(".board canvas").boundingBox();
  const touch = await fingersOn(page);
  const at = (across) => ({ x: x + across, y: y + height / 2 });
  await touch("Start", at(10));
  for (const across of [50, 100, 150, 200]) await touch("Move", at(across));
  await touch("End");
  await eventually(() => figure(page, "Moves").innerText()).toBe("1");
  await button(page, "Levels").tap();
  await page.getByRole("dialog", { name: "Levels" }).waitFor();
});
