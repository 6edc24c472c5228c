// Lost connections, absent players, and a server or a database that fails.
import { describe, expect, test, vi } from "vitest";
import { cartridge, GAMES, statusOf } from "./support/games.ts";
import { isLive, move, press, World } from "./support/world.ts";

const MINUTE = 60_000;

function goOffline({ device }) {
  device.isOffline = true;
  device.cut();
}

describe("a seat", () => {
  test("is the same after a lost connection", async () => {
    const world = new World(GAMES);
    const {
      players: [ann, bob],
    } = await world.play("tally");
    await move(world, ann, "go");
    goOffline(bob);
    await world.pass(9 * MINUTE);
    expect(bob.connection).toBe("lost");
    expect(ann.table.seats[1].presence).toBe("away");
    bob.device.isOffline = false;
    await world.until(() => bob.isOpen && statusOf(bob) === "1");
    expect(await move(world, bob, "go")).toBeUndefined();
  });

  test("comes back to a new token of the same device only while nobody is in it", async () => {
    const world = new World(GAMES);
    const {
      id,
      players: [ann],
    } = await world.play("tally");
    expect((await world.seat(id, "Ann", { earlier: [ann.token] })).table.you).toBeNull();
    ann.close();
    await world.pass(100);
    expect((await world.seat(id, "Ann")).table.you).toBeNull();
    expect(await world.seat(id, "Other", { earlier: [ann.token] })).toMatchObject({ isHost: true });
  });

  test("comes back to a new token at once if the old line has died in silence", async () => {
    const world = new World(GAMES);
    const {
      id,
      players: [ann],
    } = await world.play("tally");
    ann.device.stalledUntil = Infinity;
    expect((await world.seat(id, "Ann", { earlier: [ann.token] })).table.you).toBe(0);
  });

  test("moves to a second window with its token, and the first does not fight for it", async () => {
    const world = new World(GAMES);
    const {
      id,
      players: [ann],
    } = await world.play("tally");
    const second = await world.seat(id, "Ann", { token: ann.token });
    await world.pass(5000);
    expect([ann.connection, second.connection, second.table.you]).toEqual(["ended", "open", 0]);
  });

  test("is lost after ten minutes in which another player has waited", async () => {
    const world = new World(GAMES);
    const {
      id,
      players: [ann, bob],
    } = await world.play("tally");
    for (const guest of [ann, bob]) guest.close();
    await world.pass(60 * MINUTE);
    expect(world.hall.openTables).toBe(0);
    const back = await world.seat(id, "Ann", { token: ann.token });
    await world.pass(10 * MINUTE - 1000);
    expect(back.table.phase).toBe("playing");
    await world.pass(2000);
    expect(back.match.status.outcome).toMatchObject({
      winners: [0],
      reason: "Bob has been away too long.",
    });
  });
});

test("an onlooker on a player's device does not take that seat when both reconnect", async () => {
  const world = new World(GAMES);
  const {
    id,
    players: [ann],
  } = await world.play("tally");
  const onlooker = await world.seat(id, "Ann", { earlier: [ann.token] });
  goOffline(ann);
  await world.pass(100);
  onlooker.device.cut();
  await world.pass(3000);
  expect([onlooker.connection, onlooker.table.you]).toEqual(["open", null]);
  expect(
    (await world.seat(id, "Bot", { earlier: [ann.token], wish: "bot" })).table?.you ?? null,
  ).toBeNull();
});

test("a game of bots goes on when the only person leaves it", async () => {
  const world = new World(GAMES);
  const id = await world.open("labyrinth", { seats: 3, startsWhenFull: true });
  const ann = await world.seat(id, "Ann");
  const bots = [world.join(id, "A", { wish: "bot" }), world.join(id, "B", { wish: "bot" })];
  await world.until(() => isLive(ann));
  ann.leave();
  await world.until(() => bots[0].match.replay, 600_000);
  expect(bots[0].match.status.outcome.winners).toHaveLength(1);
});

test("an onlooker's messages write nothing", async () => {
  const world = new World(GAMES);
  const { id } = await world.play("tally");
  const eve = await world.seat(id, "Eve");
  const write = vi.spyOn(world.store, "write");
  for (const kind of ["rematch", "leave", "sit", "start"]) eve.send({ kind });
  await world.pass(100);
  expect(write).not.toHaveBeenCalled();
});

