// From the link to the rematch, on a simulated server.
import { describe, expect, test } from "vitest";
import { readReplay, verifyReplay } from "../../src/index.ts";
import { describeLobby, describeTally, maySit } from "../../src/online/client/wording.ts";
import { readLink, readServerAddress } from "../../src/online/link.ts";
import { tidyName } from "../../src/online/tables/roster.ts";
import { GAMES, statusOf } from "./support/games.ts";
import { isLive, move, press, World } from "./support/world.ts";

const namesAt = ({ table }) => table.seats.map(({ name }) => name);

async function lobby(game, seats, ...names) {
  const world = new World(GAMES);
  const id = await world.open(game, { seats });
  const guests = [];
  for (const name of names) guests.push(await world.seat(id, name));
  await world.pass(100);
  return { world, id, guests };
}

describe("a lobby", () => {
  test("makes the first its host, who alone can start, and those beyond its seats onlookers", async () => {
    const {
      world,
      guests: [ann, bob, eve],
    } = await lobby("tally", 2, "Ann", "ann", "Eve");
    expect(namesAt(eve)).toEqual(["Ann", "ann 2"]);
    expect([ann, bob, eve].map(({ table }) => table.you)).toEqual([0, 1, null]);
    expect(describeLobby(bob.table)).toBe("Waiting for Ann to start.");
    bob.start();
    await world.pass(100);
    expect(bob.notice).toBe("Only the host can do that.");
    ann.start();
    await world.pass(100);
    expect(eve.match.countdown).toBe(3);
    expect(await move(world, ann, "go")).toBe("Not yet.");
    await world.until(() => isLive(ann));
    expect(await move(world, ann, "go")).toBeUndefined();
    await world.pass(100);
    expect(statusOf(eve)).toBe("1");
  });

  test("starts without its free seats, but not with too few", async () => {
    const {
      world,
      id,
      guests: [ann],
    } = await lobby("tally", 4, "Ann");
    ann.start();
    await world.pass(100);
    expect(ann.notice).toBe("Tally needs 2 players.");
    await world.seat(id, "Bob");
    ann.start();
    await world.pass(100);
    expect(ann.match.info.names).toEqual(["Ann", "Bob"]);
  });

  test("keeps somebody whom the host has removed out of its seats", async () => {
    const {
      world,
      id,
      guests: [ann, bob],
    } = await lobby("tally", 2, "Ann", "Bob");
    ann.remove(1);
    await world.pass(100);
    expect(bob).toMatchObject({
      connection: "ended",
      trouble: expect.stringContaining("removed you"),
    });
    const back = await world.seat(id, "Bob", { earlier: [bob.token] });
    back.sit();
    await world.pass(100);
    expect(back).toMatchObject({ table: { you: null }, notice: "The host has removed you." });
    expect([maySit(back.table), ann.table.isRemoved]).toEqual([false, false]);
  });

  test("passes to the next person when its host leaves, and not when the host is only away", async () => {
    const {
      world,
      id,
      guests: [ann, bob],
    } = await lobby("tally", 3, "Ann", "Bob");
    ann.close();
    await world.pass(60_000);
    expect(bob.isHost).toBe(false);
    (await world.seat(id, "Ann", { token: ann.token })).leave();
    await world.pass(100);
    expect(bob.isHost).toBe(true);
    expect(namesAt(bob)).toEqual(["", "Bob", ""]);
  });

  test("gives a seat to the computer, which answers", async () => {
    const {
      world,
      guests: [ann],
    } = await lobby("four", 2, "Ann");
    ann.seatComputer(1, "easy");
    ann.start();
    await world.until(() => isLive(ann));
    expect(ann.match.info.names).toEqual(["Ann", "Computer (easy)"]);
    press(ann, ann.match.info.controls.buttons[0].name);
    await world.until(() => ann.match.status.turn === 1);
    await world.until(() => ann.match.status.turn === 0);
  });

  test.each([
    [{ game: "chess" }, 'no game "chess"'],
    [{ game: "four", seats: 3 }, "seats 2 online, not 3"],
    [{ game: "labyrinth", options: { size: "9x10" } }, "size: a server takes"],
    [{ game: "labyrinth", options: { colour: "red" } }, 'no option "colour"'],
    [{ game: "wordsearch", options: { puzzle: ".".repeat(20_000) } }, "at most 16000 characters"],
  ])("is not opened for %#", async (opening, words) => {
    const world = new World(GAMES);
    await expect(world.settled(world.hall.open(opening))).rejects.toThrow(words);
  });
});

