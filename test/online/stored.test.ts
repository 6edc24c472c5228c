// What was stored in version 1 of online play's formats.
import { cpSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { tokensFor } from "../../src/cli/online/seat-tokens.ts";
import { OnlineMatches } from "../../src/hosts/chat/online-matches.ts";
import { knownName, resumeVisit, unfinishedMatch } from "../../src/hosts/web/online/visits.ts";
import { labyrinth, readReplay, verifyReplay } from "../../src/index.ts";
import { SqliteMatches } from "../../src/store/sqlite-matches.ts";
import { SqliteRooms } from "../../src/store/sqlite-rooms.ts";
import { scratchFolder } from "../support/cli.ts";
import { FIXTURES, fixture } from "./support/fixtures.ts";
import { GAMES } from "./support/games.ts";
import { isLive, move, World } from "./support/world.ts";

const ADDRESS = { server: "https://games.example/", match: "k3m9xq2bv7w4tn8d" };
/** A minute after the fixtures were written. What they hold is forgotten with time. */
const SOON_AFTER = 1_798_716_980_000;

function goBackInTime() {
  vi.setSystemTime(SOON_AFTER);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    vi.unstubAllGlobals();
  });
}

async function reopened(index) {
  const { id, tokens, ...stored } = JSON.parse(fixture("matches-1.json"))[index];
  const world = new World(GAMES);
  world.store.matches.set(id, stored);
  const players = tokens.map((token) => world.join(id, "Other", { token }));
  await world.until(() => players.every(isLive));
  return { world, players };
}

test("a game of turns goes on", async () => {
  const {
    world,
    players: [ann, bob],
  } = await reopened(0);
  expect(await move(world, bob, "up")).toBe("It is Ann's turn.");
  expect(await move(world, ann, "down")).toBeUndefined();
});

test("a real-time game goes on", async () => {
  const {
    players: [ann],
  } = await reopened(1);
  expect(ann.match.confirmed.state.players.map(({ pieces }) => pieces)).toEqual([1, 1]);
});

test("a replay with a key verifies", () => {
  expect(verifyReplay(labyrinth, readReplay(fixture("keyed-replay-2.json"))).history.length).toBe(
    2,
  );
});

test("a database of matches gives its records and logs", async () => {
  const path = join(scratchFolder(), "matches.db");
  const database = new Database(path);
  database.exec(fixture("matches-1.sql"));
  database.close();
  const store = await SqliteMatches.open(path);
  for (const { id, record, log } of JSON.parse(fixture("matches-1.json")))
    expect(await store.claim(id)).toEqual({ kind: "owned", lease: 2, record, log });
  await store.close();
});

test("join finds the token of its earlier seat", () => {
  goBackInTime();
  const home = scratchFolder();
  cpSync(join(FIXTURES, "seats-1"), join(home, "seats"), { recursive: true });
  vi.stubEnv("PLAYFOLD_HOME", home);
  expect(tokensFor(ADDRESS).earlier).toEqual(["n2JjZsomgGAeWChVVK5XVmUbuERXtkD6"]);
});

test("a browser knows its name and its seat, in the same tab and in a new one", () => {
  goBackInTime();
  const storageOf = (items) => ({ getItem: (key) => items[key] ?? null });
  for (const [name, items] of Object.entries(JSON.parse(fixture("browser-1.json"))))
    vi.stubGlobal(name, storageOf(items));
  const token = "612f5653009fc9d98d73dac45793c5f199728058";
  expect(knownName()).toBe("Ann");
  expect(unfinishedMatch()).toEqual({ match: ADDRESS.match, title: "Tetris" });
  expect(resumeVisit(ADDRESS.match)).toEqual({ token, earlier: [], name: "Ann", wish: "seat" });
  vi.stubGlobal("sessionStorage", storageOf({}));
  expect(resumeVisit(ADDRESS.match).earlier).toEqual([token]);
});

test("a chat bot follows one room's match, and opens the one that another has asked for", async () => {
  goBackInTime();
  const store = new SqliteRooms();
  const stored = Object.entries(JSON.parse(fixture("room-matches-1.json")));
  const notes = Object.fromEntries(stored.map(([name, note]) => [name, JSON.stringify(note)]));
  store.takeIn({ platform: "console", time: 0, ids: [], arrivals: [], replies: [], notes });
  const { standing } = JSON.parse(fixture("protocol-1.json"));
  const server = {
    address: ADDRESS.server,
    open: vi.fn(async () => "abcdefgh"),
    standing: vi.fn(async () => standing),
  };
  const flush = vi.fn();
  const matches = new OnlineMatches(server, { name: "console", store, flush }, "!");
  matches.tick(SOON_AFTER);
  await new Promise(setImmediate);
  expect(server.standing.mock.calls).toEqual([[ADDRESS.match]]);
  expect(server.open.mock.calls).toMatchObject([
    [{ game: "tetris", options: { level: 3 }, computers: ["easy"] }],
  ]);
  // The first room has been told that result already.
  expect(flush.mock.calls).toEqual([["#other"]]);
  expect(matches.linkFor({ id: "bob" }, "#games").text).toContain(
    `#match/${ADDRESS.match}/seat/b974ad4e630fda878830be597c155bba`,
  );
  store.close();
});

test("work that comes while the database closes is refused, and what came before is kept", async () => {
  const path = join(scratchFolder(), "closing.db");
  const store = await SqliteMatches.open(path);
  const created = store.create("before", "{}", 60);
  const closed = store.close();
  await expect(store.peek("before")).rejects.toThrow("closed");
  await Promise.all([created, closed]);
  const reopened = await SqliteMatches.open(path);
  expect(await reopened.peek("before")).toBe("{}");
  await reopened.close();
});
