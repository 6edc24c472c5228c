// Files that were written once and are never made again. Every later release must open them.

import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadGameOf, REGISTRY } from "../../src/catalog.ts";
import { readBotConfig } from "../../src/cli/chat/bot-config.ts";
import { labyrinth, readReplay, tetris, verifyReplay } from "../../src/index.ts";
import { DiskStorage } from "../../src/store/disk-storage.ts";
import { ReplHistory } from "../../src/store/repl-history.ts";
import { playfold, playfoldInTerminal, ROOT, scratchFolder } from "../support/cli.ts";
import { KEYS } from "../support/pty.ts";

const FIXTURES = join(ROOT, "test/fixtures");
const REPLAYS = readdirSync(join(FIXTURES, "replays"));

function earlierHome(name = "home-v1") {
  const home = scratchFolder();
  cpSync(join(FIXTURES, name), home, { recursive: true });
  return home;
}

function refuseTrouble(trouble) {
  throw new Error(trouble);
}

test("there is a replay for the rules of every game", async () => {
  for (const listed of REGISTRY.games) {
    const newest = await listed.load();
    for (const { id, rulesVersion } of [newest, ...(newest.earlierRules ?? [])])
      expect(REPLAYS).toContain(`${id}-${rulesVersion}.json`);
  }
});

test.each(REPLAYS)("the replay %s verifies", async (name) => {
  const replay = readReplay(readFileSync(join(FIXTURES, "replays", name), "utf8"));
  const { game, state } = verifyReplay(await loadGameOf(replay), replay);
  expect(game.figures(state, 0)).toEqual(replay.ending.figures);
});

test("scores, their replays, preferences and the REPL's history open", () => {
  const home = earlierHome();
  const [score] = JSON.parse(playfold(["scores", "--json"], { home }).stdout);
  expect(score).toMatchObject({ game: "snake", table: "10x8, solid", figures: { score: 60 } });
  expect(playfold(["replay", score.replay, "--verify"]).stdout).toContain("score 60");
  expect(new DiskStorage(home, refuseTrouble).preferences(tetris)).toEqual({ das: 100 });
  expect(new ReplHistory(home, refuseTrouble).entries.at(-1)).toBe("(twice 21)");
});

test("a saved game goes on, with the keys of the settings", async () => {
  const menu = playfoldInTerminal([], { home: earlierHome() });
  await menu.until("Continue Snake");
  menu.type("\r");
  await menu.until(/Tab +Resume/);
});

test("a level's record, won with hints in a game of two files, opens", () => {
  const home = earlierHome("home-v1-levels");
  const [score] = JSON.parse(playfold(["scores", "--json"], { home }).stdout);
  expect(playfold(["scores"], { home }).stdout).toMatch(/Stroll: Near.*\n +1 +2 .*with hints/);
  expect(readReplay(readFileSync(score.replay, "utf8")).isHinted).toBe(true);
  expect(playfold(["replay", score.replay, "--verify"]).stdout).toContain("Home.");
});

test("a save against the computer keeps its seats", () => {
  const saves = join(FIXTURES, "home-v1-levels/saves");
  const name = readdirSync(saves).find((each) => each.startsWith("labyrinth"));
  const replay = readReplay(readFileSync(join(saves, name), "utf8"));
  expect(verifyReplay(labyrinth, replay).setup.players).toEqual(["me", "computer:easy"]);
});

test("a saved level of a game of two files goes on, with that cartridge's own keys", async () => {
  const menu = playfoldInTerminal([], { home: earlierHome("home-v1-levels") });
  await menu.until("Continue Labyrinth");
  menu.type(KEYS.right);
  await menu.until("Continue Stroll");
  menu.type("\r");
  await menu.until(/Y +Undo/);
  menu.type("peee");
  await menu.until("Level 2 done!");
});

test("a word search that was made as JSON is solved", () => {
  const { stdout } = playfold(["solve", join(FIXTURES, "wordsearch-v1.json"), "--json"]);
  expect(JSON.parse(stdout).matches.map(({ word }) => word)).toEqual(["otter", "crème", "heron"]);
});

test("a configuration of the bot is accepted", async () => {
  const { prefix, limits, platforms } = await readBotConfig(join(FIXTURES, "bot-v1.json"));
  expect([prefix, limits.userRate]).toEqual([">", { burst: 10, perSecond: 2 }]);
  expect(platforms.map(({ key, settings }) => `${key} ${settings.rooms}`)).toEqual([
    "irc #games",
    "matrix.0 #lisp:example.org",
    "telegram -100123",
    "slack C012345",
  ]);
});

test("a configuration with Discord, a server and monitoring is accepted", async () => {
  expect(await readBotConfig(join(FIXTURES, "bot-v1-discord.json"))).toMatchObject({
    server: "https://games.example/",
    health: { port: 8419, listen: "127.0.0.1" },
    platforms: [
      { key: "discord", settings: { rooms: ["123456789012345678"], messageContent: true } },
    ],
  });
});
