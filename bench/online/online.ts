// Online play: how it feels through a slow line, and how much one server holds.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { NODE_PLATFORM, newToken } from "../../src/cli/online/node-platform.ts";
import { withCap } from "../../src/games/tetris/seat.ts";
import type { TetrisState } from "../../src/games/tetris/state.ts";
import {
  type Action,
  type Bot,
  type Game,
  Rng,
  readReplay,
  startMatch,
  tetris,
  tickWithBots,
} from "../../src/index.ts";
import { inputsOf } from "../../src/kernel/match.ts";
import { type InputRow, toRow, verifyStepwise } from "../../src/kernel/replay.ts";
import { Guest } from "../../src/online/client/guest.ts";
import type { PredictedMatch } from "../../src/online/client/predicted-match.ts";
import { socketAddress } from "../../src/online/link.ts";
import { PROTOCOL_VERSION, ROUTES, type ServerMessage } from "../../src/online/protocol.ts";
import { COUNTDOWN_SECONDS } from "../../src/online/tables/contest.ts";
import type { Figure } from "../figure.ts";
import { scratchFolder } from "../scratch.ts";

const SEED = 1;
const PIECES_PER_SECOND = 3;
const SECONDS = 30;
const TICK_MS = 1000 / 60;

const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;

interface Server {
  readonly address: string;
  /** `lateness` is that of the ticks since the last call. */
  figures(): Promise<{ lateness: number[]; cpu: number; megabytes: number }>;
  stop(): void;
}

/** It is held to the first core. */
async function startServer(): Promise<Server> {
  const program = [
    process.execPath,
    join(import.meta.dirname, "online-server.js"),
    join(scratchFolder(), "matches.db"),
    String(SEED),
  ];
  const child: ChildProcess = spawn("taskset", ["-c", "0", ...program], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const [address] = await once(child, "message");
  const figures = async () => {
    child.send("figures");
    return (await once(child, "message"))[0];
  };
  return { address, figures, stop: () => child.kill("SIGKILL") };
}

async function openMatch(server: string, game: string): Promise<string> {
  const body = JSON.stringify({ game, startsWhenFull: true });
  return (
    (await (await fetch(server + ROUTES.matches, { method: "POST", body })).json()) as {
      id: string;
    }
  ).id;
}

/** Like a person's keyboard, it sends a release for each press. */
function typist(seat: number): Bot<unknown> {
  const { options } = startMatch(tetris, { seed: SEED, seats: 2 }).setup;
  const bot = withCap(
    (tetris as Game).bot?.(seat, { ...options }, { strength: "hard", seats: 2 }) as Bot<unknown>,
    seat,
    PIECES_PER_SECOND,
  );
  const withRelease = (action: Action): Action[] =>
    action.kind === "press" && !action.held
      ? [
          { ...action, held: true },
          { kind: "release", button: action.button },
        ]
      : [action];
  return { next: (...seen) => bot.next(...seen).flatMap(withRelease) };
}

/** Each way takes 75 ms, and up to 30 more. It keeps the order, and counts the bytes. */
async function slowLine(
  server: string,
): Promise<{ address: string; bytes: number; close(): void }> {
  const rng = new Rng(1);
  const carry = (from: Socket, to: Socket): void => {
    let sent: Promise<unknown> = Promise.resolve();
    from.setNoDelay().on("error", () => to.destroy());
    from.on("data", (data) => {
      line.bytes += data.length;
      sent = Promise.all([sent, sleep(75 + rng.below(31))]).then(() => to.write(data));
    });
    from.on("end", () => sent.then(() => to.end()));
  };
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(server).port), "127.0.0.1");
    carry(near, far);
    carry(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const line = {
    address: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    bytes: 0,
    close: () => proxy.close(),
  };
  return line;
}

function wellsOf(state: unknown, seat: number, wells: Map<number, string>): void {
  const player = (state as TetrisState).players[seat];
  if (player && !wells.has(player.pieces)) wells.set(player.pieces, player.matrix.join());
}

