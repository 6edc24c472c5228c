// The built command in a real pseudo-terminal.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";
import { KEYS } from "../support/pty.ts";

async function snake(args = [], options = {}) {
  const terminal = playfoldInTerminal(["play", "snake", "--seed", "1", ...args], {
    handClock: true,
    ...options,
  });
  await terminal.until("Length");
  return terminal;
}

/** Types keys that end in quitting, and gives the buttons that the game took. */
async function buttonsFor(keys, options = {}) {
  const record = join(scratchFolder(), "run.json");
  const terminal = await snake(["--speed", "1", "--record", record], options);
  if (options.kittyFlags) await terminal.until(() => terminal.output.includes("\x1b[>31u"));
  // After this, the command has had the answers to its questions about the keyboard.
  await terminal.pass(0);
  terminal.type(keys);
  expect(await terminal.ended()).toBe(0);
  return JSON.parse(readFileSync(record, "utf8")).inputs.map((row) => row.slice(2).join(" "));
}

/** One row of floor: the snake eats its way to a win with no steering. */
function corridor() {
  const path = join(scratchFolder(), "corridor.txt");
  writeFileSync(path, ">.....\n######\n");
  return ["--map", path, "--length", "1", "--speed", "60"];
}

describe("keys", () => {
  test("arrows, WASD, Vim keys and Caps Lock all count, even in a single read", async () => {
    const buttons = await buttonsFor(`${KEYS.up}AjLq`);
    expect(buttons).toEqual(["press up", "press left", "press down", "press right"]);
  });

  test("unknown keys and sequences do nothing", async () => {
    expect(await buttonsFor("z9é\x1b[15~\x1bw\x1b[1;5A\x1b[?62;22csq")).toEqual(["press down"]);
  });

  test("with the kitty protocol a press is held, and a repeat is not a press", async () => {
    const keys = "\x1b[119u\x1b[97;1:2u\x1b[119;1:3u\x1b[1074::100;65u\x1b[113u";
    expect(await buttonsFor(keys, { kittyFlags: 15 })).toEqual(["hold up", "hold right"]);
  });

  test("a terminal that accepts too few flags is not trusted for releases", async () => {
    expect(await buttonsFor("wq", { kittyFlags: 1 })).toEqual(["press up"]);
  });

  test("the settings file rebinds them", async () => {
    const home = scratchFolder();
    const settings = '// mine\n{ "Keys": { "snake": { "up": "I" }, "all": { "quit": ["x"], } } }';
    writeFileSync(join(home, "settings.json"), settings);
    expect(await buttonsFor("wqix", { home })).toEqual(["press up"]);
  });
});

describe("screens", () => {
  test.each([
    ["P", "p"],
    ["Esc", KEYS.escape],
    ["losing the focus", "\x1b[O"],
  ])("%s pauses, and then nothing is written", async (_, key) => {
    const terminal = await snake(["--speed", "60"]);
    terminal.type(key);
    await terminal.passUntil("Paused");
    const written = terminal.output.length;
    await terminal.pass(5000);
    expect(terminal.output.length).toBe(written);
    terminal.type("p");
    await terminal.until(() => !terminal.screen().includes("Paused"));
  });

  test("the screen is cleared once, however long the game", async () => {
    const terminal = await snake(["--speed", "60"]);
    await terminal.passUntil(() => terminal.output.length > 12_000);
    expect(terminal.output.split("\x1b[2J")).toHaveLength(2);
  });

  test("the help lists the keys", async () => {
    const terminal = await snake();
    terminal.type("?");
    await terminal.until(/Left +← +A +H/);
    terminal.type(KEYS.escape);
    await terminal.passUntil("Paused");
  });

  test("a crash is game over, and R starts again", async () => {
    const terminal = await snake(["--edges", "solid", "--speed", "30"]);
    await terminal.passUntil(/Game over.*hit a wall/s);
    terminal.type("r");
    await terminal.until(() => !terminal.screen().includes("Game over"));
  });

  test("a win enters the best scores, where its replay can be watched", async () => {
    const terminal = await snake(corridor());
    await terminal.passUntil(/You win!.*Score 50.*New best!/s);
    expect(playfold(["scores", "snake"], { home: terminal.home }).stdout).toMatch(
      /1 +50 +length 6/,
    );
    terminal.type(`m${KEYS.enter}${KEYS.up}${KEYS.up}`);
    await terminal.until(/> Best scores +50/);
    terminal.type(`${KEYS.enter}${KEYS.down}${KEYS.enter}`);
    await terminal.until("Playing");
    await terminal.passUntil(/Length +6.*End/s);
  });

  test("the menu sets options, and explains those that cannot be", async () => {
    const terminal = playfoldInTerminal([], { handClock: true });
    await terminal.until("> Snake");
    terminal.type(`${KEYS.enter}shhhhjjjlllll`);
    await terminal.until(/Size +6x6.*Length +‹ 100 ›/s);
    terminal.type(`kkkk${KEYS.enter}`);
    await terminal.until("a snake of 100 is too long");
    terminal.type(`jjjjhhhkkkk${KEYS.enter}`);
    await terminal.until(/Length +10 │/);
  });

  test("a window that is too small holds the game until it is enlarged", async () => {
    const terminal = await snake();
    terminal.resize(40, 10);
    await terminal.until(/Window too small.*Needs 68x21, has 40x10/s);
    terminal.resize(100, 30);
    await terminal.until(/Length.*Paused/s);
    expect(terminal.screen()).not.toContain("too small");
  });

  test("a board that is too large leads back to the menu, with no key lost on the way", async () => {
    const terminal = playfoldInTerminal(["play", "snake", "--size", "60x40"]);
    await terminal.until(/too small.*M menu/s);
    terminal.type("m\rsa");
    await terminal.until(/> Size.*40x30/);
  });
});

