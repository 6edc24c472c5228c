// A room with a clock that tests move by hand.
import { readBotConfig } from "../../../src/cli/chat/bot-config.ts";
import { roomsSetup } from "../../../src/cli/chat/rooms-setup.ts";
import { requestOf } from "../../../src/rooms/request.ts";
import { Room } from "../../../src/rooms/room.ts";

export const ROOMS = await roomsSetup(await readBotConfig(undefined));

export function message(name, text, more = {}) {
  const flags = { isPrivate: false, isAddressed: false, isOperator: false };
  return { user: { id: `id-${name}`, name }, text, ...flags, ...more };
}

/** With `reloads`, it is stored and restored whenever nothing is running. */
export function openRoom({ limits = {}, reloads = false, ...changes } = {}) {
  const time = { now: 1_000_000 };
  let seed = 0;
  const setup = {
    ...ROOMS,
    limits: { ...ROOMS.limits, fuel: 200_000, ...limits },
    page: { characters: 1000, lines: 20 },
    commandPrefix: "!",
    clock: { ...ROOMS.clock, now: () => time.now },
    newSeed: () => ++seed,
    ...changes,
  };
  let room = new Room(setup);
  let stored = { listens: false };
  const chat = {
    time,
    get room() {
      return room;
    },
    restart() {
      room = new Room(setup, stored);
      return room.takeReplies();
    },
    /** Without running anything. */
    post(name, text, more) {
      const incoming = message(name, text, more);
      const request = requestOf(incoming, setup.prefix, () => stored.listens);
      if (request) room.receive(incoming, request);
      return chat.collect();
    },
    collect() {
      const { environment = stored.environment, ...snapshot } = room.snapshot(0);
      stored = { ...snapshot, environment };
      const replies = room.takeReplies();
      if (reloads && !snapshot.isRunning) chat.restart();
      return replies;
    },
    run() {
      while (room.runSlice());
      return chat.collect();
    },
    replies: (name, text, more) => [...chat.post(name, text, more), ...chat.run()],
    say: (name, text, more) => textOf(chat.replies(name, text, more)),
    wait(seconds, onlineSince = 0) {
      time.now += seconds * 1000;
      room.wake(onlineSince);
      return textOf(chat.run());
    },
  };
  return chat;
}

export function textOf(replies) {
  return replies.map(({ text }) => text).join("\n");
}