async function* feelFigures({ address }: Server): AsyncIterable<Figure> {
  const match = await openMatch(address, "tetris");
  const lines = [await slowLine(address), await slowLine(address)];
  const guests = lines.map(
    (line) =>
      new Guest(NODE_PLATFORM, {
        address: { server: line.address, match },
        name: "P",
        token: newToken(),
        earlier: [],
        wish: "seat",
        changed() {},
      }),
  );
  while (!guests.every((guest) => guest.match?.status.isPaused === false)) await sleep(10);
  const players = guests.map((guest) => {
    const link = guest.match as PredictedMatch;
    const seat = link.seat as number;
    return { link, seat, bot: typist(seat), seen: new Map<number, string>(), asked: -1 };
  });
  const [start, bytesBefore] = [performance.now(), lines[0]?.bytes ?? 0];
  let [inputs, unseen] = [0, 0];
  while (performance.now() - start < SECONDS * 1000 && !guests[0]?.match?.replay) {
    for (const player of players) {
      const { link, seat, bot, seen } = player;
      link.tick();
      wellsOf(link.predicted.state, seat, seen);
      for (const action of link.predicted.ticks > player.asked
        ? bot.next(link.predicted.state)
        : []) {
        const before = link.predicted;
        if (link.act(seat, action)) continue;
        inputs++;
        if (link.predicted.state === before.state) unseen++;
        wellsOf(link.predicted.state, seat, seen);
      }
      player.asked = link.predicted.ticks;
    }
    await sleep(TICK_MS / 2);
  }
  const bytesPerSecond =
    (((lines[0]?.bytes ?? 0) - bytesBefore) * 1000) / (performance.now() - start);
  await sleep(1000);
  guests[1]?.leave();
  while (!guests[0]?.match?.replay) await sleep(10);
  const truths = players.map(() => new Map<number, string>());
  verifyStepwise(tetris, readReplay(guests[0].match.replay), ({ match: { state } }) => {
    for (const [index, { seat }] of players.entries())
      wellsOf(state, seat, truths[index] as Map<number, string>);
  });
  guests[0].close();
  for (const line of lines) line.close();
  const landings = players.flatMap(({ seen }, index) =>
    [...seen].map(([piece, well]) => well === truths[index]?.get(piece)),
  );
  yield {
    name: "Slow line: own inputs that the next frame lacks",
    value: unseen,
    atMost: 0,
    detail: `of ${inputs}`,
  };
  yield {
    name: "Slow line: pieces that landed elsewhere than was seen",
    value: landings.filter((isSame) => !isSame).length,
    atMost: 0,
    detail: `of ${landings.length}`,
  };
  yield {
    name: "Bytes a second for a Tetris player, both ways",
    value: Math.round(bytesPerSecond),
    atMost: 5000,
  };
}

/** A bare socket, so that the load costs this process little. Resolves once it has a seat. */
function sit(server: string, match: string, hear: (text: string) => void): Promise<WebSocket> {
  const socket = new WebSocket(socketAddress(server));
  const hello = {
    kind: "hello",
    version: PROTOCOL_VERSION,
    match,
    token: newToken(),
    earlier: [],
    name: "P",
    wish: "seat",
  };
  socket.on("open", () => socket.send(JSON.stringify(hello)));
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("message", (data) => {
      const text = String(data);
      if (text.startsWith('{"kind":"table"')) resolve(socket);
      hear(text);
    });
  });
}

/** By tick. */
function recordedBattle(ticks: number): InputRow[][] {
  let match = startMatch(tetris as Game, { seed: SEED, seats: 2 });
  const bots = new Map([0, 1].map((seat) => [seat, typist(seat)]));
  while (match.ticks < ticks && !match.outcome) match = tickWithBots(match, bots);
  if (match.outcome) throw new Error(`The recorded battle ends at tick ${match.ticks}`);
  const rows = Array.from({ length: ticks }, (): InputRow[] => []);
  for (const timed of inputsOf(match)) rows[timed.tick]?.push(toRow(timed));
  return rows;
}

const TETRIS_MATCHES = 200;
const WARM_UP_SECONDS = 5;

async function* tetrisFigures(server: Server): AsyncIterable<Figure> {
  const script = recordedBattle(60 * (SECONDS + 4 * WARM_UP_SECONDS));
  const tables: { sockets: WebSocket[]; zeroAt: number; tick: number }[] = [];
  let [sent, ended] = [0, 0];
  const hear = (text: string): void => {
    if (/^.{9}(over|refused)/.test(text)) ended++;
  };
  const player = setInterval(() => {
    for (const table of tables)
      for (; table.zeroAt + table.tick * TICK_MS <= performance.now(); table.tick++)
        for (const row of script[table.tick] ?? []) {
          table.sockets[row[1]]?.send(JSON.stringify({ kind: "input", row }));
          sent++;
        }
  }, 2);
  while (tables.length < TETRIS_MATCHES) {
    const match = await openMatch(server.address, "tetris");
    const sockets = [
      await sit(server.address, match, hear),
      await sit(server.address, match, hear),
    ];
    tables.push({ sockets, zeroAt: performance.now() + COUNTDOWN_SECONDS * 1000, tick: 0 });
  }
  await sleep((COUNTDOWN_SECONDS + WARM_UP_SECONDS) * 1000);
  const [before, sentBefore] = [await server.figures(), sent];
  await sleep(SECONDS * 1000);
  const { lateness, cpu } = await server.figures();
  clearInterval(player);
  for (const socket of tables.flatMap(({ sockets }) => sockets)) socket.terminate();
  const detail = `median ${percentile(lateness, 0.5).toFixed(1)}; ${Math.round((sent - sentBefore) / SECONDS)} inputs a second; ${Math.round((cpu - before.cpu) / SECONDS / 10)}% of a core`;
  yield {
    name: "200 Tetris matches: ms that a tick is late, 99th percentile",
    value: percentile(lateness, 0.99),
    atMost: 20,
    detail,
  };
  yield { name: "Players whose match ended early", value: ended, atMost: 0 };
}

