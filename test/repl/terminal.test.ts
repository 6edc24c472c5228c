import { describe, expect, test } from "vitest";
import { inTerminal, PLAYFOLD, playfoldInTerminal } from "../support/cli.ts";
import { lacksProgram } from "../support/needs.ts";
import { KEYS } from "../support/pty.ts";

const CTRL_D = "\x04";
const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

async function openRepl(options = {}) {
  const repl = playfoldInTerminal(["repl"], options);
  await repl.until("1>");
  return repl;
}

function cursorOf({ emulator }) {
  return [emulator.buffer.active.cursorX, emulator.buffer.active.cursorY];
}

test("an earlier line is edited, and the entry is recalled whole in the next run", async () => {
  const repl = await openRepl();
  repl.type(`(* 2\r3${KEYS.up}0${KEYS.down})\r`);
  await repl.until("1> (* 20\n..    3)\n60\n2>");
  repl.type(CTRL_D);
  expect(await repl.ended()).toBe(0);

  const next = await openRepl({ home: repl.home });
  next.type(`${KEYS.up}\r!quit\r`);
  expect(await next.ended()).toBe(0);
  expect(next.screen()).toContain("..    3)\n60\n");
});

test("typed entries are in the newest edition until a mark asks for another", async () => {
  const repl = await openRepl();
  repl.type("!help edition\r");
  await repl.until(/now in edition 2/);
  repl.type("(edition 1)\r!help edition\r");
  await repl.until(/now in edition 1/);
});

