// Several servers on a real PostgreSQL.
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { PostgresMatches } from "../../src/store/postgres-matches.ts";
import { eventually } from "../chat/support/eventually.ts";
import { playfold, scratchFolder } from "../support/cli.ts";
import { lacksProgram } from "../support/needs.ts";
import { fixture } from "./support/fixtures.ts";
import { postgresProgram, startPostgres } from "./support/postgres.ts";
import {
  begin,
  freePort,
  guestAt,
  hello,
  isLive,
  moveOnce,
  movesSeenBy,
  rawSocket,
  serve,
} from "./support/serve.ts";

async function database() {
  const postgres = await startPostgres(scratchFolder(), await freePort());
  onTestFinished(() => postgres.stop());
  return postgres;
}

async function twoServers() {
  const postgres = await database();
  const flags = ["--database", postgres.url];
  const [first, second] = await Promise.all([serve(flags), serve(flags)]);
  return { postgres, first, second };
}

const health = async ({ address }) => (await fetch(`${address}health`)).status;

async function untilHealth(server, status) {
  while ((await health(server)) !== status) await new Promise((resolve) => setTimeout(resolve, 50));
}

describe.skipIf(lacksProgram(postgresProgram("postgres")))("with PostgreSQL", () => {
  test("a second server sends players to the owner, and takes its matches over when it is killed", async () => {
    const { first, second } = await twoServers();
    const tally = await begin(first.address, "tally", [first.address, second.address]);
    const stir = await begin(first.address, "stir");
    await moveOnce(tally.players);
    await first.kill();
    expect(await moveOnce(tally.players)).toBe(2);
    await eventually(() => stir.players.every(isLive));
    const { ticks } = stir.players[0].match.confirmed;
    await eventually(() => stir.players[0].match.confirmed.ticks > ticks);
    const page = await rawSocket(second.address, { origin: new URL(first.address).origin });
    page.say(hello(tally.id));
    await page.hear("frame");
    expect(await (await fetch(`${second.address}health`)).json()).toMatchObject({ matches: 2 });
  });

  test("players follow their match to a server that started after they came", async () => {
    const flags = ["--database", (await database()).url];
    const first = await serve(flags);
    const { id, players } = await begin(first.address, "tally");
    const onlooker = await rawSocket(first.address);
    onlooker.say(hello(id));
    await onlooker.hear("welcome");
    await serve(flags);
    await onlooker.hear("servers");
    await first.kill("SIGTERM");
    expect(await moveOnce(players)).toBe(1);
  });

  test("a server that was frozen past its lease can write nothing more", async () => {
    const { first, second } = await twoServers();
    const { id, players } = await begin(first.address, "tally");
    await moveOnce(players);
    // This connection takes Bob's seat, and stays with the first server.
    const stale = await rawSocket(first.address);
    stale.say(hello(id, { token: players[1].token }));
    await stale.hear("frame");
    first.child.kill("SIGSTOP");
    stale.say({ kind: "act", action: { kind: "text", text: "win" } });
    const onlooker = guestAt(second.address, id, "Eve");
    await eventually(() => onlooker.isOpen && movesSeenBy(onlooker) === 1);
    first.child.kill("SIGCONT");
    await stale.closed;
    expect(stale.heard.map(({ kind }) => kind)).not.toContain("answer");
    await second.kill("SIGTERM");
    const late = guestAt(first.address, id, "Late");
    await eventually(() => late.isOpen && movesSeenBy(late) === 1);
    expect(late.table.phase).toBe("playing");
  });

  test("nothing that was acknowledged is lost when the database crashes and restarts", async () => {
    const { postgres, first } = await twoServers();
    const { players } = await begin(first.address, "tally");
    for (let round = 1; round <= 3; round++) {
      await moveOnce(players);
      expect(await moveOnce(players)).toBe(2 * round);
      await postgres.stop();
      await untilHealth(first, 503);
      await postgres.start();
      await untilHealth(first, 200);
    }
    expect(await moveOnce(players)).toBe(7);
  });

  test("a lease ends with its time even if nobody has taken the match, and only one of two rivals gets it", async () => {
    const { url } = await database();
    const stores = await Promise.all(
      ["a", "b", "c"].map((name) => PostgresMatches.open(url, `http://${name}/`)),
    );
    const client = new pg.Client(url);
    await client.connect();
    const [a, b, c] = stores;
    await a.create("match", "first", 60);
    const { lease } = await a.claim("match");
    await client.query("UPDATE playfold_servers SET alive_until = now() + interval '1 hour'");
    expect(await b.claim("match")).toEqual({ kind: "elsewhere", server: "http://a/" });
    for (const change of [{ entry: "x" }, { entry: "y", clearsLog: true }, { entry: "z" }])
      await a.write("match", lease, { ...change, lifeSeconds: 60 });
    await client.query(
      "UPDATE playfold_servers SET alive_until = now() WHERE address = 'http://a/'",
    );
    const stale = { record: "stale", entry: "stale", lifeSeconds: 60 };
    expect(await a.write("match", lease, stale)).toBe(false);
    expect(await a.heartbeat()).toMatchObject({ hasLapsed: true });
    expect(await a.write("match", lease, stale)).toBe(false);
    const claims = await Promise.all([b.claim("match"), c.claim("match")]);
    expect(claims.filter(({ kind }) => kind === "owned")).toMatchObject([
      { record: "first", log: ["y", "z"] },
    ]);
    await b.create("old", "first", -1);
    expect([await b.claim("old"), await b.expire()]).toEqual([{ kind: "missing" }, 1]);
    await Promise.all([client.end(), ...stores.map((store) => store.close())]);
  });

  test("tables of version 1 give their records and logs", async () => {
    const { url } = await database();
    const client = new pg.Client(url);
    await client.connect();
    await client.query(fixture("matches-1.postgres.sql"));
    const store = await PostgresMatches.open(url, "http://a/");
    for (const { id, record, log } of JSON.parse(fixture("matches-1.json")))
      expect(await store.claim(id)).toEqual({ kind: "owned", lease: 2, record, log });
    await Promise.all([client.end(), store.close()]);
  });

  test("a database that is not there is named, and its password is not", async () => {
    const url = `postgres://playfold:hunter2@127.0.0.1:${await freePort()}/none`;
    const { status, stderr } = playfold(["serve", "--port", "0", "--database", url]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("cannot use the PostgreSQL database"),
    ]);
    expect(stderr).not.toContain("hunter2");
  });
});
