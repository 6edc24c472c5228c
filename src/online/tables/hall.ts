// All the matches of one server: it opens them, finds or claims them for those who connect, and
// keeps its leases alive. It knows nothing of HTTP or of any one database.
import { alternatives } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import type { Game } from "../../kernel/game.ts";
import { inSlices, resolveOptions } from "../../kernel/match.ts";
import { versionOf } from "../../kernel/replay.ts";
import { matchFor } from "../../runner/seating.ts";
import { type Hello, LINK_LEADS_NOWHERE, type Opening, type Standing } from "../protocol.ts";
import { Caller, type Reception } from "./caller.ts";
import { checkModest, checkSeats, fewestSeats, hasComputer } from "./offers.ts";
import { OpenTable } from "./open-table.ts";
import { keyOf, Roster, tidyName } from "./roster.ts";
import type { Claim, MatchStore, Owned } from "./store.ts";
import { readTable, type StoredContest, writeTable } from "./stored-table.ts";
import { DAYS_KEPT_UNPLAYED, SECONDS_IN_DAY, Table, type TableSetup } from "./table.ts";
import { type Timers, Turns } from "./turns.ts";
import { type Peer, refuse, send } from "./visitor.ts";

const HEARTBEAT_MS = 1000;
const HEARTBEATS_BETWEEN_EXPIRIES = 60;

export interface HallSetup extends Pick<TableSetup, "newChance"> {
  /** By name. It runs no others. */
  readonly games: ReadonlyMap<string, Game>;
  readonly store: MatchStore;
  readonly timers: Timers;
  /** Nobody must be able to guess it. */
  newId(): string;
  /** No token is ever among the details, and of a match's id only the start. */
  log(event: string, details?: Readonly<Record<string, unknown>>): void;
  ticked?(lateness: number): void;
}

type Found = OpenTable | Exclude<Claim, Owned>;

/** The whole id would let a reader of the log join. */
const shortened = (id: string): string => id.slice(0, 4);

export class Hall {
  /** All that share the database, if there can be several. */
  servers: readonly string[] = [];
  formerServers: readonly string[] = [];
  /** The database answered the last heartbeat. */
  isHealthy = true;
  readonly #setup: HallSetup;
  readonly #turns: Turns;
  readonly #tableSetup: TableSetup;
  readonly #reception: Reception;
  readonly #tables = new Map<string, OpenTable>();
  readonly #claims = new Map<string, Promise<Found>>();
  #cancelHeartbeat: (() => void) | undefined;
  #isClosing = false;

