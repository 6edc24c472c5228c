// Replays and saves that a release wrote. Every later release must open them.
import { cpSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadGameOf } from "../../src/index.ts";
import { playfold, playfoldInTerminal, scratchFolder } from "../support/cli.ts";
import { KEYS } from "../support/pty.ts";
import { openEveryFixture } from "./support/every-fixture.ts";
import { RELEASED, releasedJson } from "./support/files.ts";
import {
  FRAMES,
  openFrames,
  openReplay,
  openSave,
  REPLAYS,
  replayPath,
  SAVES,
} from "./support/replays.ts";

test.each(REPLAYS)("the replay %s verifies", (name) => openReplay(name));

test.each(Object.keys(FRAMES))("the replay %s shows the same frames", (name) => openFrames(name));

test.each(SAVES)("the save %s goes on to the same end", (name) => openSave(name));

test.each(Object.entries(releasedJson("verdicts.json")))(
  "the command gives the same verdict on %s",
  (name, verdict) => {
    const result = playfold(["replay", join(RELEASED, replayPath(name)), "--verify"]);
    expect(result).toMatchObject({ status: 0, stderr: "" });
    expect(result.stdout.split("\n")[0]).toBe(verdict);
  },
);

test.each(SAVES)("the menu continues the save %s", async (name) => {
  const home = scratchFolder();
  mkdirSync(join(home, "saves"));
  cpSync(join(RELEASED, `home/saves/${name}.json`), join(home, `saves/${name}.json`));
  const { title } = releasedJson(`home/saves/${name}.json`);
  const terminal = playfoldInTerminal([], { home, cols: 120, rows: 40 });
  await terminal.until(`> Continue ${title}`);
  terminal.type(KEYS.enter);
  await terminal.until(/Resume/);
  terminal.type(KEYS.ctrlC);
  await terminal.ended();
  expect(readdirSync(join(home, "saves"))).toEqual([`${name}.json`]);
});

test("opening every fixture notices a game whose state has changed", async () => {
  const findGame = async (replay) => {
    const game = await loadGameOf(replay);
    if (game.id !== "labyrinth") return game;
    return { ...game, init: (...args) => ({ ...game.init(...args), isNew: true }) };
  };
  await expect(openEveryFixture({ findGame })).rejects.toThrow("stateHash");
});
