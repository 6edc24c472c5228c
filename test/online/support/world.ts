// A server, a network and clients on one simulated clock. Nothing in it depends on real time.
import { REGISTRY } from "../../../src/catalog.ts";
import { fingerprint } from "../../../src/common/fingerprint.ts";
import { loadRulesOf } from "../../../src/kernel/registry.ts";
import { Rng } from "../../../src/kernel/rng.ts";
import { Guest } from "../../../src/online/client/guest.ts";
import { Hall } from "../../../src/online/tables/hall.ts";

const FRAME_MS = 1000 / 60;
const WRITE_MS = 3;

/** A store that keeps to the `MatchStore` interface, and whose writes take a moment. */
function memoryStore(world) {
  const matches = new Map();
  const later = (work) =>
    new Promise((resolve, reject) =>
      world.after(WRITE_MS, () =>
        world.isDatabaseUp ? resolve(work()) : reject(new Error("down")),
      ),
    );
  return {
    matches,
    create: (id, record) => later(() => void matches.set(id, { record, log: [], lease: 0 })),
    peek: (id) => later(() => matches.get(id)?.record),
    claim: (id) =>
      later(() => {
        const match = matches.get(id);
        if (!match) return { kind: "missing" };
        return { kind: "owned", lease: ++match.lease, record: match.record, log: [...match.log] };
      }),
    write: (id, lease, { record, clearsLog, entry }) =>
      later(() => {
        const match = matches.get(id);
        if (match.lease !== lease) return false;
        match.record = record ?? match.record;
        match.log = [...(clearsLog ? [] : match.log), ...(entry ? [entry] : [])];
        return true;
      }),
    release: async () => {},
    heartbeat: async () => ({ servers: [], formerServers: [], hasLapsed: false }),
    expire: async () => 0,
    close: async () => {},
  };
}

export class World {
  now = 0;
  isDatabaseUp = true;
  /** One way. */
  delay = () => 0;
  logged = [];
  store = memoryStore(this);
  #events = [];
  #lines = new Set();
  #players = 0;

  /** `games` are by name. `secretSeed` decides only the matches' own chance, and not their ids. */
  constructor(games, { secretSeed = 1 } = {}) {
    this.games = new Map(Object.entries(games));
    this.secrets = new Rng(secretSeed);
    this.startServer();
  }

  after(milliseconds, work) {
    const event = { at: this.now + Math.max(milliseconds, 0), work };
    this.#events.splice(this.#events.findLastIndex(({ at }) => at <= event.at) + 1, 0, event);
    return () => {
      event.work = () => {};
    };
  }

  startServer() {
    const isAlive = () => this.hall === hall;
    const whileAlive = (milliseconds, work) => this.after(milliseconds, () => isAlive() && work());
    const hall = new Hall({
      games: this.games,
      store: this.store,
      timers: { now: () => this.now, after: whileAlive, soon: (work) => whileAlive(0, work) },
      newId: () => `match${1000 + this.store.matches.size}`,
      newChance: () => ({ seed: this.secrets.next(), key: fingerprint(this.secrets.next()) }),
      log: (event, details) => this.logged.push({ event, ...details }),
    });
    this.hall = hall;
  }

