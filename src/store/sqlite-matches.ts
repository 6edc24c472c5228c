// Online matches in SQLite. One server has the file to itself, and so owns them all.
import { realpathSync } from "node:fs";
import type Database from "libsql";
import AsyncDatabase from "libsql/promise";
import type { Change, Claim, Heartbeat, MatchStore } from "../online/tables/store.ts";
import { type DatabaseKind, DURABLE, openDatabase } from "./sqlite-file.ts";

export const MATCH_DATABASE: DatabaseKind = {
  // "Pflm"
  applicationId: 0x50666c6d,
  version: 1,
  holds: "matches",
  command: "serve",
  schema: () => `
    CREATE TABLE matches (
      id TEXT PRIMARY KEY, lease INTEGER NOT NULL, expires_at INTEGER NOT NULL, record TEXT NOT NULL);
    CREATE INDEX matches_by_expiry ON matches (expires_at);
    CREATE TABLE entries (number INTEGER PRIMARY KEY, match TEXT NOT NULL, entry TEXT NOT NULL);
    CREATE INDEX entries_by_match ON entries (match, number);`,
};

/** Work that comes within this many milliseconds shares a transaction, since each waits for the disk. */
const GATHERING_MS = 5;
const ROUTINE_GATHERING_MS = 100;
/** At a time, so that no match waits long. */
const MOST_EXPIRED = 200;

/** A match is given this share of its life on top, so that most moves need not renew it. That halves what they write. */
const SPARE_LIFE = 0.01;

const SQL = {
  begin: "BEGIN",
  create: "INSERT INTO matches VALUES (?, 0, ?, ?)",
  peek: "SELECT record FROM matches WHERE id = ? AND expires_at > ?",
  renewLease: "UPDATE matches SET lease = lease + 1 WHERE id = ? AND expires_at > ?",
  read: `SELECT lease, record, (SELECT json_group_array(entry ORDER BY number) FROM entries WHERE match = id)
    FROM matches WHERE id = ?`,
  update:
    "UPDATE matches SET expires_at = ?, record = coalesce(?, record) WHERE id = ? AND lease = ?",
  prolong: "UPDATE matches SET expires_at = ? WHERE id = ? AND expires_at NOT BETWEEN ? AND ?",
  append: "INSERT INTO entries (match, entry) SELECT id, ? FROM matches WHERE id = ? AND lease = ?",
  clearLog: "DELETE FROM entries WHERE match = ?",
  expired: `SELECT json_group_array(id) FROM (SELECT id FROM matches WHERE expires_at <= ? LIMIT ${MOST_EXPIRED})`,
  remove: "DELETE FROM matches WHERE id = ?",
  probe: "SELECT count(*) FROM (SELECT 1 FROM matches LIMIT 1)",
} as const;

type Name = keyof typeof SQL;
type Parameter = string | number | null;

/** Both of libsql's kinds. One answers with promises, and does that work on another thread. */
interface Connection {
  readonly inTransaction: boolean;
  exec(sql: string): unknown;
  prepare(sql: string): Database.Statement | Promise<Database.Statement>;
  close(): void;
}

interface Waiting {
  /** Gives what to do once it is committed. */
  work(): () => void;
  fail(error: unknown): void;
}

/**
 * A commit waits for the disk, so it runs on another thread while the matches go on. The connection
 * is busy meanwhile, and all other work, reading too, waits for the next transaction.
 */
export class SqliteMatches implements MatchStore {
  readonly #database: Connection;
  readonly #closeFile: () => void;
  readonly #statements = new Map<string, Database.Statement>();
  #waiting: Waiting[] = [];
  #isClosed = false;
  #planned: { readonly dueAt: number; readonly timer: NodeJS.Timeout } | undefined;
  /** Transactions follow each other. This never rejects. */
  #committing: Promise<void> = Promise.resolve();

  private constructor(database: Connection, closeFile: () => void) {
    this.#database = database;
    this.#closeFile = closeFile;
  }

  /** With no path it is in memory. Rejects with a UserError. */
  static async open(path?: string): Promise<SqliteMatches> {
    const file = openDatabase(MATCH_DATABASE, path);
    const database: Connection =
      path === undefined
        ? file.database
        : (new AsyncDatabase(realpathSync(path), {}) as AsyncDatabase & Connection);
    const store = new SqliteMatches(database, () => {
      if (database !== file.database) database.close();
      file.close();
    });
    await database.exec(DURABLE);
    for (const [name, sql] of Object.entries(SQL))
      store.#statements.set(name, await database.prepare(sql));
    return store;
  }

