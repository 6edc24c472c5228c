import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { BARE } from "../support/cartridge.ts";
import { playfold, ROOT, scratchFolder } from "../support/cli.ts";
import {
  accessibilityFaults,
  button,
  DESKTOP,
  eventually,
  figure,
  PHONE,
  runClock,
  startAtOnce,
  stopClock,
  usePlayground,
} from "./support/browser.ts";

const heightOf = async (element) => (await element.boundingBox())?.height;

async function savedReplay(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save replay").click(),
  ]);
  const path = await download.path();
  return { path, ...JSON.parse(readFileSync(path, "utf8")) };
}

const moves = ({ inputs }) => inputs.map((input) => input.slice(2).join(" "));

function openFile(page, name, content) {
  return page
    .getByLabel("Open a game or a replay")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function dropInCorner(page, content) {
  await page.getByText("Write your own").waitFor();
  await page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(content)}], "game.liscript"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true });
    document.elementFromPoint(5, innerHeight - 5).dispatchEvent(drop);
  }`);
}

const COUNTER = `${BARE}(defn on-key (n) + n 1) (defn score (n) n) (defn outcome (n) if (= n 3) (win "Three."))`;

describe("the arcade", () => {
  const open = usePlayground();

  async function playing(game, options = DESKTOP) {
    const page = await open(`#/arcade/${game}`, options);
    await stopClock(page);
    await button(page, "Play").click();
    await page.getByRole("application").waitFor();
    return page;
  }

  test("a held key is held until it is released, and the replay verifies in the terminal", async () => {
    const page = await playing("tetris");
    await startAtOnce(page);
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("Space");
    await page.keyboard.up("ArrowLeft");
    const replay = await savedReplay(page);
    expect(moves(replay)).toEqual(["hold left", "hold hard", "release left"]);
    expect(playfold(["replay", replay.path, "--verify"]).stdout).toMatch(
      /^Verified: Tetris, score [1-9]/,
    );
  });

  test("a replay from the terminal is verified and scrubbed, and an altered one refused", async () => {
    const path = join(scratchFolder(), "run.json");
    const { stdout } = playfold([
      "simulate",
      "snake",
      "--seed",
      "1",
      "--max-ticks",
      "300",
      "--record",
      path,
      "--json",
    ]);
    const text = readFileSync(path, "utf8");
    const page = await open();
    await stopClock(page);
    await openFile(page, "run.json", text.replace('"seed": 1', '"seed": 2'));
    await page.getByText("does not verify").waitFor();
    await openFile(page, "run.json", text);
    await page.getByRole("slider").press("End");
    await eventually(() => figure(page, "Score").textContent()).toBe(
      String(JSON.parse(stdout).score),
    );
    await page.getByRole("slider").press("Home");
    await eventually(() => figure(page, "Score").textContent()).toBe("0");
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("options reach the game, and a wrong one is explained", async () => {
    const page = await open("#/arcade/snake");
    await stopClock(page);
    await page.getByLabel("Size").fill("huge");
    await button(page, "Play").click();
    await page.getByText('"huge" is not a size').waitFor();
    await page.getByLabel("Size").fill("10x8");
    await page.getByLabel("Edges").selectOption("solid");
    await button(page, "Play").click();
    await page.getByRole("application").press("Enter");
    await runClock(page);
    await page.getByText("The snake hit a wall.").waitFor();
    expect((await savedReplay(page)).options).toMatchObject({ size: "10x8", edges: "solid" });
  });

  test("losing the focus pauses a game and lets its keys go", async () => {
    const page = await playing("tetris");
    await startAtOnce(page);
    await page.keyboard.down("ArrowRight");
    await page.evaluate('dispatchEvent(new Event("blur"))');
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    expect(moves(await savedReplay(page))).toEqual(["hold right", "release right"]);
  });

  test("any cartridge is saved across a reload, scored, and watched again", async () => {
    const page = await open();
    await openFile(page, "count.liscript", COUNTER);
    await button(page, "Play").click();
    await page.getByRole("application").press("d");
    await page.reload();
    await button(page, "Continue Test").click();
    await button(page, "Resume").click();
    for (const key of ["d", "d"]) await page.keyboard.press(key);
    await page.getByText("Three. Score 3. New best!").waitFor();
    await page.getByRole("link", { name: "Back" }).click();
    await openFile(page, "count.liscript", COUNTER);
    await button(page, "Watch").click();
    await page.getByText("Three.").waitFor();
    await page.getByRole("link", { name: "Arcade" }).click();
    await page.getByText("Write your own").waitFor();
    expect(await page.getByText("Saved games").count()).toBe(0);
  });

  test("a dropped game is offered as it was left, after the browser's Back", async () => {
    const page = await open();
    await dropInCorner(page, COUNTER);
    await button(page, "Play").click();
    await page.getByRole("application").press("d");
    await page.getByRole("link", { name: "Arcade" }).click();
    await button(page, "Continue Test").click();
    await button(page, "Resume").click();
    await page.keyboard.press("d");
    await page.goBack();
    expect(await page.getByText(/, saved /).textContent()).toMatch(/^Score 2,/);
  });

  test("a cartridge that is opened again for more players can be played", async () => {
    const page = await open();
    await openFile(page, "count.liscript", COUNTER);
    await page.getByText("Best scores").waitFor();
    await page.goBack();
    const forTwo = `${COUNTER} (def players 2) (defn whose-turn (n) 1)`;
    await openFile(page, "count.liscript", forTwo);
    await button(page, "Play").click();
    await page.getByRole("application").press("d");
    expect((await savedReplay(page)).seats).toBe(2);
  });

  test("the records of an earlier release open", async () => {
    const home = join(ROOT, "test/fixtures/home-v1");
    const items = ["scores", "replays", "saves", "preferences"].flatMap((folder) =>
      readdirSync(join(home, folder)).map((name) => [
        `playfold/${folder}/${name.replace(".json", "")}`,
        readFileSync(join(home, folder, name), "utf8"),
      ]),
    );
    const page = await open();
    await page.evaluate((all) => {
      for (const [key, text] of all) localStorage.setItem(key, text);
    }, items);
    await page.reload();
    await page.getByRole("button", { name: /^Continue/ }).click();
    await button(page, "Resume").waitFor();
    await page.evaluate('location.hash = "#/arcade/snake"');
    await button(page, "Watch").click();
    await page.getByText("Verified replay").waitFor();
  });

  test("a damaged save that is met on arrival is reported", async () => {
    const page = await open();
    await page.getByText("Write your own").waitFor();
    await page.evaluate('localStorage.setItem("playfold/saves/snake_1_a", "{")');
    await page.reload();
    await page.getByText("A damaged record was set aside").waitFor();
  });

  test("the keys still reach a game after Save replay, a stray click and the overlay", async () => {
    const page = await playing("tetris");
    await page.getByRole("application").press("Tab");
    for (const key of ["p", "Enter", "z"]) await page.keyboard.press(key);
    await savedReplay(page);
    await page.keyboard.press("c");
    await page.mouse.click(5, 400);
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    for (const key of ["p", "Enter", "Space"]) await page.keyboard.press(key);
    const presses = moves(await savedReplay(page)).filter((move) => move.startsWith("hold"));
    expect(presses).toEqual(["hold anticlockwise", "hold hold", "hold hard"]);
  });

  test("a typed game is resumed in its field", async () => {
    const page = await playing("nim.liscript");
    await button(page, "Pause").click();
    await page.keyboard.type("p1 1\n");
    expect(moves(await savedReplay(page))).toEqual(["text 1 1"]);
  });

  test("a tap that misses a button does not pause the game", async () => {
    const page = await playing("tetris", PHONE);
    await startAtOnce(page);
    await page.locator(".arrows").tap({ position: { x: 2, y: 2 } });
    await button(page, "Hard drop").tap();
    expect(moves(await savedReplay(page))).toEqual(["hold hard"]);
  });

  test("a button is on the screen only in the mode that uses it", async () => {
    const page = await playing("tetris", PHONE);
    const actions = () => page.locator(".actions button").allInnerTexts();
    expect(await actions()).toEqual(["Hard drop", "Turn left", "Half turn", "Hold"]);
    await page.goBack();
    await page.getByLabel("Mode").selectOption("zen");
    await button(page, "Play").tap();
    await eventually(actions).toContain("Undo, in zen");
  });

  test("a cartridge's text and errors stay text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const page = await open();
    await openFile(page, "bad.liscript", `${BARE}(error "${markup}")`);
    await page.getByText(`error: ${markup}`).waitFor();
    await openFile(
      page,
      "odd.liscript",
      `${BARE}(def title "${markup}") (defn view () label "${markup}" 1)`,
    );
    await button(page, "Play").click();
    await page.locator("dt", { hasText: markup }).waitFor();
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("a drag goes to the cells under it, and is held at the edge", async () => {
    const page = await open("#/arcade/wordsearch");
    await page.getByLabel("Size").fill("13x13");
    await button(page, "Play").click();
    const { x, y, width } = await page.locator("canvas").boundingBox();
    const cell = width / 14;
    await page.mouse.move(x + 1.5 * cell, y + 2.5 * cell);
    await page.mouse.down();
    await page.mouse.move(x + width + 60, y + 2.5 * cell);
    await page.mouse.up();
    expect(moves(await savedReplay(page))).toEqual(["down 0 1", "drag 12 1", "up 12 1"]);
  });

  test("on a phone, games are played by touch and by typing", async () => {
    const page = await playing("labyrinth", PHONE);
    await page.getByLabel("Your move").fill("b2");
    await button(page, "Send").tap();
    await button(page, "Go left").tap();
    await page
      .getByRole("log")
      .getByText(/^Left: /)
      .waitFor();
    expect(moves(await savedReplay(page))).toEqual(["text b2", "hold left"]);
  });

  test("full storage is reported, and play goes on", async () => {
    const page = await playing("nim.liscript");
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(String(key++), "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await page.getByLabel("Your move").fill("1 1");
    await page.keyboard.press("Enter");
    await button(page, "Pause").click();
    await page.getByText("storage is full").waitFor();
    await button(page, "Resume").click();
    await page.getByText("Computer to move.").waitFor();
  });

  test.each([
    ["desktop", { ...DESKTOP, colorScheme: "light" }],
    ["phone", { ...PHONE, colorScheme: "dark" }],
  ])("every page fits a %s and has no serious fault for axe", async (_, options) => {
    const page = await open("", options);
    const check = async () => {
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(
        options.viewport.width,
      );
    };
    await page.getByText("Write your own").waitFor();
    await check();
    for (const game of ["Tetris", "Word search", "Labyrinth"]) {
      await page.evaluate('location.hash = "#/arcade"');
      await page.locator(".game-card", { has: page.getByText(game, { exact: true }) }).click();
      await page.getByText("Best scores").waitFor();
      await check();
      await button(page, "Play").click();
      await page.locator("canvas").first().waitFor();
      await check();
    }
  });

  test.each([
    ["upright", { width: 360, height: 660 }],
    ["sideways", { width: 760, height: 340 }],
  ])("a small phone, %s, shows a game and its controls without scrolling", async (_, viewport) => {
    const page = await open("", { ...PHONE, viewport });
    const pageSize = () =>
      page.locator("html").evaluate((root) => ({
        width: root.scrollWidth,
        height: root.scrollHeight,
      }));
    await page.getByText("Write your own").waitFor();
    expect((await pageSize()).width).toBe(viewport.width);
    for (const game of ["tetris", "wordsearch", "labyrinth"]) {
      await page.evaluate(`location.hash = "#/arcade/${game}"`);
      await page.getByText("Best scores").waitFor();
      await button(page, "Play").tap();
      const board = page.locator("canvas[aria-label=well], canvas.pointable");
      await eventually(() => heightOf(board)).toBeGreaterThan(130);
      await eventually(pageSize).toEqual(viewport);
    }
  });

  test("a board stays legible where the figures in its column have no room", async () => {
    const path = join(scratchFolder(), "run.json");
    playfold(["simulate", "tetris", "--seed", "1", "--max-ticks", "5", "--record", path]);
    const page = await open("", { ...PHONE, viewport: { width: 760, height: 300 } });
    await openFile(page, "run.json", readFileSync(path));
    await page.getByRole("slider").waitFor();
    const well = page.locator(".column:nth-child(2) canvas");
    await eventually(() => heightOf(well)).toBeGreaterThan(100);
  });

  test("of a very large board, only what can be seen is painted", async () => {
    const page = await open("#/arcade/snake");
    await page.evaluate(`{
      window.dots = 0;
      CanvasRenderingContext2D.prototype.arc = () => dots++;
      CanvasRenderingContext2D.prototype.fillRect = () => dots++;
    }`);
    await page.getByLabel("Size").fill("300x300");
    await button(page, "Play").click();
    await eventually(() => page.evaluate("dots")).toBeGreaterThan(0);
    expect(await page.evaluate("dots")).toBeLessThan(100);
  });

  test("the theme follows the system until it is chosen, and is then kept", async () => {
    const page = await open("", { ...DESKTOP, colorScheme: "dark" });
    await button(page, "Switch to the light theme").click();
    await page.reload();
    await button(page, "Switch to the dark theme").waitFor();
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(
      "rgb(245, 243, 238)",
    );
  });

  test("the first load, up to a running game, is under 150 KB compressed", async () => {
    const page = await playing("tetris");
    const urls = await page.evaluate(
      'performance.getEntriesByType("resource").map(({ name }) => name)',
    );
    const files = ["index.html", ...urls.map((url) => url.split("/").at(-1))];
    const sizes = files.map((name) => gzipSync(readFileSync(join(ROOT, "dist/web", name))).length);
    expect(files).toContain("main.js");
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  });

  test("an exported page is small, plays offline, and keeps its text as text", async () => {
    const folder = scratchFolder();
    const [source, target] = [join(folder, "game.liscript"), join(folder, "game.html")];
    const title = "</title><b>&amp;</script><!--";
    writeFileSync(source, `${COUNTER} (def title "${title}")`);
    expect(playfold(["export", source, "--to", "html", "-o", target]).status).toBe(0);
    expect(readFileSync(target).length).toBeLessThan(300_000);
    const page = await open(`file://${target}`, { ...DESKTOP, offline: true });
    expect(await page.title()).toBe(title);
    await page.getByRole("application").press("d");
    await page.reload();
    await button(page, "Resume").waitFor();
    // The save outlives a new export of the same game with an edition's mark.
    writeFileSync(source, `(edition 2)\n${readFileSync(source, "utf8")}`);
    rmSync(target);
    expect(playfold(["export", source, "--to", "html", "-o", target]).status).toBe(0);
    await page.reload();
    await button(page, "Resume").click();
    for (const key of ["d", "d"]) await page.keyboard.press(key);
    await page.getByText("You win!").waitFor();
    expect(await page.locator("b").count()).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