describe("a real-time game", () => {
  test("takes no unknown button, and only so many inputs while it stands still", async () => {
    const world = new World(GAMES);
    const {
      id,
      players: [ann, bob],
    } = await world.play("stir");
    goOffline(bob);
    await world.pass(100);
    for (const button of ["nonesuch", ...new Array(250).fill("ok")])
      ann.send({ kind: "input", row: [0, 0, "press", button] });
    const eve = await world.seat(id, "Eve");
    await world.pass(100);
    const { rows } = eve.device.heard
      .map((text) => JSON.parse(text))
      .find(({ kind }) => kind === "inputs");
    expect(rows.map((row) => row[3])).toEqual(new Array(200).fill("ok"));
  });

  test("goes on without one who is out of it", async () => {
    const world = new World(GAMES);
    const {
      players: [ann, , cy],
    } = await world.play("tetris", ["Ann", "Bob", "Cy"]);
    while (!cy.match.predicted.state.players[2].defeat) {
      press(cy, "hard");
      await world.pass(300);
    }
    await world.pass(500);
    goOffline(cy);
    await world.pass(100);
    const { ticks } = ann.match.predicted;
    await world.pass(1000);
    expect(ann.match.predicted.ticks).toBeGreaterThan(ticks + 50);
  });

  test("cannot be held up for long by short absences", async () => {
    const world = new World(GAMES);
    const {
      players: [ann, bob],
    } = await world.play("stir");
    for (let drop = 0; drop < 12; drop++) {
      bob.device.cut();
      await world.pass(2000);
    }
    expect(ann.match.status.outcome.reason).toBe("Bob has been away too long.");
  });

  test("stands still for one who is away, lets go of their keys, and goes on after a countdown", async () => {
    const world = new World(GAMES);
    const {
      players: [ann, bob],
    } = await world.play("stir");
    press(bob, "left", true);
    await world.pass(500);
    expect(ann.match.frame().panels.at(-1).values[0].value).toBe("1");
    goOffline(bob);
    await world.pass(100);
    const { ticks } = ann.match.predicted;
    await world.pass(20_000);
    expect(ann.match.predicted.ticks).toBe(ticks);
    expect(ann.match.frame().panels.at(-1).values[0].value).toBe("0");
    bob.device.isOffline = false;
    await world.until(() => ann.match.countdown === 3);
    await world.until(() => isLive(ann) && isLive(bob));
    expect(bob.match.predicted.ticks).toBe(ticks);
    goOffline(bob);
    await world.pass(11_000);
    expect(ann.match.status.outcome.reason).toBe("Bob has been away too long.");
  });

  test.each([1000, 1130, 1290, 2470])(
    "goes on from under a second earlier when the server dies after %i ms",
    async (time) => {
      const world = new World(GAMES);
      const {
        players: [ann, bob],
      } = await world.play("stir");
      await world.pass(time);
      const { seconds } = ann.match.status;
      world.killServer();
      await world.pass(2000);
      world.startServer();
      await world.until(() => ann.isOpen && bob.isOpen && ann.match.countdown === 3);
      expect(seconds - ann.match.status.seconds).toBeGreaterThanOrEqual(0);
      expect(seconds - ann.match.status.seconds).toBeLessThan(0.7);
      await world.until(() => isLive(ann));
    },
  );

  test("does not rush ahead after the server has stood still", async () => {
    const world = new World(GAMES);
    const {
      players: [ann],
    } = await world.play("stir");
    const { seconds } = ann.match.status;
    world.now += 3000;
    await world.until(() => ann.match.countdown === 3);
    expect(ann.match.status.seconds).toBeCloseTo(seconds, 0);
  });
});

test("a move that the database has not taken is not acknowledged or shown, and can be made again", async () => {
  const world = new World(GAMES);
  const {
    players: [ann, bob],
  } = await world.play("tally");
  world.isDatabaseUp = false;
  const before = ann.match;
  before.act(0, { kind: "text", text: "go" });
  await world.pass(3000);
  expect([before.movesOnTheirWay, statusOf(bob), ann.connection]).toEqual([1, "0", "lost"]);
  world.isDatabaseUp = true;
  await world.until(() => ann.isOpen && isLive(ann));
  expect(await move(world, ann, "go")).toBeUndefined();
  expect(statusOf(ann)).toBe("1");
});

test("a stored match of a cartridge that has been edited is not run", async () => {
  const world = new World(GAMES);
  const {
    players: [ann],
  } = await world.play("tally");
  world.killServer();
  world.games.set("tally", GAMES.nim);
  world.startServer();
  await world.until(() => ann.connection === "ended");
  expect(ann.trouble).toContain("has been changed since it began");
});

test("a game that overruns its share of time ends, while another is answered between its slices", async () => {
  const quick = cartridge(
    `(def players 2 speed 10 init 0) (defn on-tick (n) n) (defn view (n) (caption n))`,
  );
  // Each tick takes 80 ms of the simulated clock, in slices of one.
  function* inSlices(work) {
    const result = work();
    for (let slice = 0; slice < (result?.ticks > 0 ? 80 : 0); slice++) {
      world.now++;
      yield;
    }
    return result;
  }
  const world = new World({ ...GAMES, slow: { ...quick, inSlices } });
  const { players } = await world.play("tally");
  const slow = (await world.play("slow")).players[0];
  let longest = 0;
  for (let turn = 0; !slow.match.status.outcome && turn < 1000; turn++) {
    const start = world.now;
    await move(world, players[turn % 2], "go");
    longest = Math.max(longest, world.now - start);
    await world.pass(30);
  }
  expect(slow.match.status.outcome.reason).toContain("share of the server's time");
  expect(longest).toBeLessThan(20);
});