const OPEN_GAMES = 10_000;
const MOVES_PER_SECOND = 200;
/** Long enough for full collections of the heap to count as often as they come. */
const SECONDS_OF_TURNS = 150;
const OPENED_AT_ONCE = 50;
/** Some systems give a process only 20,000 files, so in these the second player is away. */
const GAMES_WITH_ONE_AWAY = 100;

async function* turnFigures(server: Server): AsyncIterable<Figure> {
  const delays: number[] = [];
  const openGame = async () => {
    const game = { sockets: [] as WebSocket[], dueAt: 0 };
    const hear = (text: string): void => {
      if (!text.startsWith('{"kind":"answer"')) return;
      const answer = JSON.parse(text) as ServerMessage;
      if ("refused" in answer) throw new Error(`A move was refused: ${answer.refused}`);
      delays.push(performance.now() - game.dueAt);
    };
    const match = await openMatch(server.address, "four");
    game.sockets.push(
      await sit(server.address, match, hear),
      await sit(server.address, match, hear),
    );
    if (games.length < GAMES_WITH_ONE_AWAY) game.sockets[1]?.close();
    return game;
  };
  const games: Awaited<ReturnType<typeof openGame>>[] = [];
  while (games.length < OPEN_GAMES)
    games.push(...(await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openGame))));
  await sleep((COUNTDOWN_SECONDS + 1) * 1000);
  const rng = new Rng(1);
  const before = await server.figures();
  /** How late this process sent each move. That counts against the server too. */
  const ownDelays: number[] = [];
  const start = performance.now();
  const warmUp = WARM_UP_SECONDS * MOVES_PER_SECOND;
  const moves = warmUp + SECONDS_OF_TURNS * MOVES_PER_SECOND;
  const played = rng.shuffled(games.slice(GAMES_WITH_ONE_AWAY));
  for (let index = 0; index < moves; index++) {
    const game = played[index % played.length] as (typeof games)[number];
    const seat = Math.floor(index / played.length) % 2;
    game.dueAt = start + (index * 1000) / MOVES_PER_SECOND;
    if (game.dueAt > performance.now()) await sleep(game.dueAt - performance.now());
    ownDelays.push(performance.now() - game.dueAt);
    const action = { kind: "point", phase: "up", gesture: "click", x: rng.below(7), y: 1 };
    game.sockets[seat]?.send(JSON.stringify({ kind: "act", action }));
  }
  while (delays.length < moves) await sleep(100);
  const { megabytes, cpu } = await server.figures();
  const share = Math.round((100 * (cpu - before.cpu)) / (performance.now() - start));
  for (const socket of games.flatMap(({ sockets }) => sockets)) socket.terminate();
  const measured = delays.slice(warmUp);
  const detail = `median ${percentile(measured, 0.5).toFixed(1)}, worst ${Math.max(...measured).toFixed(0)}; ${share}% of a core; the players themselves were ${percentile(ownDelays, 0.99).toFixed(0)} late`;
  yield {
    name: "10,000 games of turns: ms to an answer, 99th percentile",
    value: percentile(measured, 0.99),
    atMost: 50,
    detail,
  };
  yield {
    name: "The server's peak in megabytes, with 19,900 connections",
    value: Math.round(megabytes),
    atMost: 500,
  };
}

function runOnCores(first: number, last: number): void {
  execFileSync("taskset", ["-a", "-p", "-c", `${first}-${last}`, String(process.pid)]);
}

export async function* onlineFigures(): AsyncIterable<Figure> {
  const lastCore = availableParallelism() - 1;
  for (const figures of [feelFigures, tetrisFigures, turnFigures]) {
    const server = await startServer();
    // The system would often run the players on the core of the server that has just woken them.
    runOnCores(Math.min(1, lastCore), lastCore);
    try {
      yield* figures(server);
    } finally {
      server.stop();
      runOnCores(0, lastCore);
    }
  }
}
