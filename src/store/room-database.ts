// Opens the SQLite database of rooms, for one process at a time.
import { randomUUID } from "node:crypto";
import { closeSync, existsSync, mkdirSync, openSync, realpathSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Database from "libsql";
import { UserError } from "../common/user-error.ts";
import { describeFileError } from "./file-error.ts";

/** "Pfld", in the file's header. */
const APPLICATION_ID = 0x50666c64;
const VERSION = 1;

const SCHEMA = `
  CREATE TABLE about (id TEXT NOT NULL);
  CREATE TABLE rooms (
    platform TEXT, room TEXT, listens INTEGER NOT NULL, is_running INTEGER NOT NULL,
    wake_at INTEGER, state TEXT NOT NULL, PRIMARY KEY (platform, room));
  CREATE INDEX rooms_running ON rooms (platform) WHERE is_running;
  CREATE INDEX rooms_due ON rooms (platform, wake_at) WHERE wake_at IS NOT NULL;
  CREATE TABLE environments (
    platform TEXT, room TEXT, environment TEXT NOT NULL, PRIMARY KEY (platform, room));
  CREATE TABLE set_aside (
    platform TEXT, room TEXT, reason TEXT, time TEXT, state TEXT, environment TEXT,
    PRIMARY KEY (platform, room, reason));
  CREATE TABLE arrivals (
    number INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, room TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, content TEXT NOT NULL);
  CREATE INDEX arrivals_by_room ON arrivals (platform, room, number);
  CREATE TABLE replies (
    number INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, room TEXT NOT NULL,
    content TEXT NOT NULL);
  CREATE INDEX replies_by_room ON replies (platform, room, number);
  CREATE TABLE seen (platform TEXT, id TEXT, time INTEGER NOT NULL, PRIMARY KEY (platform, id))
    WITHOUT ROWID;
  CREATE INDEX seen_by_time ON seen (time);
  CREATE TABLE notes (platform TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (platform, name))
    WITHOUT ROWID;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};`;

export type Connection = Database.Database;

function firstValue(database: Connection, query: string): unknown {
  return (database.prepare(query).raw().get() as unknown[])[0];
}

/** True if it is empty. */
function checkVersion(database: Connection): boolean {
  if (firstValue(database, "SELECT count(*) FROM sqlite_schema") === 0) return true;
  if (firstValue(database, "PRAGMA application_id") !== APPLICATION_ID)
    throw new Error("it is not a database of Playfold's rooms");
  const version = firstValue(database, "PRAGMA user_version");
  if (version !== VERSION) throw new Error(`it has version ${version}, and needs a newer Playfold`);
  return false;
}

/** The lock is on a file of its own, so that backups can read the database. It ends with the process. */
function lock(path: string): Connection {
  const holder = new Database(`${realpathSync(path)}.lock`);
  try {
    holder.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return holder;
  } catch (error) {
    const isTaken = (error as { code?: string }).code === "SQLITE_BUSY";
    throw isTaken ? new Error("another playfold bot is using it") : error;
  }
}

function prepare(database: Connection): void {
  const isEmpty = checkVersion(database);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA busy_timeout = 1000");
  if (isEmpty)
    database.exec(`BEGIN; ${SCHEMA} INSERT INTO about VALUES ('${randomUUID()}'); COMMIT`);
}

/** With no path it is in memory. Throws a UserError. */
export function openDatabase(path?: string): { database: Connection; close(): void } {
  try {
    if (path !== undefined) {
      mkdirSync(dirname(path), { recursive: true });
      // It holds private conversations and hidden maps.
      closeSync(openSync(path, "a", 0o600));
    }
    const holder = path === undefined ? undefined : lock(path);
    const database = new Database(path === undefined ? ":memory:" : realpathSync(path));
    const close = (): void => {
      database.close();
      holder?.exec("ROLLBACK");
      holder?.close();
    };
    try {
      prepare(database);
    } catch (error) {
      close();
      throw error;
    }
    return { database, close };
  } catch (error) {
    throw new UserError(`cannot open ${path}: ${describeFileError(error)}`);
  }
}

/** Copies a database, also while a bot is using it. Throws a UserError. */
export function backUp(path: string, target: string): void {
  if (!existsSync(path)) throw new UserError(`there is no database at ${path}`);
  if (existsSync(target)) throw new UserError(`${target} exists already, and is left as it is`);
  try {
    closeSync(openSync(target, "wx", 0o600));
    const database = new Database(realpathSync(path));
    database.exec("PRAGMA busy_timeout = 5000");
    checkVersion(database);
    database.prepare("VACUUM INTO ?").run([realpathSync(target)]);
    database.close();
  } catch (error) {
    rmSync(target, { force: true });
    throw new UserError(`cannot copy ${path} to ${target}: ${describeFileError(error)}`);
  }
}
