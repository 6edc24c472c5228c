// Online play in the browser: the lobby, coming back, leaving, real time, and a terminal as the opponent.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { post } from "../online/support/serve.ts";
import { PLAYFOLD, playfold, ROOT, scratchFolder } from "../support/cli.ts";
import {
  accessibilityFaults,
  alerts,
  button,
  eventually,
  PHONE,
  usePlayground,
} from "./support/browser.ts";
import {
  drop,
  enter,
  invite,
  OnlineServer,
  seats,
  startForTwo,
  untilTurn,
} from "./support/online.ts";

const seatTexts = async (page) =>
  (await seats(page).getByRole("listitem").allInnerTexts()).map((text) =>
    text.replace(/\s+/g, " "),
  );

describe("online", () => {
  // The operator's cartridge takes the name of one that ships.
  const folder = mkdtempSync(join(tmpdir(), "playfold-test-"));
  const ownFile = join(folder, "snake.liscript");
  const nim = readFileSync(join(ROOT, "examples/nim.liscript"), "utf8");
  writeFileSync(ownFile, nim.replace('"Nim"', '"House Nim"'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const server = new OnlineServer(ownFile);
  const open = usePlayground(() => server.start());

  test("the operator's cartridge has a card, and its page survives a reload", async () => {
    const page = await open();
    await page.getByRole("link", { name: /^Nim.*Play with a friend/ }).waitFor();
    expect(await page.getByRole("link", { name: /^(Snake|Mines).*friend/ }).count()).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("link", { name: /^House Nim.*Play with a friend/ }).click();
    await page.reload();
    await invite(page);
    await page.getByRole("heading", { name: "House Nim" }).waitFor();
  });

  test("a link to a kept seat needs no name, leaves the address bar, and works again elsewhere", async () => {
    const players = ["Ann", "Bob"].map((name) => ({ name, ticket: name.repeat(11) }));
    const { id } = await post(server.url, { game: "four", players, startsWhenFull: true });
    const links = players.map(({ ticket }) => `${server.url}#match/${id}/seat/${ticket}`);
    const first = await open(links[1], PHONE);
    await eventually(() => seatTexts(first)).toEqual([
      expect.stringMatching(/Ann.*away/i),
      expect.stringMatching(/Bob.*you/i),
    ]);
    expect(first.url()).toBe(`${server.url}#match/${id}`);
    await first.close();
    const [bob, ann] = [await open(links[1]), await open(links[0])];
    await drop(ann, 4);
    await bob.goto(links[1]);
    await drop(bob, 4);
    await untilTurn(ann);
  });

  test("the form's options reach the lobby, and a refusal is readable", async () => {
    const page = await open("#/arcade/labyrinth");
    await page.getByLabel("Players").selectOption("3");
    await page.getByLabel("Size").fill("9x4");
    await button(page, "Play with a friend").click();
    await eventually(() => alerts(page)).toContain("size: a server takes");
    await page.getByLabel("Size").fill("6x6");
    await invite(page);
    await page.getByText("Size: 6x6").waitFor();
    expect(await seatTexts(page)).toHaveLength(3);
  });

  test("the host arranges the seats, and an onlooker takes one", async () => {
    const ann = await invite(await open("#/arcade/dice"));
    expect(await button(ann, "Start").isDisabled()).toBe(true);
    await ann.getByLabel("Players").selectOption("3");
    await ann.getByLabel("Seat 3").selectOption("Computer, hard");
    const bob = await open(ann.url(), PHONE);
    await bob.getByRole("heading", { name: "Play Liar's Dice with a friend" }).waitFor();
    await bob.getByLabel("Your name").fill("Bob");
    expect(await accessibilityFaults(bob)).toEqual([]);
    await button(bob, "Just watch").tap();
    await ann.getByText("1 watching").waitFor();
    await button(bob, "Take a seat").tap();
    await eventually(() => seatTexts(bob)).toEqual(["Ann host", "Bob you", "Computer (hard)"]);
    await ann.getByLabel("Players").selectOption("2");
    await ann.getByText("First free a seat.").waitFor();
    expect(await ann.getByLabel("Players").inputValue()).toBe("3");
    await button(bob, "Change name").tap();
    await enter(bob, "Rob");
    await button(ann, "Remove Rob").dblclick();
    await bob.getByText("The host has removed you from this match.").waitFor();
    await bob.reload();
    await bob.getByText("you can only watch").waitFor();
    expect(await button(bob, "Take a seat").count()).toBe(0);
    await button(ann, "Start").click();
    await bob.getByText("Watching", { exact: true }).waitFor();
    expect(await bob.locator(".pad, .move").count()).toBe(0);
  });

  test("among three seats a phone shows whose is its own, and which the computer has taken over", async () => {
    const ann = await invite(await open("#/arcade/dice"));
    await ann.getByLabel("Players").selectOption("3");
    await ann.getByLabel("Seat 3").selectOption("Computer, easy");
    const bob = await enter(await open(ann.url(), PHONE), "Bob");
    await button(ann, "Start").click();
    expect((await seats(bob).getByText("(you)").boundingBox()).width).toBeGreaterThan(10);
    await button(ann, "Leave").click();
    await button(ann.getByRole("alertdialog"), "Leave").click();
    await seats(bob).getByText("Computer (for Ann)").waitFor();
  });

  test("Share hands the link to the device, and copies it where that fails", async () => {
    const page = await open("#/arcade/four", PHONE);
    await page.evaluate(() => {
      const failures = ["AbortError", "NotAllowedError"];
      window.shared = [];
      navigator.share = async (data) => {
        window.shared.push(data);
        throw new DOMException("", failures.shift());
      };
    });
    await invite(page);
    await button(page, "Share").tap();
    expect(await page.evaluate("shared")).toEqual([
      { title: "Play Four in a Row with me", url: page.url() },
    ]);
    expect(await page.getByText("Copied.").count()).toBe(0);
    await button(page, "Share").tap();
    await page.getByText("Copied.").waitFor();
  });

  test("Copy works without a secure context", async () => {
    const page = await invite(await open("#/arcade/four"));
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await button(page, "Copy").click();
    await page.getByText("Copied.").waitFor();
    await button(page, "Change name").click();
    await page.getByLabel("Your name").clear();
    await page.keyboard.press("Control+V");
    expect(await page.getByLabel("Your name").inputValue()).toBe(page.url());
  });

  test("a second tab is a second player, and a closed tab's seat comes back", async () => {
    const first = await invite(await open("#/arcade/four"));
    const link = first.url();
    const newTab = async () => {
      const tab = await first.context().newPage();
      await tab.goto(link);
      return tab;
    };
    const second = await newTab();
    await eventually(() => seatTexts(second)).toEqual(["Ann host", "Ann 2 you"]);
    await button(first, "Start").click();
    await untilTurn(first);
    await first.close();
    await second.getByText(/Ann is away/).waitFor();
    await drop(await newTab(), 4);
    await untilTurn(second);
  });

  test("Back keeps the seat, and Leave asks before it gives the game up", async () => {
    const [ann, bob] = await startForTwo(open, "four");
    await untilTurn(ann);
    await ann.goBack();
    await bob.getByText(/Ann is away, with \d+ minutes to come back/).waitFor();
    await ann.getByRole("link", { name: "Return to it" }).click();
    await untilTurn(ann);
    for (const key of ["p", "r", "m", "u", "q"]) await ann.keyboard.press(key);
    await ann.getByText("You give this game up.").waitFor();
    expect(await accessibilityFaults(ann)).toEqual([]);
    // The key that takes the question away is no move.
    await ann.keyboard.press("3");
    await drop(ann, 4);
    await button(ann, "Leave").dblclick();
    await button(ann.getByRole("alertdialog"), "Leave").click();
    await ann.getByRole("link", { name: /Four in a Row.*friend/ }).waitFor();
    expect(await ann.getByText("Return to it").count()).toBe(0);
    await bob.getByText("You win! Ann has left.").waitFor();
    const [download] = await Promise.all([
      bob.waitForEvent("download"),
      button(bob, "Save replay").tap(),
    ]);
    const file = await download.path();
    expect(JSON.parse(readFileSync(file, "utf8")).inputs).toHaveLength(1);
    expect(playfold(["replay", file, "--verify"]).status).toBe(0);
    await button(bob, "Rematch").tap();
    await bob.getByText("Waiting for 1 more player.").waitFor();
  });

  test("a game goes on after the server's crash, with a move that was half typed", async () => {
    const [ann, bob] = await startForTwo(open, "nim.liscript");
    await untilTurn(ann);
    await ann.keyboard.type("1 1\n");
    await untilTurn(bob);
    await bob.keyboard.type("3 ");
    await server.crash();
    await bob.getByText("The connection is lost.").waitFor();
    await server.start();
    await bob.getByText("The connection is lost.").waitFor({ state: "detached" });
    await bob.getByText("Ann takes 1 from row 1.").waitFor();
    await bob.keyboard.type("2\n");
    await ann.getByText("Bob takes 2 from row 3.").waitFor();
  });

  test("a player's own input shows in the next frame, though the server has not heard it", async () => {
    const page = await open();
    await page.routeWebSocket(/socket$/, (client) => {
      const upstream = client.connectToServer();
      client.onMessage((text) => JSON.parse(text).kind !== "input" && upstream.send(text));
    });
    await page.goto(`${server.url}?again#/arcade/tetris`);
    await invite(page);
    await page.getByLabel("Seat 2").selectOption("Computer, easy");
    await button(page, "Start").click();
    await page.getByRole("img", { name: "Hold" }).waitFor();
    // A canvas is described only while its game stands still.
    await page.locator("canvas[aria-describedby]").first().waitFor({ state: "detached" });
    const hasChanged = await page.getByRole("img", { name: "Hold" }).evaluate(async (canvas) => {
      const before = canvas.toDataURL();
      const press = new KeyboardEvent("keydown", { key: "c", code: "KeyC", bubbles: true });
      document.activeElement.dispatchEvent(press);
      await new Promise(requestAnimationFrame);
      return canvas.toDataURL() !== before;
    });
    expect(hasChanged).toBe(true);
  });

  test("a browser plays against playfold join", async () => {
    const page = await invite(await open("#/arcade/cycles"));
    const terminal = spawn(
      process.execPath,
      [PLAYFOLD, "join", page.url(), "--bot", "--json", "--name", "Tim"],
      {
        env: { ...process.env, PLAYFOLD_HOME: scratchFolder() },
        stdio: ["ignore", "pipe", "ignore"],
      },
    );
    onTestFinished(() => terminal.kill());
    const ended = Promise.all([json(terminal.stdout), once(terminal, "exit")]);
    await seats(page).getByText("Tim").waitFor();
    await button(page, "Start").click();
    const [, [status]] = await ended;
    expect(status).toBe(0);
    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByText("Verified replay").waitFor();
  });

  test("the ending and Save replay outlast the server", async () => {
    const [ann, bob] = await startForTwo(open, "four");
    await drop(ann, 4);
    await ann.keyboard.type("qq");
    await bob.getByText("You win! Ann has left.").waitFor();
    await server.crash();
    onTestFinished(() => server.start());
    await bob.getByText("The connection is lost.").waitFor();
    await Promise.all([bob.waitForEvent("download"), button(bob, "Save replay").tap()]);
  });

  test("a link that leads nowhere says so", async () => {
    const page = await open("#match/abc");
    await page.getByText("This is not a match's link").waitFor();
    await page.goto(`${server.url}#match/abcdefgh23456789`);
    await page.getByText("This match cannot be joined").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
