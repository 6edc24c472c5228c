// Levels, undo and options, in the arcade and in an exported page.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { playfold, scratchFolder } from "../support/cli.ts";
import {
  accessibilityFaults,
  button,
  eventually,
  figure,
  PHONE,
  playSource,
  usePlayground,
} from "./support/browser.ts";

const corridor = (second = "@..$") => `(edition 2) (def title "Corridor" undo true)
  (def levels (list (level "Short" "@$..") (level "Long" "${second}")))
  (def options (list (option 'stride "Cells a step" 1 1 3)))
  (defn init () 0)
  (defn on-key (at key) (+ at (* (setting 'stride) (direction key))))
  (defn view (at) (squares 'red at))
  (defn outcome (at)
    (cond (elem at (spots-of "$")) (win "Out.") (not (on-board? at)) (lose "Fell.") false))`;

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

const levelTiles = (page) => page.locator(".levels button").allTextContents();

describe("a puzzle", () => {
  const open = usePlayground();

  test("it goes from level to level, undoes a loss and a restart, and shows no pause", async () => {
    const page = await open();
    const moves = () => figure(page, "Moves").textContent();
    await playSource(page, corridor());
    const board = await page.locator("canvas").boundingBox();
    await press(page, "d");
    await page.getByText("Level 1 done!").waitFor();
    expect(await page.locator("canvas").boundingBox()).toEqual(board);
    await button(page, "Next level").click();
    await press(page, "d w");
    await page.evaluate('dispatchEvent(new Event("blur"))');
    await button(page, "Undo last move").click();
    await button(page, "Restart level").click();
    await eventually(moves).toBe("0");
    await button(page, "Undo").click();
    await eventually(moves).toBe("1");

    await page.evaluate('dispatchEvent(new Event("blur"))');
    await page.waitForFunction(() =>
      Object.keys(localStorage).some((key) => key.includes("/saves/")),
    );
    expect(await page.locator(".overlay").count()).toBe(0);
    await press(page, "d v");
    await eventually(() => levelTiles(page)).toEqual([
      "1. Short Done in 1 move",
      "2. LongNot done yet",
    ]);
    await eventually(() => page.locator(".levels canvas").count()).toBe(2);
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "d Escape d");
    await page.getByText("Every level is done.").waitFor();
    await press(page, "v ArrowLeft Enter");
    await eventually(() => figure(page, "Level").textContent()).toBe("1 of 2");
  });

  test("a listed one has a picture, its levels on its page, and a save that goes straight on", async () => {
    const page = await open("", PHONE);
    await eventually(() => page.locator(".cover canvas").count()).toBe(10);
    await page.getByRole("link", { name: /^Sokoban/ }).tap();
    await page.getByRole("button", { name: /^3\. / }).tap();
    await button(page, "Right").tap();
    await page.reload();
    await button(page, "Continue Sokoban").tap();
    await button(page, "Right").tap();
    await eventually(() => figure(page, "Moves").textContent()).toBe("2");
    expect(await figure(page, "Level").textContent()).toBe("3 of 10");
  });

  test("a covered screen can be uncovered after the players have turned away", async () => {
    const page = await open("#/arcade/dice", PHONE);
    await page.getByLabel("Player 2").selectOption("A person");
    await button(page, "Play").tap();
    await page.getByText("Everyone else, look away.").waitFor();
    await page.evaluate('dispatchEvent(new Event("blur"))');
    await button(page, "Show Player 1's screen").tap();
    await page.locator(".board canvas").waitFor();
  });

  test("an exported page keeps its options and its progress, also when another level is edited", async () => {
    const folder = scratchFolder();
    const [source, target] = [join(folder, "game.liscript"), join(folder, "game.html")];
    const exported = (text) => {
      writeFileSync(source, text);
      const page = join(scratchFolder(), "game.html");
      expect(playfold(["export", source, "--to", "html", "-o", page]).status).toBe(0);
      writeFileSync(target, readFileSync(page));
    };
    exported(corridor().replace("@$..", "@.$."));
    const page = await open(pathToFileURL(target).href);
    await button(page, "Options").click();
    await page.getByLabel("Stride").selectOption("2");
    await button(page, "New game with these options").click();
    await page.locator(".overlay").waitFor({ state: "detached" });
    await press(page, "d");
    await page.getByText("Level 1 done!").waitFor();

    exported(corridor("@...$").replace("@$..", "@.$."));
    await page.reload();
    await eventually(() => figure(page, "Level").textContent()).toBe("2 of 2");
    await press(page, "d d");
    await page.getByText("Every level is done.").waitFor();
  });
});
