import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BARE, exampleSource } from "../support/cartridge.ts";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";

function folderWith(source) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.liscript"), source);
  return cwd;
}

/** Counts presses of the right arrow, in the steps given. */
const counter = (step, more = "") =>
  `${BARE}(defn on-key (n key) if (eq? key 'right) (+ n ${step}) n)
   (defn view (n) label "Count" n) (defn score (n) n) ${more}`;

test("new writes a game that passes its check, and never overwrites", () => {
  const cwd = folderWith("precious");
  expect(playfold(["new", "catch"], { cwd }).status).toBe(0);
  expect(playfold(["check", "catch.liscript", "--games", "2"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Catch: no error in 2 random games"),
    stderr: "",
  });
  expect(playfold(["new", "game.liscript"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "game.liscript"), "utf8")).toBe("precious");
});

test("the name that new took will do for check, scores and play", async () => {
  const cwd = scratchFolder();
  playfold(["new", "catch"], { cwd });
  expect(playfold(["check", "catch", "--games", "1"], { cwd }).stdout).toContain("Catch: no error");
  expect(playfold(["scores", "catch"], { cwd }).stdout).toBe("No results yet.\n");
  await playfoldInTerminal(["play", "catch", "--seed", "1"], { cwd }).until("Catch");
});

test("a suggested command can be pasted, whatever the file is called", () => {
  const cwd = folderWith(`${BARE}(defn on-tick (n) error "no")`);
  expect(playfold(["new", "Jo's game"], { cwd }).stderr).toContain(
    "playfold play 'Jo'\\''s game.liscript' --watch",
  );
  expect(playfold(["check", "game.liscript", "--record", "a b.json"], { cwd }).stderr).toContain(
    "playfold replay 'a b.json'",
  );
});

describe("check", () => {
  const FAULTY = `${BARE}(defn on-tick (n) n)
(defn on-key (n key) cond (eq? key 'up) (+ n 1) (eq? key 'ok) (begin (/ 1 (- n 3)) n) n)`;

  test("cuts a failing game down to the steps that matter, and its replay fails alike", () => {
    const cwd = folderWith(FAULTY);
    const { status, stderr } = playfold(["check", "game.liscript"], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^game\.liscript:3:70: error: division by zero/);
    expect(stderr).toMatch(/after 4 steps, shortened from \d+: up x3, ok\nThe last state was 3\n/);
    const replayed = playfold(["replay", "game-failure.json", "--verify"], { cwd });
    expect(replayed.stdout).toContain(":3:70: error: division by zero");
  });

  test("leaves an earlier replay alone", () => {
    const cwd = folderWith(FAULTY);
    writeFileSync(join(cwd, "game-failure.json"), "mine");
    expect(playfold(["check", "game.liscript"], { cwd }).stderr).toContain("game-failure-2.json");
    expect(readFileSync(join(cwd, "game-failure.json"), "utf8")).toBe("mine");
  });

  test("replaces its own replay, unless somebody has changed that", () => {
    const cwd = folderWith(FAULTY);
    const replays = () => readdirSync(cwd).filter((name) => name.endsWith(".json"));
    for (const seed of ["1", "2"]) playfold(["check", "game", "--seed", seed], { cwd });
    expect(replays()).toEqual(["game-failure.json"]);
    const path = join(cwd, "game-failure.json");
    const edited = `${readFileSync(path, "utf8")}\n`;
    expect(JSON.parse(edited).seed).toBe(2);
    writeFileSync(path, edited);
    for (const seed of ["1", "2"]) playfold(["check", "game", "--seed", seed], { cwd });
    expect(replays()).toEqual(["game-failure-2.json", "game-failure.json"]);
    expect(readFileSync(path, "utf8")).toBe(edited);
  });

  test("fails a level that cannot be won, and names the code that it never reached", () => {
    const cwd =
      folderWith(`(edition 2) (def title "T" levels (list (level "Shut" "@")) init 0 view nil)
(defn on-key (n) n) (defn outcome (n) (if (= n 1) (win "Out.") false))`);
    expect(playfold(["check", "game", "--games", "1"], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /Level 1, Shut: cannot be won.*game.liscript:2 {2}\(win "Out."\)/s,
      ),
      stderr: expect.stringContaining("1 level cannot be won"),
    });
  });

  test("does not offer a replay that it could not write", () => {
    const cwd = scratchFolder();
    const longestName = `${"g".repeat(246)}.liscript`;
    writeFileSync(join(cwd, longestName), FAULTY);
    const { status, stderr } = playfold(["check", longestName], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(/division by zero.*\nThere is no replay to watch: cannot write/s);
    expect(stderr).not.toContain("playfold replay");
  });

  test("finds a word that the game waits for", () => {
    const cwd = folderWith(`${BARE}(defn on-text (s text) if (eq? text "xyzzy") (error "Poof") s)`);
    expect(playfold(["check", "game.liscript"], { cwd }).stderr).toMatch(/1 step.*: "xyzzy"/);
  });

  test.each([
    ["UTF-16", Buffer.from(`\ufeff${BARE}`, "utf16le")],
    ["a byte-order mark and CRLF", `\ufeff\r\n${exampleSource("nim").replaceAll("\n", "\r\n")}`],
  ])("reads a file with %s", (_, content) => {
    const result = playfold(["check", "game.liscript", "--games", "1"], {
      cwd: folderWith(content),
    });
    expect(result).toMatchObject({ status: 0, stderr: "" });
  });
});

test("a faulty game is status 1, and a missing file status 2", () => {
  const cwd = folderWith(`${BARE}(defn init () (error "\u001b[2Jno"))`);
  const faulty = playfold(["play", "game.liscript"], { cwd });
  expect(faulty).toMatchObject({ status: 1, stderr: expect.stringContaining("game.liscript:2:") });
  expect(faulty.stderr).not.toContain("\u001b");
  expect(playfold(["play", "absent.liscript"], { cwd }).status).toBe(2);
  expect(playfold(["play", "absent.liscript", "--watch"], { cwd }).status).toBe(2);
});

test("a cartridge is saved, continued without its file, and scored", async () => {
  const cwd = folderWith(counter(1, '(defn outcome (n) if (= n 3) (win "Three!"))'));
  const first = playfoldInTerminal(["play", "game.liscript"], { cwd });
  await first.until("Count");
  first.type("dd");
  await first.until(/Count +2/);
  first.type("q");
  await first.ended();

  const second = playfoldInTerminal([], { home: first.home });
  await second.until("Continue Test");
  second.type("\r");
  await second.until("Paused");
  second.type("pd");
  await second.until("New best!");
  const scores = playfold(["scores", "game.liscript"], { cwd, home: first.home });
  expect(scores.stdout).toMatch(/Test \(\w+\)\n +1 +3/);
});

test("an error in mid-game is shown, and again in the shell", async () => {
  const cwd = folderWith(counter("(while true 0)"));
  const game = playfoldInTerminal(["play", "game.liscript"], { cwd });
  await game.until("Count");
  game.type("d");
  await game.until(/game.liscript:2:\d+: error: out of fuel/);
  game.type("q");
  expect(await game.ended()).toBe(1);
  expect(game.screen()).toContain("in on-key");
});

test("a small board does not cut its title short", async () => {
  const cwd = folderWith(counter(1, '(def title "Noughts and crosses" width 3)'));
  const game = playfoldInTerminal(["play", "game.liscript"], { cwd });
  await game.until("Count");
  expect(game.screen()).toContain("Noughts and crosses");
});

test("two take turns at one keyboard", async () => {
  const cwd = folderWith(`${exampleSource("nim")} (defn init () '(1 (0 2 1)))`);
  const game = playfoldInTerminal(["play", "game.liscript"], { cwd });
  await game.until("Player 1 to move.");
  game.type("2 2\r");
  await game.until("Player 2 to move.");
  game.type("3 1\r");
  await game.until("Player 2 wins!");
});

describe("play --watch", () => {
  async function watching(source, shown = "Count", flags = []) {
    const cwd = folderWith(source);
    const game = playfoldInTerminal(["play", "game.liscript", "--watch", ...flags], { cwd });
    await game.until(shown);
    const save = (edited) => {
      writeFileSync(join(cwd, "draft"), edited);
      renameSync(join(cwd, "draft"), join(cwd, "game.liscript"));
    };
    return { game, save };
  }

  test("runs the moves so far through new code, and keeps the last good version", async () => {
    const { game, save } = await watching(counter(1));
    game.type("ddd");
    await game.until(/Count +3/);
    save(counter(10));
    await game.until(/Count +30/);
    save(counter("(10"));
    await game.until("never closed");
    save(counter("(/ 1 0)"));
    await game.until("division by zero");
    game.type("d");
    await game.until(/Count +40/);
    save(counter(100));
    await game.until(/Count +400/);
    expect(game.screen()).not.toContain("error");
    game.type("q");
    await game.ended();
    expect(readdirSync(game.home)).toEqual([]);
  });

  test("steps through time, stays there across an edit, and plays on from there", async () => {
    const { game, save } = await watching(counter(1));
    game.type("dddp,,");
    await game.until("Move 1 of 3, after right");
    save(counter(111));
    await game.until(/│111 /);
    game.type(".pd");
    await game.until(/Count +333/);
    game.type("p");
    await game.until("Move 3 of 3");
  });

  test("loses no moves to a version that ends the game early", async () => {
    const { game, save } = await watching(counter(1));
    game.type("ddd");
    await game.until(/Count +3/);
    save(counter(1, "(defn outcome (n) = n 1)"));
    await game.until("Move 1 of 1. Game over.");
    save(counter(2));
    await game.until(/Count +6/);
  });

  test("takes the mend for an error that play has met", async () => {
    const { game, save } = await watching(counter("(if (> n 3) (error 'oops) 1)"));
    game.type("ddddd");
    await game.until("oops");
    save(counter(2));
    await game.until(/Count +10/);
  });

  test("waits for a version that seats the players", async () => {
    const { game, save } = await watching("", "Mend the file", ["--players", "2"]);
    save(counter(1));
    await game.until("takes 1, not 2");
    save(counter(1, "(def players 2)"));
    await game.until("Count");
  });

  test("waits for a file that is no game yet", async () => {
    const { game, save } = await watching("", "Mend the file");
    save(counter(1));
    await game.until("Count");
  });
});
