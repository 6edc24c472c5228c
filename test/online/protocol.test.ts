// What was said in version 1 of the protocol. Each end must go on understanding it.
import { expect, test } from "vitest";
import { checkShape } from "../../src/common/checked-data.ts";
import { readReplay, tetris, verifyReplay } from "../../src/index.ts";
import { Guest } from "../../src/online/client/guest.ts";
import { readStanding } from "../../src/online/client/opening.ts";
import {
  CLIENT_MESSAGE,
  OPENING,
  readClientMessage,
  readServerMessage,
  SERVER_MESSAGE,
} from "../../src/online/protocol.ts";
import { fixture } from "./support/fixtures.ts";
import { GAMES } from "./support/games.ts";
import { World } from "./support/world.ts";

const SAID = JSON.parse(fixture("protocol-1.json"));

test.each([
  ["client", CLIENT_MESSAGE, readClientMessage, SAID.fromClients],
  [
    "server",
    SERVER_MESSAGE,
    readServerMessage,
    [...SAID.asFrames, ...SAID.asInputs, ...SAID.betweenServers],
  ],
])("each kind of a %s's messages is read whole", (_, { options }, read, messages) => {
  expect(messages.map((message) => read(JSON.stringify(message)))).toEqual(messages);
  const kinds = options.map(({ entries }) => entries.kind.literal);
  expect(new Set(messages.map(({ kind }) => kind))).toEqual(new Set(kinds));
});

async function guestAfter(messages) {
  let line = null;
  const platform = {
    now: () => 0,
    after: () => () => {},
    loadRules: async () => tetris,
    dial(_, events) {
      line = events;
      return { send() {}, close() {} };
    },
  };
  const guest = new Guest(platform, { address: { server: "http://server.test/" }, changed() {} });
  for (const message of messages) line.received(JSON.stringify(message));
  await new Promise(setImmediate);
  expect(guest.trouble).toBeUndefined();
  return guest;
}

test("a client follows a game that came as frames", async () => {
  const { match } = await guestAfter(SAID.asFrames);
  const [board] = match.frame().panels;
  expect(board.cells.some(({ layers = [] }) => layers.some(({ sprite }) => sprite))).toBe(true);
  expect(match.info.names).toEqual(["Ann", "Bob", "Computer (for Cy)"]);
  expect(match.status.outcome).toEqual({ winners: [0], reason: "Bob has left." });
});

test("a client follows a game that came as inputs, to the state of its replay", async () => {
  const { match } = await guestAfter(SAID.asInputs);
  expect(match.confirmed.state.players.map(({ pieces }) => pieces)).toEqual([1, 1]);
  expect(match.confirmed.state).toEqual(verifyReplay(tetris, readReplay(match.replay)).state);
});

test("a program opens a match, and reads how one stands", async () => {
  const world = new World(GAMES);
  const id = await world.settled(world.hall.open(checkShape(OPENING, SAID.opening)));
  const { table } = await world.seat(id, "", { earlier: [SAID.opening.players[1].ticket] });
  expect(table.seats.map(({ name }) => name)).toEqual(["Ann", "Bob", "Computer (easy)"]);
  expect(table.you).toBe(1);
  expect(readStanding(SAID.standing)).toEqual(SAID.standing);
});
