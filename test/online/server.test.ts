// The real server: its routes, its limits, and the commands that use it.
import { EventEmitter } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Gate } from "../../src/hosts/server/gate.ts";
import { growthPercentFor } from "../../src/hosts/server/heap-growth.ts";
import { MOST_UNREAD_BYTES, Sockets } from "../../src/hosts/server/sockets.ts";
import { SqliteMatches } from "../../src/store/sqlite-matches.ts";
import { eventually } from "../chat/support/eventually.ts";
import { playfold, scratchFolder } from "../support/cli.ts";
import {
  begin,
  hello,
  moveOnce,
  movesSeenBy,
  post,
  rawSocket,
  runPlayfold,
  serve,
} from "./support/serve.ts";
import { TALLY_SOURCE } from "./support/sources.ts";

test("two bots play a match that `host` has opened, and record the same file", async () => {
  const server = await serve();
  const opened = playfold(["host", "nim", "--server", server.address, "--no-seat"]);
  expect(opened).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^http:.*#match\/\w{16}\n$/),
  });
  const home = scratchFolder();
  const files = ["a.json", "b.json"].map((name) => join(home, name));
  const bots = files.map((file) =>
    runPlayfold(["join", opened.stdout.trim(), "--bot", "--json", "--record", file], home),
  );
  expect(await Promise.all(bots.map(({ ended }) => ended))).toEqual([0, 0]);
  const [one, other] = bots.map(({ stdout }) => JSON.parse(stdout));
  expect([one.player, other.player].sort()).toEqual([1, 2]);
  expect(one).toEqual({
    player: one.player,
    winners: other.winners,
    reason: "The last stone is taken.",
  });
  expect(readFileSync(files[0], "utf8")).toBe(readFileSync(files[1], "utf8"));
  expect(playfold(["replay", "--verify", files[0]]).status).toBe(0);

  const edited = join(home, "tally.liscript");
  writeFileSync(edited, TALLY_SOURCE.replace("Won.", "Mine."));
  for (const [args, status, words] of [
    [["host", edited, "--server", server.address, "--no-seat"], 2, "not the same as yours"],
    [
      ["host", "chess", "--server", server.address, "--no-seat"],
      2,
      "only the games that its operator has named",
    ],
    [["host", "sokoban", "--no-seat"], 2, "for one player"],
    [["join", `${server.address}#match/abcdefgh`, "--bot", "--json"], 1, "no such match"],
    [["join", opened.stdout.trim(), "--bot", "--json"], 1, "no free seat"],
    [
      ["serve", "--port", "0", "--database", join(server.home, "matches.db")],
      2,
      "another playfold serve",
    ],
  ])
    expect(playfold(args), args.join(" ")).toMatchObject({
      status,
      stderr: expect.stringContaining(words),
    });
});

test("bad messages are refused in words and harm no match, which then outlives a stop and a backup", async () => {
  const server = await serve();
  const { address } = server;
  const { id, players } = await begin(address, "tally");
  const watching = hello(id, { wish: "watch" });
  for (const [messages, words] of [
    [["{"], "not JSON"],
    [[{ kind: "dance" }], "kind:"],
    [[{ kind: "hello", version: 2 }], "speaks version 1 of the protocol, and not version 2"],
    [[hello(id, { token: "short" })], "not a token"],
    [[{ kind: "start" }], '"hello" comes first'],
    [["x".repeat(5000)], "over 4096 bytes"],
    [[watching, { kind: "act", action: { kind: "point", x: -1 } }], "action."],
    [[watching, ...new Array(1500).fill({ kind: "ping", sent: 0 })], "came in a second"],
  ]) {
    const raw = await rawSocket(address);
    raw.say(messages[0]);
    if (messages.length > 1) await raw.hear("welcome");
    for (const message of messages.slice(1)) raw.say(message);
    expect((await raw.hear("refused")).reason).toContain(words);
    await raw.closed;
  }
  const huge = await rawSocket(address);
  huge.say("x".repeat(100_000));
  expect(await huge.closed).toBe(1009);

  const foreign = await rawSocket(address, { origin: "https://elsewhere.example" });
  expect((await foreign.hear("refused")).reason).toContain("--public-url");
  const own = await rawSocket(address, { origin: new URL(address).origin });
  own.say(watching);
  await own.hear("frame");
  expect(
    await post(address, { game: "nim" }, { origin: "https://elsewhere.example" }),
  ).toMatchObject({ status: 403 });
  expect(await post(address, "{")).toMatchObject({ status: 400 });
  expect(await post(address, "x".repeat(70_000))).toMatchObject({ status: 413 });
  expect(await (await fetch(`${address}health`)).json()).toMatchObject({
    status: "ok",
    matches: 1,
  });
  expect(await (await fetch(address)).text()).toContain('name="playfold-server"');

  expect(await moveOnce(players)).toBe(1);
  const backup = join(server.home, "backup.db");
  expect(playfold(["serve", "--backup", backup], { home: server.home }).status).toBe(0);
  expect(await moveOnce(players)).toBe(2);
  expect(await server.kill("SIGTERM")).toBe(0);
  for (const secret of [id, watching.token, ...players.map(({ token }) => token)])
    expect(server.stderr).not.toContain(secret);
  await serve(["--database", backup], { port: new URL(address).port });
  await eventually(() => players.every((guest) => guest.isOpen && movesSeenBy(guest) === 1));
});

