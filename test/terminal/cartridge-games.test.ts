// Levels, undo, the mouse and own buttons, through the built command.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";
import { KEYS } from "../support/pty.ts";

const POINTING = `(edition 2) (def title "Pointing" width 3 height 2)
  (def controls (list (button 'fire "Fire" "f")))
  (def dot (sprite "o" "red" "00000000
    00000000"))
  (defn init () "nothing")
  (defn at (spot) (++ (spot-x spot) "," (spot-y spot)))
  (defn on-key (state key) (++ "key " key))
  (defn on-click (state spot) (++ "click " (at spot)))
  (defn on-right-click (state spot) (++ "second " (at spot)))
  (defn on-drop (state spot from) (++ "drop " (at from) " " (at spot)))
  (defn view (state) (list (draw dot (all-spots)) (label "Last" state)))`;

function fileWith(source) {
  const path = join(scratchFolder(), "game.liscript");
  writeFileSync(path, source);
  return path;
}

test("a won level leads to the next, and its fewest moves are kept", async () => {
  const terminal = playfoldInTerminal(["play", "sokoban"]);
  await terminal.until(/First push.*U undo +I hint +R restart +V levels/s);
  terminal.type(`${KEYS.up}u${KEYS.right.repeat(3)}`);
  await terminal.until(/Level 1 done!.*3 moves.*Enter +Next level/s);
  terminal.type(`${KEYS.enter}${KEYS.right}`);
  await terminal.until(/2 of 10.*Moves +1/s);
  terminal.type("v");
  await terminal.until(/First push +done, 3 moves.*> +2 .*1 of 10 levels done/s);
  terminal.type(`${KEYS.escape}`);
  await terminal.until(/Moves +1/);
  terminal.type(`r`);
  await terminal.until(/Moves +0/);
  terminal.type(`vk${KEYS.enter}`);
  await terminal.until(/1 of 10.*Best 3 moves/s);
  terminal.type("q");
  await terminal.ended();
  const { home } = terminal;
  expect(playfold(["scores", "sokoban"], { home }).stdout).toMatch(
    /1 of 10 levels done\n +1 +First push +3 moves/,
  );
  await playfoldInTerminal(["play", "sokoban"], { home }).until("Level 2 of 10");
});

test("the menu fits all games, and offers a cartridge's options", async () => {
  const terminal = playfoldInTerminal([]);
  await terminal.until(/█▀▀▄.*Snake.*Sokoban.*Liar's Dice.*Quit/s);
  terminal.type(`${"j".repeat(6)}${KEYS.enter}jhk${KEYS.enter}`);
  await terminal.until(/╭─ 2048.*Score/s);
  terminal.type(`${"adws".repeat(100)}`);
  await terminal.until(/Game over.*U +Undo/s);
  terminal.type("u");
  await terminal.until(() => !terminal.screen().includes("Game over"));
  terminal.type("q");
  await terminal.ended();
  expect(playfold(["scores", "2048"], { home: terminal.home }).stdout).toContain("2048, size 3");
});

test.each([
  ["pixels", {}, 16, 8],
  ["stand-ins", { NO_COLOR: "1" }, 2, 1],
])(
  "clicks, drags and the right button reach their cells among %s",
  async (_, env, width, height) => {
    const terminal = playfoldInTerminal(["play", fileWith(POINTING)], { env });
    await terminal.until(/nothing.*F fire/s);
    const report = (button, x, y, final) => {
      const top = terminal.lines().findIndex((line) => line.includes("╭"));
      const left = terminal.lines()[top].indexOf("╭");
      // The cell's last column and row.
      return `\x1b[<${button};${left + 1 + (x + 1) * width};${top + 1 + (y + 1) * height}${final}`;
    };
    terminal.type(report(0, 2, 1, "M") + report(0, 2, 1, "m"));
    await terminal.until("click 2,1");
    terminal.type(report(2, 1, 0, "M") + report(2, 1, 0, "m"));
    await terminal.until("second 1,0");
    terminal.type(report(0, 0, 0, "M") + report(32, 1, 1, "M") + report(0, 1, 1, "m"));
    await terminal.until("drop 0,0 1,1");
    terminal.type(`${KEYS.left}${KEYS.enter}`);
    await terminal.until("click 0,1");
  },
);

test("settings reach a cartridge's own buttons, and a slip in them is reported", async () => {
  const [home, file] = [scratchFolder(), fileWith(POINTING)];
  const set = (keys) => writeFileSync(join(home, "settings.json"), JSON.stringify({ keys }));
  set({ "cartridge:Pointing": { fire: "b" }, sokoban: { levels: "i" }, all: { click: "c" } });
  const terminal = playfoldInTerminal(["play", file], { home });
  await terminal.until("B fire");
  terminal.type("b");
  await terminal.until("key fire");
  await playfoldInTerminal(["play", "sokoban"], { home }).until("I levels");
  set({ "cartridge:pointing": { frie: "b" } });
  await playfoldInTerminal(["play", file], { home }).until("is not fire");
});

test("where nothing can be written, Ctrl+C asks first, and the loss is told", async () => {
  const home = scratchFolder();
  writeFileSync(join(home, "saves"), "in the way");
  const terminal = playfoldInTerminal(["play", "sokoban"], { home });
  await terminal.until("Moves");
  terminal.type(KEYS.up + KEYS.ctrlC);
  await terminal.until("Leave without saving?");
  terminal.type(KEYS.ctrlC);
  expect(await terminal.ended()).toBe(130);
  expect(terminal.screen()).toContain("your game of Sokoban could not be saved");
});

test("a hint names a move and then makes it, and the win is marked", async () => {
  const terminal = playfoldInTerminal(["play", "sokoban"]);
  await terminal.until("I hint");
  terminal.type("i");
  await terminal.until(/Hint: Right. A win is 3 moves away. +I make it/);
  terminal.type("iii");
  await terminal.until(/Level 1 done!.*3 moves, with hints/s);
});

test("a game for two is played against the computer, unless its page says otherwise", async () => {
  const terminal = playfoldInTerminal([]);
  await terminal.until("Four in a Row");
  terminal.type(`${KEYS.down.repeat(7)}${KEYS.enter}`);
  await terminal.until(/Player 1 +.*a person.*Player 2 +.*computer, medium/s);
  terminal.type(`${KEYS.down.repeat(2)}${KEYS.left}`);
  await terminal.until("computer, easy");
  terminal.type(`${KEYS.up.repeat(2)}${KEYS.enter}`);
  await terminal.until("Player 1 to drop");
  terminal.type("4");
  await terminal.until(() => terminal.output.includes("Thinking"));
  await terminal.until("Player 1 to drop");
});