describe("a game", () => {
  test("takes no move out of turn or from an onlooker", async () => {
    const world = new World(GAMES);
    const {
      id,
      players: [ann, bob],
    } = await world.play("tally");
    const eve = await world.seat(id, "Eve");
    expect(await move(world, bob, "go")).toBe("It is Ann's turn.");
    bob.send({ kind: "act", action: { kind: "text", text: "go", seat: 0 }, seat: 0 });
    eve.send({ kind: "act", action: { kind: "text", text: "go" } });
    await world.pass(100);
    expect(statusOf(ann)).toBe("0");
  });

  test("takes no real-time input for another seat", async () => {
    const world = new World(GAMES);
    const {
      players: [ann, bob],
    } = await world.play("stir");
    bob.send({ kind: "input", row: [bob.match.predicted.ticks, 0, "press", "ok"] });
    await world.pass(1000);
    expect(bob.notice).toBe("That is not your seat.");
    expect(ann.match.predicted.history).toBeNull();
  });

  test("ends with one replay for all, and a rematch in which the other begins", async () => {
    const world = new World(GAMES);
    const {
      id,
      players: [ann, bob],
    } = await world.play("tally");
    const eve = await world.seat(id, "Eve");
    await move(world, ann, "win");
    await world.pass(100);
    expect([bob.match.replay, eve.match.replay]).toEqual([ann.match.replay, ann.match.replay]);
    expect(verifyReplay(GAMES.tally, readReplay(ann.match.replay)).outcome.winners).toEqual([0]);
    ann.rematch();
    await world.pass(5000);
    expect(bob.table.phase).toBe("over");
    bob.rematch();
    await world.until(() => !bob.match.status.outcome && isLive(bob));
    await move(world, bob, "win");
    await world.pass(100);
    expect(describeTally(eve.table)).toBe("Bob 1, Ann 1");
  });

  test("goes to the one who stays, whose rematch opens the lobby again", async () => {
    const world = new World(GAMES);
    const {
      players: [ann, bob],
    } = await world.play("tally", ["Ann", "Bob"]);
    ann.leave();
    await world.pass(100);
    expect(bob.match.status.outcome).toMatchObject({ winners: [1], reason: "Ann has left." });
    bob.rematch();
    await world.pass(100);
    expect(bob).toMatchObject({ match: undefined, isHost: true, table: { phase: "lobby" } });
  });

  test("for three goes on with the computer in the place of one who leaves", async () => {
    const world = new World(GAMES);
    const {
      id,
      players: [ann, bob],
    } = await world.play("dice", ["Ann", "Bob", "Cy"]);
    expect(bob.match.status.turn).toBe(0);
    ann.leave();
    await world.until(() => bob.match.status.turn === 1);
    expect(bob.table.seats[0].presence).toBe("left");
    const names = ["Computer (for Ann)", "Bob", "Cy"];
    expect(bob.match.info.names).toEqual(names);
    world.killServer();
    world.startServer();
    expect((await world.seat(id, "Di")).match.info.names).toEqual(names);
  });

  test("without turns lets the computer move while a person keeps moving", async () => {
    const {
      world,
      guests: [ann],
    } = await lobby("wordsearch", 2, "Ann");
    ann.seatComputer(1, "hard");
    ann.start();
    await world.until(() => isLive(ann));
    for (let step = 0; step < 300; step++) {
      press(ann, step % 2 === 0 ? "right" : "left");
      await world.pass(100);
    }
    ann.send({ kind: "leave" });
    await world.until(() => ann.match.replay);
    expect(readReplay(ann.match.replay).inputs.some(({ input }) => input.seat === 1)).toBe(true);
  });

  test.each(["dice", "labyrinth", "wordsearch"])(
    "of %s is played to its end by two bots",
    async (game) => {
      const world = new World(GAMES);
      const id = await world.open(game, { startsWhenFull: true });
      const bots = [world.join(id, "A", { wish: "bot" }), world.join(id, "B", { wish: "bot" })];
      await world.until(() => bots.every(({ match }) => match?.replay), 600_000);
      expect(
        verifyReplay(GAMES[game], readReplay(bots[0].match.replay)).outcome.winners,
      ).not.toEqual([]);
    },
  );
});

test.each([
  ["  Ann \n Lee ", "Ann Lee"],
  ["\x1b[2JAnn\u202e", "[2JAnn"],
  ["\u200b\u0301", "Guest"],
  ["abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnop"],
  [`A${"\u0301".repeat(100)}nn`, "nn"],
  ["👩‍🚀 Zoë", "👩‍🚀 Zoë"],
])("the name %j becomes %j", (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});

test.each([
  "http://games.example:8418/play/#match/abcd2345efgh",
  "<HTTP://Games.example:8418/play/index.html#match/ABCD2345efgh>.",
  " games.example:8418/play#match/abcd2345efgh\n",
  "http://games.example:8418/play/?from=chat#match/abcd2345efgh",
])("the link %j is read", (typed) => {
  expect(readLink(typed)).toEqual({
    server: "http://games.example:8418/play/",
    match: "abcd2345efgh",
  });
});

test("what is no link or address is named", () => {
  expect(() => readLink("http://games.example/")).toThrow("not a link to a match");
  expect(() => readServerAddress("ftp://games.example/")).toThrow("not an address");
});