describe("saving", () => {
  test("quitting keeps the game, and the menu continues it just where it was", async () => {
    const first = await snake(["--speed", "30", "--length", "7"]);
    first.type("w");
    await first.pass(200);
    first.type("p");
    await first.until("Paused");
    await first.pass(0);
    const screen = first.screen();
    first.type("q");
    await first.ended();
    expect(first.screen()).toContain("game saved");

    const second = playfoldInTerminal([], { home: first.home });
    await second.until("> Continue Snake");
    second.type(KEYS.enter);
    await second.until(() => second.screen() === screen);
  });

  test("a damaged save is reported and set aside", async () => {
    const first = await snake();
    first.type("wq");
    await first.ended();
    const saves = join(first.home, "saves");
    writeFileSync(join(saves, readdirSync(saves)[0]), '{"format":');
    const second = playfoldInTerminal([], { home: first.home });
    await second.until("damaged file was set aside");
    expect(readdirSync(saves)).toEqual([expect.stringContaining(".damaged-")]);
  });

  test("copies that run at once keep every result", async () => {
    const home = scratchFolder();
    // On the real clock, which cannot change how a corridor ends.
    const options = { home, handClock: false };
    const copies = await Promise.all([1, 2, 3, 4].map(() => snake(corridor(), options)));
    await Promise.all(copies.map((copy) => copy.until("You win!")));
    expect(JSON.parse(playfold(["scores", "--json"], { home }).stdout)).toHaveLength(4);
  });
});

describe("appearance", () => {
  const colorCodes = ({ output }) => output.match(/(?<=[[;])([34]8;[25]|[39]\d)(?=[;m])/g) ?? [];

  test.each([
    [{}, "48;2", "48;5"],
    [{ COLORTERM: "" }, "48;5", "48;2"],
    [{ COLORTERM: "", TERM: "xterm" }, "90", "48;5"],
  ])("%j uses %s and not %s", async (env, used, unused) => {
    const terminal = await snake([], { env });
    await terminal.until("quit");
    expect(colorCodes(terminal)).toContain(used);
    expect(colorCodes(terminal)).not.toContain(unused);
  });

  test("NO_COLOR and --ascii leave a game that can still be read", async () => {
    const terminal = await snake(["--ascii", "--map", "gates"], { env: { NO_COLOR: "1" } });
    terminal.type("?");
    await terminal.until("Help");
    terminal.type("?p");
    await terminal.until("[][]:>");
    expect(colorCodes(terminal)).toEqual([]);
    expect(terminal.output).toMatch(/^\p{ASCII}*$/u);
  });

  test("a terminal that reports a light background gets darker colours", async () => {
    const terminal = await snake([], { background: "ffff/ffff/ffff" });
    await terminal.until(() => terminal.output.includes("48;2;69;154;26"));
  });

  test("the colour-blind palette has no red against green", async () => {
    const terminal = await snake(["--palette", "colorblind"]);
    await terminal.until(() => terminal.output.includes("48;2;53;208;165"));
    expect(terminal.output).not.toContain("247;87;95");
  });
});

test("a replay can be paused, sought, stepped and sped up", async () => {
  const record = join(scratchFolder(), "run.json");
  const game = await snake([
    "--edges",
    "solid",
    "--size",
    "8x8",
    "--speed",
    "4",
    "--record",
    record,
  ]);
  await game.passUntil("Game over");
  game.type("q");
  await game.ended();

  const viewer = playfoldInTerminal(["replay", record], { handClock: true });
  await viewer.until("Playing");
  viewer.type(" 0");
  await viewer.until(/Paused.* 0:00\.0 \//);
  viewer.type("...,");
  await viewer.until(/Paused.* 0:00\.5 \//);
  viewer.type(KEYS.right);
  await viewer.until("End");
  viewer.type(`${KEYS.left}++ `);
  await viewer.passUntil(/End.* 4x/);
  viewer.type("q");
  expect(await viewer.ended()).toBe(0);
});