  /** As by `kill -9`. */
  killServer() {
    this.hall = undefined;
    for (const line of this.#lines) line.cut();
  }

  async pass(milliseconds, isDone = () => false) {
    const end = this.now + milliseconds;
    await new Promise(setImmediate);
    while (!isDone() && this.#events[0]?.at <= end) {
      const { at, work } = this.#events.shift();
      this.now = Math.max(at, this.now);
      work();
      await new Promise(setImmediate);
    }
    if (!isDone()) this.now = Math.max(end, this.now);
  }

  async until(isDone, milliseconds = 60_000) {
    await this.pass(milliseconds, isDone);
    if (!isDone()) throw new Error(`Not so after ${milliseconds} ms: ${isDone}`);
  }

  async settled(promise) {
    let isSettled = false;
    promise.catch(() => {}).then(() => (isSettled = true));
    await this.until(() => isSettled);
    return promise;
  }

  open(game, wishes = {}) {
    return this.settled(this.hall.open({ game, ...wishes }, true));
  }

  /** A connection that keeps its order, as TCP does. `device` says whether it can be reached, and hears all. */
  dial(events, device = { heard: [], bytes: 0 }) {
    let isCut = false;
    const arrivals = { up: 0, down: 0 };
    const carry = (way, work) => {
      arrivals[way] = Math.max(arrivals[way], this.now + this.delay(), device.stalledUntil ?? 0);
      this.after(arrivals[way] - this.now, () => isCut || work());
    };
    const { hall } = this;
    const line = {
      cut: () => {
        if (isCut) return;
        isCut = true;
        this.#lines.delete(line);
        this.after(this.delay(), () => this.hall === hall && caller?.closed());
        this.after(this.delay(), () => events.closed());
      },
    };
    const caller =
      device.isOffline || !hall
        ? undefined
        : hall.connect({
            send: (text) => {
              if (this.hall !== hall) return;
              device.bytes += text.length;
              carry("down", () => {
                device.heard.push(text);
                events.received(text);
              });
            },
            close: () => carry("down", line.cut),
            probe: async () => device.stalledUntil > this.now && caller.closed(),
          });
    this.#lines.add(line);
    device.cut = line.cut;
    carry("down", caller ? events.opened : line.cut);
    return {
      send: (text) => {
        device.bytes += text.length;
        carry("up", () => caller?.received(text));
      },
      close: () => carry("up", line.cut),
    };
  }

  /** A `Guest` with a screen that ticks, and its `device`. Its clock is not the server's. */
  join(match, name, plan = {}) {
    const device = { heard: [], bytes: 0 };
    const skew = 1234.5 * ++this.#players;
    const platform = {
      now: () => this.now + skew,
      after: (milliseconds, work) => this.after(milliseconds, work),
      dial: (_url, events) => this.dial(events, device),
      loadRules: async (rules) =>
        [...this.games.values()].find(
          ({ id, source }) => id === rules.game && source === rules.material,
        ) ?? loadRulesOf(REGISTRY, rules),
    };
    const token = plan.token ?? `token-${this.#players}-`.padEnd(32, "x");
    const address = { server: "http://server.test/", match };
    const guest = new Guest(platform, {
      address,
      name,
      token,
      earlier: [],
      wish: "seat",
      changed() {},
      ...plan,
    });
    const frame = () => {
      guest.match?.tick();
      if (guest.connection !== "ended")
        this.after(guest.match?.info.hasClock ? FRAME_MS : 500, frame);
    };
    frame();
    return Object.assign(guest, { device, token });
  }

  async seat(match, ...joining) {
    const guest = this.join(match, ...joining);
    await this.until(() => guest.connection !== "connecting");
    return guest;
  }

  /** Gives the players once the countdown is over. */
  async play(game, names = ["Ann", "Bob"], wishes = {}) {
    const id = await this.open(game, { seats: names.length, startsWhenFull: true, ...wishes });
    const players = [];
    for (const name of names) players.push(await this.seat(id, name));
    await this.until(() => players.every(isLive));
    await this.pass(100);
    return { id, players };
  }
}

export const isLive = ({ match }) => match?.status.isPaused === false;
export const press = ({ match }, button, held = false) =>
  match.act(match.seat, { kind: "press", button, held });

/** Gives the refusal's words, or undefined once the move is acknowledged. */
export async function move(world, { match }, action) {
  let refusal = null;
  const typed = typeof action === "string" ? { kind: "text", text: action } : action;
  const atOnce = match.act(match.seat, typed, (later) => (refusal = later));
  await world.until(() => match.movesOnTheirWay === 0);
  return (atOnce ?? refusal)?.refused;
}
