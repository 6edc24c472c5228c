// Each room is a database, and a conversation that went on from it.
import { join } from "node:path";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import Database from "libsql";
import { expect } from "vitest";
import { ChatBot } from "../../../src/hosts/chat/bot.ts";
import { consoleTransport } from "../../../src/hosts/chat/console.ts";
import { createLog, Secrets } from "../../../src/hosts/chat/log.ts";
import { SqliteRooms } from "../../../src/store/sqlite-rooms.ts";
import { ROOMS } from "../../chat/support/room.ts";
import { scratchFolder } from "../../support/cli.ts";
import { releasedJson, releasedNames, releasedText } from "./files.ts";

export const STORED_ROOMS = releasedNames("rooms", ".sql");
/** The clock stood still at this time when they were made. At a later one, turns would run out. */
export const ROOMS_STORED_AT = 1_700_000_000_000;

/** Gives the path of a fresh copy. */
export function databaseOf(name) {
  const path = join(scratchFolder(), "rooms.db");
  const database = new Database(path);
  database.exec(releasedText(`rooms/${name}.sql`));
  database.close();
  return path;
}

/** As `bot --console` reads and writes it. */
export function conversationIn(name) {
  const turns = releasedJson(`rooms/${name}.json`);
  return {
    input: turns.map(({ said }) => `${said}\n`).join(""),
    output: turns.map(({ answered }) => answered).join(""),
  };
}

/** Runs the bot in this process. `changes` replace parts of its rooms' setup, such as `gameOf`. */
export async function openRoom(name, changes = {}) {
  const { input, output } = conversationIn(name);
  const seen = { output: "", troubles: "" };
  const transport = consoleTransport({
    input: Readable.from([input]),
    write: (text) => {
      seen.output += text;
    },
    settled: async () => {
      while (!bot.isIdle) await setImmediate();
    },
    waits: true,
  });
  const secrets = new Secrets();
  const log = createLog((line) => {
    seen.troubles += line;
  }, secrets);
  const store = new SqliteRooms(databaseOf(name));
  const bot = new ChatBot([transport], {
    store,
    secrets,
    log: { ...log, info() {} },
    rooms: { ...ROOMS, clock: { ...ROOMS.clock, now: () => ROOMS_STORED_AT }, ...changes },
    userRate: { burst: 1000, perSecond: 1 },
  });
  await bot.run(new AbortController().signal).finally(() => store.close());
  expect(seen, name).toEqual({ output, troubles: "" });
}