  constructor(setup: HallSetup) {
    this.#setup = setup;
    this.#turns = new Turns(setup.timers);
    this.#tableSetup = {
      gameNamed: (name) => setup.games.get(name),
      rulesOf,
      newChance: setup.newChance,
    };
    this.#reception = {
      timers: setup.timers,
      admit: (peer, hello) => this.#admit(peer, hello),
      servers: () => this.servers,
    };
  }

  get openTables(): number {
    return this.#tables.size;
  }

  /** Resolves after the first heartbeat. The others follow by themselves. */
  async start(beats = 0): Promise<void> {
    const { store, timers, log } = this.#setup;
    try {
      const { servers, formerServers, hasLapsed } = await store.heartbeat();
      if (hasLapsed) log("lapsed", { matches: this.#tables.size });
      for (const table of hasLapsed ? [...this.#tables.values()] : [])
        table.drop("The server has lost its hold on this match.", true);
      if (!this.isHealthy) log("database-back");
      if (servers.join() !== this.servers.join())
        for (const table of this.#tables.values())
          table.tellAll({ kind: "servers", servers: [...servers] });
      this.servers = servers;
      this.formerServers = formerServers;
      this.isHealthy = true;
      if (beats % HEARTBEATS_BETWEEN_EXPIRIES === 0 && !this.#isClosing) void this.#expire();
    } catch (error) {
      if (this.isHealthy && !this.#isClosing) log("database-lost", { error });
      this.isHealthy = false;
    }
    if (!this.#isClosing)
      this.#cancelHeartbeat = timers.after(HEARTBEAT_MS, () => this.start(beats + 1));
  }

  async #expire(): Promise<void> {
    const { store, log } = this.#setup;
    try {
      const matches = await store.expire();
      if (matches > 0) log("expired", { matches });
    } catch (error) {
      log("failed", { error });
    }
  }

  /** Gives the new match's id. Only the operator's own opening `isTrusted`. Rejects with a UserError for a wish that will not do. */
  async open(
    {
      game: name,
      options: given = {},
      seats: wanted,
      startsWhenFull = false,
      players = [],
      computers = [],
    }: Opening,
    isTrusted = false,
  ): Promise<string> {
    const { games, store, newId, log } = this.#setup;
    const game = games.get(name);
    if (!game)
      throw new UserError(
        `this server has no game "${name}", only ${alternatives([...games.keys()])}`,
      );
    const count = wanted ?? Math.max(fewestSeats(game), players.length + computers.length);
    checkSeats(game, count);
    if (computers.length > 0 && !hasComputer(game))
      throw new UserError(`${game.title} has no computer player`);
    const roster = new Roster({ seats: new Array<null>(count).fill(null), host: null, barred: [] });
    for (const { name, ticket } of players)
      roster.sit(keyOf(ticket), tidyName(name), false, keyOf(ticket));
    for (const [index, strength] of computers.entries())
      roster.seatComputer(players.length + index, strength);
    if (!isTrusted) checkModest(game, given);
    const options = resolveOptions(game, given);
    // Options that cannot go together are explained now, and not when everyone has joined.
    await this.#turns.next();
    await this.#turns.run(inSlices(game, () => matchFor(game, count, options, 0)));
    const id = newId();
    const record = writeTable({ game: name, options, startsWhenFull, ...roster.store(), round: 0 });
    await store.create(id, record, DAYS_KEPT_UNPLAYED * SECONDS_IN_DAY);
    log("opened", { match: shortened(id), game: name, seats: count });
    return id;
  }

  /** From the database, whichever server has the match. Undefined if there is none. */
  async standing(id: string): Promise<Standing | undefined> {
    const record = await this.#setup.store.peek(id);
    if (record === undefined) return undefined;
    const { game, round, last } = readTable(record);
    return { title: this.#setup.games.get(game)?.title ?? game, round, last };
  }

  async #find(id: string): Promise<Found> {
    const known = this.#tables.get(id) ?? this.#claims.get(id);
    if (known) return known;
    const claim = this.#claim(id).finally(() => this.#claims.delete(id));
    this.#claims.set(id, claim);
    return claim;
  }

  async #claim(id: string): Promise<Found> {
    const { store, timers, log, ticked } = this.#setup;
    const claim = await store.claim(id);
    if (claim.kind !== "owned") return claim;
    try {
      const loading = Table.load(this.#tableSetup, claim.record, claim.log, timers.now());
      const table = new OpenTable(id, claim.lease, await this.#turns.run(loading), {
        store,
        timers,
        ticked,
        turns: this.#turns,
        failed: (error) => log("failed", { match: shortened(id), error }),
        closed: () => this.#tables.delete(id),
      });
      this.#tables.set(id, table);
      return table;
    } catch (error) {
      // Another server may be able to run it.
      await store.release(id, claim.lease);
      throw error;
    }
  }

  /** Undefined if the peer has been sent away. */
  async #admit(peer: Peer, { match }: Hello): Promise<OpenTable | undefined> {
    try {
      const found = this.#isClosing ? undefined : await this.#find(match);
      if (!found || this.#isClosing) refuse(peer, "The server is stopping.", true);
      else if (found instanceof OpenTable) return found;
      else if (found.kind === "missing") refuse(peer, LINK_LEADS_NOWHERE, false);
      else {
        send(peer, { kind: "moved", server: found.server });
        peer.close();
      }
    } catch (error) {
      this.#setup.log("failed", { match: shortened(match), error });
      if (error instanceof UserError)
        refuse(peer, `This match cannot be opened: ${error.message}.`, false);
      else refuse(peer, "The server cannot reach its database.", true);
    }
    return undefined;
  }

  connect(peer: Peer): Caller {
    return new Caller(peer, this.#reception);
  }

  /** At once and for good, for a server whose matches end with it. */
  sendEverybodyHome(farewell: string): void {
    for (const table of [...this.#tables.values()]) table.drop(farewell, false);
  }

  /** Stores every match, and tells its clients to try again. */
  async close(): Promise<void> {
    this.#isClosing = true;
    this.#cancelHeartbeat?.();
    await Promise.allSettled(this.#claims.values());
    await Promise.all(
      [...this.#tables.values()].map((table) => table.close("The server is stopping.")),
    );
    await this.#setup.store.close().catch((error) => this.#setup.log("failed", { error }));
  }
}

/** The server runs only the code that its operator has named, and not what a stored match remembers. */
function rulesOf(offered: Game, { game, rulesVersion, material }: StoredContest): Game {
  const isSame =
    offered.id === game && (offered.source === undefined || offered.source === material);
  const rules = isSame ? versionOf(offered, rulesVersion) : undefined;
  if (!rules) throw new UserError(`${offered.title} has been changed since it began`);
  return rules;
}
