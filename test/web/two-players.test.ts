// Two people at one keyboard, or one phone.
import { describe, expect, test } from "vitest";
import { DUEL_SOURCE, SECRETS_SOURCE } from "../support/games.ts";
import { accessibilityFaults, button, DESKTOP, PHONE, usePlayground } from "./support/browser.ts";

describe("two at one screen", () => {
  const open = usePlayground();

  async function chosen(source, options = DESKTOP) {
    const page = await open("#/arcade", options);
    const file = { name: "game.liscript", mimeType: "text/plain", buffer: Buffer.from(source) };
    await page.getByLabel("Open a game or a replay").setInputFiles(file);
    return page;
  }

  async function duel(options) {
    const page = await chosen(DUEL_SOURCE, options);
    await page.getByLabel("Players").selectOption("2");
    await button(page, "Play").click();
    await button(page, "Start").click();
    return page;
  }

  test("in real time each has keys of their own", async () => {
    const page = await duel(DESKTOP);
    for (const key of ["w", "w", "ArrowLeft", "Space", "Enter"]) await page.keyboard.press(key);
    await page.getByText("((1 up) (1 up) (2 left) (1 ok) (2 ok))").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("and on a phone buttons of their own", async () => {
    const page = await duel(PHONE);
    await button(page.getByRole("group", { name: "Player 2" }), "Up").tap();
    await button(page.getByRole("group", { name: "Player 1" }), "OK").tap();
    await page.getByText("((2 up) (1 ok))").waitFor();
  });

  test("nothing of the next player's is in the page before they uncover it", async () => {
    const page = await chosen(SECRETS_SOURCE);
    await page.getByLabel("Player 2").selectOption("A person");
    await button(page, "Play").click();
    await button(page, "Show Player 1's screen").click();
    await page.keyboard.press("w");
    await page.getByText("Psst 1").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, "Hide my screen").dblclick();
    await page.getByText("Player 2's turn").waitFor();
    expect(await page.locator("main").innerHTML()).not.toMatch(/Mine is|Psst/);
    await page.keyboard.press("2");
    await page.getByText("Mine is 222").waitFor();
  });

  test("T opens the line to type on, from which the screen is handed over too", async () => {
    const page = await open("#/arcade/labyrinth");
    await page.getByLabel("Players").selectOption("2");
    await button(page, "Play").click();
    await page.getByText("Player 1's turn").waitFor();
    await page.keyboard.type("1tb2\n\n\n\n2c3\n");
    await page.getByText("You chose C3.").waitFor();
    expect(await page.getByRole("log").innerText()).not.toContain("B2");
  });
});