test("Tab completes the user's names and lists choices, which then go away", async () => {
  const repl = await openRepl();
  repl.type("def zebra 1 zero 0\r(+ ze\t");
  await repl.until(/\(\+ ze\nzebra +zero/);
  repl.type("b\t 1)\r");
  await repl.until("2> (+ zebra 1)\n2\n3>");
  expect(repl.screen()).not.toMatch(/zebra +zero/);
});

test("the function around the cursor is explained, unless the user has redefined it", async () => {
  const repl = await openRepl();
  repl.type("(take ");
  await repl.until("(take n list)");
  repl.type(`${KEYS.ctrlC}def take 1\r(take 9`);
  await repl.until("2> (take 9");
  expect(repl.screen()).not.toContain("(take n list)");
});

test.each([
  [{}, true],
  [{ NO_COLOR: "1" }, false],
])("with %j, colour is %s and the pair is underlined", async (env, isColored) => {
  const repl = await openRepl({ env });
  repl.type("(+ 1 (a))");
  await repl.until("(a))");
  const underlined = [3, 8, 10, 11].map((x) => repl.cell(x, 1).isUnderline() !== 0);
  expect(underlined).toEqual([true, false, false, true]);
  expect(repl.cell(6, 1).isFgDefault()).toBe(!isColored);
});

test.each(["(while true 1)", '(while true (print "x"))', "(thread-sleep 999999)", "(read)"])(
  "Ctrl+C interrupts %s and keeps the definitions",
  async (endless) => {
    const repl = await openRepl();
    repl.type(`def kept 42\r(print (++ "be" "gun")) ${endless}\r`);
    await repl.until(() => repl.output.includes("begun"));
    repl.type(`${KEYS.ctrlC}kept\r`);
    await repl.until("3> kept\n42\n");
    expect(repl.screen()).toContain("error: interrupted");
  },
);

test("Ctrl+C that comes together with Enter interrupts too", async () => {
  const repl = await openRepl();
  repl.type(`(while true 1)\r${KEYS.ctrlC}`);
  await repl.until("2>");
  expect(repl.screen()).toContain("error: interrupted");
});

test("read keeps its prompt while the answer is edited, and takes a paste line by line", async () => {
  const repl = await openRepl();
  repl.type('(list (read "Who? ") (read) (read))\r');
  await repl.until(/^Who\?$/m);
  repl.type(`nn\x01a\r${pasted("1\n2\n")}`);
  await repl.until("2>");
  expect(repl.lines().slice(2, 6)).toEqual(["Who? ann", "1", "2", "(ann 1 2)"]);
});

test("neither a paste nor a program steers the terminal, and a paste waits for Enter", async () => {
  const repl = await openRepl();
  repl.type(pasted('(print "\x1b[2J"\r  (code-char 27) "[2J")\r'));
  await repl.until('1> (print "?[2J"\n..   (code-char 27) "[2J")\n..\n');
  repl.type("\r(code-char 27)\r");
  await repl.until("?[2J?[2J\nOK\n2> (code-char 27)\n?\n");
  expect(repl.output).not.toContain("\x1b[2J");
});

test("a long result is cut", async () => {
  const repl = await openRepl({ rows: 30 });
  repl.type("(list-from-to 1 100000)\r");
  await repl.until("2>");
  expect(repl.screen()).toMatch(/^Liscript.*\[587,396 more characters/s);
});

test("wide characters wrap whole, and again when the window changes", async () => {
  const repl = await openRepl({ cols: 21 });
  const top = cursorOf(repl)[1];
  const entry = () => repl.lines().slice(top).join("\n").trimEnd();
  repl.type("漢".repeat(10));
  await repl.until(() => entry() === `1> ${"漢".repeat(8)}\n漢漢`);
  expect(cursorOf(repl)).toEqual([4, top + 1]);
  repl.resize(11, 24);
  await repl.until("1> 漢漢漢\n漢漢漢漢漢\n漢漢\n");
  repl.resize(80, 24);
  await repl.until(`1> ${"漢".repeat(10)}\n`);
  expect(repl.screen().trimEnd()).toMatch(/^Liscript.*leaves\.\n1> 漢{10}$/);
});

test("an entry taller than the window scrolls, and is left whole in the scrollback", async () => {
  const repl = await openRepl({ rows: 6 });
  const numbers = Array.from({ length: 20 }, (_, n) => n + 1);
  repl.type(pasted(`(+\n${numbers.join("\n")})`));
  await repl.until(".. 20)");
  repl.type(`${KEYS.up.repeat(20)} 1000`);
  await repl.until("1> (+ 1000\n.. 1\n");
  repl.type("\r");
  await repl.until("1210\n2>");
  const buffer = repl.emulator.buffer.active;
  const all = Array.from({ length: buffer.length }, (_, y) =>
    buffer.getLine(y).translateToString(true),
  );
  expect(all.filter((line) => line.startsWith(".."))).toHaveLength(20);
});

test("a dumb terminal gets prompts and Ctrl+C, but no escape codes", async () => {
  const repl = await openRepl({ env: { TERM: "dumb" } });
  repl.type('(read "Who? ")\r');
  await repl.until(/^Who\?$/m);
  repl.type(KEYS.ctrlC);
  await repl.until("2>");
  repl.type("* 6 7\r");
  await repl.until("42");
  expect(repl.output).not.toContain("\x1b");
});

describe.skipIf(lacksProgram("bash"))("the shell gets its terminal back", () => {
  // Without its own line editor, bash hides none of our modes.
  async function replInShell() {
    const shell = inTerminal("bash", ["--norc", "--noediting"], { env: { PS1: "ready> " } });
    await shell.until("ready>");
    shell.type(`sh -c 'echo pid $$; exec "$0" "$1" repl' '${process.execPath}' '${PLAYFOLD}'\r`);
    await shell.until("1>");
    return shell;
  }

  async function expectRestored(shell) {
    await shell.until(/ready>\n*$/);
    expect(shell.emulator.modes.bracketedPasteMode).toBe(false);
    shell.type("stty -a\r");
    await shell.until(/\sicanon.*\secho\s/s);
  }

  test("after Ctrl+D", async () => {
    const shell = await replInShell();
    expect(shell.emulator.modes.bracketedPasteMode).toBe(true);
    shell.type(CTRL_D);
    await expectRestored(shell);
  });

  test("after SIGTERM", async () => {
    const shell = await replInShell();
    process.kill(Number(/pid (\d+)/.exec(shell.screen())[1]), "SIGTERM");
    await expectRestored(shell);
  });

  test("for as long as Ctrl+Z lasts", async () => {
    const shell = await replInShell();
    shell.type(`(* 6${KEYS.ctrlZ}`);
    await expectRestored(shell);
    shell.type("fg\r");
    await shell.until(() => shell.emulator.modes.bracketedPasteMode);
    shell.type(" 7)\r");
    await shell.until("1> (* 6 7)\n42\n");
  });
});
