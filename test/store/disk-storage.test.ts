import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keepGame, keepResult } from "../../src/arcade/storage.ts";
import { snake, startMatch, verifyReplay } from "../../src/index.ts";
import { DiskStorage } from "../../src/store/disk-storage.ts";
import { scratchFolder } from "../support/cli.ts";
import { play } from "../support/play.ts";

function open(folder = scratchFolder()) {
  const troubles = [];
  return {
    folder,
    troubles,
    storage: new DiskStorage(folder, (trouble) => troubles.push(trouble)),
  };
}

const corridor = { map: `>${".".repeat(29)}\n${"#".repeat(30)}`, length: 1 };
const won = (seed) => play(startMatch(snake, { seed, options: corridor }), 1000);
const begun = (ticks) => play(startMatch(snake, { seed: 1 }), ticks);

test("the ten best are kept, each with a replay that verifies", () => {
  const { storage, folder } = open();
  const matches = Array.from({ length: 14 }, (_, seed) => won(seed));
  for (const match of matches) keepResult(storage, match);
  const ascending = (times) => times.sort((a, b) => a - b);
  const kept = storage.results("snake");
  expect(ascending(kept.map((result) => result.seconds))).toEqual(
    ascending(matches.map((match) => match.seconds)).slice(0, 10),
  );
  expect(readdirSync(join(folder, "replays"))).toHaveLength(10);
  for (const result of kept) {
    expect(verifyReplay(snake, storage.replayOf(result)).seconds).toBe(result.seconds);
  }
});

test("two copies that continue one save each keep their own game", () => {
  const first = open();
  const second = open(first.folder);
  const save = keepGame(first.storage, begun(1), null);
  keepGame(first.storage, begun(2), save);
  keepGame(second.storage, begun(3), save);
  const ticks = first.storage.saves().map((each) => first.storage.openSave(each).ending.ticks);
  expect(ticks.sort()).toEqual([2, 3]);
  expect([...first.troubles, ...second.troubles]).toEqual([]);
});

test.each([
  "",
  '{"format":"playfold-score","version":1',
  '{"format":"playfold-score","version":1}',
])("a damaged score is reported and set aside whole: %j", (damage) => {
  const { storage, folder, troubles } = open();
  keepResult(storage, won(1));
  writeFileSync(join(folder, "scores/snake_1_a.json"), damage);
  expect(storage.results("snake")).toHaveLength(1);
  const aside = readdirSync(join(folder, "scores")).find((name) => name.includes("damaged"));
  expect(readFileSync(join(folder, "scores", aside), "utf8")).toBe(damage);
  expect(troubles).toEqual([expect.stringContaining(aside)]);
});

test("a file from a newer Playfold is reported and left where it is", () => {
  const { storage, folder, troubles } = open();
  const save = keepGame(storage, begun(1), null);
  const path = join(folder, "saves", `${save.id}.json`);
  writeFileSync(path, readFileSync(path, "utf8").replace('"version": 1', '"version": 99'));
  expect(storage.openSave(save)).toBeNull();
  expect(storage.saves()).toEqual([save]);
  expect(troubles).toEqual([expect.stringContaining("needs a newer Playfold")]);
});

test("a folder that cannot be written is reported, and the earlier save is not given up", () => {
  const { folder } = open();
  writeFileSync(join(folder, "saves"), "in the way");
  const { storage, troubles } = open(folder);
  const earlier = { id: "snake_1_a" };
  expect(keepGame(storage, begun(1), earlier)).toBe(earlier);
  expect(troubles).toEqual([expect.stringContaining("cannot write")]);
});