  #run(name: Name, ...parameters: Parameter[]): number {
    return (this.#statements.get(name) as Database.Statement).run(parameters).changes;
  }

  #row<Row>(name: Name, ...parameters: Parameter[]): Row | undefined {
    return (this.#statements.get(name) as Database.Statement).raw().get(parameters) as Row;
  }

  #commitWithin(milliseconds: number): void {
    const dueAt = performance.now() + milliseconds;
    if (this.#planned && this.#planned.dueAt <= dueAt) return;
    clearTimeout(this.#planned?.timer);
    this.#planned = { dueAt, timer: setTimeout(() => this.#commitInTurn(), milliseconds) };
  }

  #inNextTransaction<Result>(work: () => Result, mostWait = GATHERING_MS): Promise<Result> {
    // libsql ends the whole process if a closed connection is used.
    if (this.#isClosed) return Promise.reject(new Error("The database of matches is closed."));
    this.#commitWithin(mostWait);
    return new Promise((resolve, fail) => {
      const done = (result: Result) => (): void => resolve(result);
      this.#waiting.push({ work: () => done(work()), fail });
    });
  }

  #commitInTurn(): Promise<void> {
    this.#committing = this.#committing.then(() => this.#commit());
    return this.#committing;
  }

  async #commit(): Promise<void> {
    const waiting = this.#waiting;
    this.#waiting = [];
    clearTimeout(this.#planned?.timer);
    this.#planned = undefined;
    if (waiting.length === 0) return;
    try {
      // The last one may have failed half way.
      if (this.#database.inTransaction) await this.#database.exec("ROLLBACK");
      this.#run("begin");
      const results = waiting.map(({ work }) => work());
      await this.#database.exec("COMMIT");
      for (const announce of results) announce();
    } catch (error) {
      for (const { fail } of waiting) fail(error);
    }
  }

  create(id: string, record: string, lifeSeconds: number): Promise<void> {
    return this.#inNextTransaction(() => {
      this.#run("create", id, Date.now() + lifeSeconds * 1000, record);
    });
  }

  peek(id: string): Promise<string | undefined> {
    return this.#inNextTransaction(() => this.#row<[string]>("peek", id, Date.now())?.[0]);
  }

  claim(id: string): Promise<Claim> {
    return this.#inNextTransaction((): Claim => {
      const isThere = this.#run("renewLease", id, Date.now()) > 0;
      const row = isThere && this.#row<[number, string, string]>("read", id);
      if (!row) return { kind: "missing" };
      const [lease, record, log] = row;
      return { kind: "owned", lease, record, log: JSON.parse(log) };
    });
  }

  write(
    id: string,
    lease: number,
    { record, clearsLog, entry, lifeSeconds, isRoutine }: Change,
  ): Promise<boolean> {
    const work = (): boolean => {
      const earliest = Date.now() + lifeSeconds * 1000;
      const expiresAt = earliest + Math.ceil(lifeSeconds * 1000 * SPARE_LIFE);
      if (entry !== undefined && record === undefined && !clearsLog) {
        const isHeld = this.#run("append", entry, id, lease) > 0;
        if (isHeld && !isRoutine) this.#run("prolong", expiresAt, id, earliest, expiresAt);
        return isHeld;
      }
      if (this.#run("update", expiresAt, record ?? null, id, lease) === 0) return false;
      if (clearsLog) this.#run("clearLog", id);
      if (entry !== undefined) this.#run("append", entry, id, lease);
      return true;
    };
    return this.#inNextTransaction(work, isRoutine ? ROUTINE_GATHERING_MS : GATHERING_MS);
  }

  /** No other server waits for it. */
  async release(): Promise<void> {}

  async heartbeat(): Promise<Heartbeat> {
    await this.#inNextTransaction(() => this.#row("probe"));
    return { servers: [], formerServers: [], hasLapsed: false };
  }

  expire(): Promise<number> {
    return this.#inNextTransaction(() => {
      const ids: string[] = JSON.parse(this.#row<[string]>("expired", Date.now())?.[0] ?? "[]");
      for (const id of ids) {
        this.#run("clearLog", id);
        this.#run("remove", id);
      }
      return ids.length;
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#commitInTurn();
    this.#closeFile();
  }
}
