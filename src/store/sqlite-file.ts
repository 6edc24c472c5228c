// Opens a SQLite database for one process at a time, and copies it.
import { closeSync, existsSync, mkdirSync, openSync, realpathSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Database from "libsql";
import { UserError } from "../common/user-error.ts";
import { describeFileError } from "./file-error.ts";

export type Connection = Database.Database;

export interface DatabaseKind {
  /** Four letters, in the file's header. */
  readonly applicationId: number;
  readonly version: number;
  /** For messages: what it holds, and the command that uses it. */
  readonly holds: string;
  readonly command: string;
  /** The statements that set an empty one up. */
  schema(): string;
}

/** For each connection that writes. A commit then outlives a power cut. */
export const DURABLE = "PRAGMA synchronous = FULL; PRAGMA busy_timeout = 1000";

function firstValue(database: Connection, query: string): unknown {
  return (database.prepare(query).raw().get() as unknown[])[0];
}

/** True if it is empty. */
function checkVersion(database: Connection, kind: DatabaseKind): boolean {
  if (firstValue(database, "SELECT count(*) FROM sqlite_schema") === 0) return true;
  if (firstValue(database, "PRAGMA application_id") !== kind.applicationId)
    throw new Error(`it is not a database of Playfold's ${kind.holds}`);
  const version = firstValue(database, "PRAGMA user_version");
  if (version !== kind.version)
    throw new Error(`it has version ${version}, and needs a newer Playfold`);
  return false;
}

/** The lock is on a file of its own, so that backups can read the database. It ends with the process. */
function lock(path: string, { command }: DatabaseKind): Connection {
  const holder = new Database(`${realpathSync(path)}.lock`);
  try {
    holder.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return holder;
  } catch (error) {
    const isTaken = (error as { code?: string }).code === "SQLITE_BUSY";
    throw isTaken ? new Error(`another playfold ${command} is using it`) : error;
  }
}

function prepare(database: Connection, kind: DatabaseKind): void {
  const isEmpty = checkVersion(database, kind);
  database.exec(`PRAGMA journal_mode = WAL; ${DURABLE}`);
  const header = `PRAGMA application_id = ${kind.applicationId}; PRAGMA user_version = ${kind.version}`;
  if (isEmpty) database.exec(`BEGIN; ${kind.schema()} ${header}; COMMIT`);
}

/** With no path it is in memory. Throws a UserError. */
export function openDatabase(
  kind: DatabaseKind,
  path?: string,
): { database: Connection; close(): void } {
  try {
    if (path !== undefined) {
      mkdirSync(dirname(path), { recursive: true });
      // It holds private conversations and hidden maps.
      closeSync(openSync(path, "a", 0o600));
    }
    const holder = path === undefined ? undefined : lock(path, kind);
    const database = new Database(path === undefined ? ":memory:" : realpathSync(path));
    const close = (): void => {
      database.close();
      holder?.exec("ROLLBACK");
      holder?.close();
    };
    try {
      prepare(database, kind);
    } catch (error) {
      close();
      throw error;
    }
    return { database, close };
  } catch (error) {
    throw new UserError(`cannot open ${path}: ${describeFileError(error)}`);
  }
}

/** Copies a database, also while it is in use. Throws a UserError. */
export function backUp(kind: DatabaseKind, path: string, target: string): void {
  if (!existsSync(path)) throw new UserError(`there is no database at ${path}`);
  if (existsSync(target)) throw new UserError(`${target} exists already, and is left as it is`);
  try {
    closeSync(openSync(target, "wx", 0o600));
    const database = new Database(realpathSync(path));
    database.exec("PRAGMA busy_timeout = 5000");
    checkVersion(database, kind);
    database.prepare("VACUUM INTO ?").run([realpathSync(target)]);
    database.close();
  } catch (error) {
    rmSync(target, { force: true });
    throw new UserError(`cannot copy ${path} to ${target}: ${describeFileError(error)}`);
  }
}