test("one address has only so many connections and matches, and a trusted proxy says whose they are", async () => {
  const { address } = await serve([
    "--max-connections",
    "2",
    "--max-matches",
    "2",
    "--trust-proxy",
  ]);
  const from = (client) => ({ "x-forwarded-for": `10.9.9.9, ${client}` });
  const open = async (client) => (await post(address, { game: "nim" }, from(client))).status;
  expect([
    await open("10.0.0.1"),
    await open("10.0.0.1"),
    await open("10.0.0.1"),
    await open("10.0.0.2"),
  ]).toEqual([201, 201, 429, 201]);
  const { id } = await post(address, { game: "nim" });
  const answers = [];
  for (const client of ["10.0.0.1", "10.0.0.1", "10.0.0.1", "10.0.0.2"]) {
    const raw = await rawSocket(address, { headers: from(client) });
    raw.say(hello(id));
    answers.push((await eventually(() => raw.heard[0])).kind);
  }
  expect(answers).toEqual(["welcome", "welcome", "refused", "welcome"]);
});

test("an IPv6 network is one address, and an untrusted header changes nothing", () => {
  const gate = new Gate({ connections: 1, matches: 1 }, false);
  const admits = (remoteAddress, forwarded) =>
    gate.admitMatch({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }, 0);
  expect(
    ["2001:db8::1", "2001:db8:0:0:ffff::2", "2001:db8:0:1::1"].map((each) => admits(each)),
  ).toEqual([true, false, true]);
  expect([admits("10.0.0.1", "1.1.1.1"), admits("::ffff:10.0.0.1", "2.2.2.2")]).toEqual([
    true,
    false,
  ]);
});

test("a client that stops reading is cut off, and not sent more", () => {
  let peer = null;
  const sockets = new Sockets({ connect: (given) => (peer = given) });
  const socket = {
    on() {},
    bufferedAmount: MOST_UNREAD_BYTES,
    send: vi.fn(),
    terminate: vi.fn(),
    close() {},
  };
  sockets.take(socket);
  peer.send("one");
  socket.bufferedAmount++;
  peer.send("two");
  expect(socket.send.mock.calls).toEqual([["one"]]);
  expect(socket.terminate).toHaveBeenCalledOnce();
  sockets.close();
});

describe("a connection", () => {
  function connected(count) {
    vi.useFakeTimers();
    const peers = [];
    const sockets = new Sockets({ connect: (peer) => peers.push(peer) && { closed() {} } });
    const lines = Array.from({ length: count }, () => {
      const line = Object.assign(new EventEmitter(), { CLOSED: 3, ping: vi.fn(), close() {} });
      line.terminate = vi.fn(() => line.emit("close"));
      sockets.take(line, () => {});
      return line;
    });
    onTestFinished(() => vi.useRealTimers());
    return { peers, lines, sockets };
  }

  test("that is silent is pinged and then closed, and not at the same moment as all others", () => {
    const { lines, sockets } = connected(100);
    const pinged = () => lines.filter(({ ping }) => ping.mock.calls.length > 0).length;
    vi.advanceTimersByTime(19_100);
    expect(pinged()).toBe(10);
    vi.advanceTimersByTime(900);
    expect(pinged()).toBe(100);
    lines[0].emit("pong");
    vi.advanceTimersByTime(20_000);
    expect(sockets.count).toBe(1);
  });

  test("that is probed is closed unless it answers in two seconds", async () => {
    const { peers, lines } = connected(3);
    const probes = peers.map((peer) => peer.probe());
    lines[0].emit("pong");
    vi.advanceTimersByTime(2000);
    // This one answered in time, but the server was too busy to read it.
    lines[2].emit("pong");
    vi.advanceTimersByTime(1);
    await Promise.all(probes);
    expect(lines.map(({ terminate }) => terminate.mock.calls.length)).toEqual([0, 1, 0]);
  });
});

test("a small heap may grow more than a large one", () => {
  const megabytes = [30, 80, 150, 300];
  expect(megabytes.map((used) => growthPercentFor(used * 2 ** 20))).toEqual([300, 200, 100, 75]);
});

test("SQLite renews a match's life with a move, and checks the lease for that too", async () => {
  const store = await SqliteMatches.open(join(scratchFolder(), "matches.db"));
  await store.create("match", "1", 60);
  const { lease } = await store.claim("match");
  expect(await store.write("match", lease - 1, { entry: "a", lifeSeconds: 600 })).toBe(false);
  expect(await store.write("match", lease, { entry: "b", lifeSeconds: 600 })).toBe(true);
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 300_000);
  onTestFinished(() => now.mockRestore());
  expect(await store.claim("match")).toMatchObject({ log: ["b"] });
  await store.close();
});

test("SQLite refuses an old lease, and lets a match expire", async () => {
  const store = await SqliteMatches.open();
  await Promise.all([store.create("kept", "1", 60), store.create("old", "1", 60)]);
  const [first, second] = [await store.claim("kept"), await store.claim("kept")];
  expect(await store.write("kept", first.lease, { record: "stale", lifeSeconds: 60 })).toBe(false);
  for (const change of [
    { entry: "a" },
    { entry: "b", clearsLog: true },
    { entry: "c", record: "2" },
  ])
    expect(await store.write("kept", second.lease, { ...change, lifeSeconds: 60 })).toBe(true);
  await store.write("old", (await store.claim("old")).lease, { entry: "a", lifeSeconds: -1 });
  expect(await store.claim("old")).toEqual({ kind: "missing" });
  expect(await store.expire()).toBe(1);
  expect(await store.claim("kept")).toMatchObject({ record: "2", log: ["b", "c"] });
  await store.close();
});
