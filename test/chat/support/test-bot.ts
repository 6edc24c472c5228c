// The bot between a real database and a platform that is a few lines of test code.
import { expect, onTestFinished } from "vitest";
import { ChatBot } from "../../../src/hosts/chat/bot.ts";
import { createLog, Secrets } from "../../../src/hosts/chat/log.ts";
import { SqliteRooms } from "../../../src/store/sqlite-rooms.ts";
import { until } from "./eventually.ts";
import { message, ROOMS } from "./room.ts";

const FAST = { burst: 1e6, perSecond: 1e6 };

export function platform(name = "test", changes = {}) {
  const self = {
    name,
    sent: [],
    page: { characters: 1000, lines: 20 },
    rate: FAST,
    rateIn: () => FAST,
    split: (reply) => [reply],
    async send(parcel) {
      self.sent.push(parcel);
    },
    run(inbox, signal) {
      self.inbox = inbox;
      inbox.setOnline(true);
      return new Promise((resolve) => signal.addEventListener("abort", resolve));
    },
    post: (room, user, text, more) => self.inbox.accept([{ room, ...message(user, text, more) }]),
    textsIn: (room) => self.sent.filter((parcel) => parcel.room === room).map(({ text }) => text),
    async ask(room, user, text, more) {
      const before = self.textsIn(room).length;
      self.post(room, user, text, more);
      await until(() => expect(self.textsIn(room).length).toBeGreaterThan(before));
      return self.textsIn(room).slice(before).join("\n");
    },
    ...changes,
  };
  return self;
}

export function startBot(
  platforms,
  { path, limits, games = ROOMS.games, userRate = FAST, secrets = new Secrets(), server } = {},
) {
  const store = new SqliteRooms(path);
  const logged = [];
  const log = createLog((line) => logged.push(JSON.parse(line)), secrets);
  const rooms = { ...ROOMS, games, limits: { ...ROOMS.limits, ...limits } };
  const bot = new ChatBot(platforms, { store, log, secrets, rooms, userRate, server });
  const stopper = new AbortController();
  const ended = bot.run(stopper.signal).finally(store.close);
  const stop = () => {
    stopper.abort();
    return ended;
  };
  onTestFinished(stop);
  return { bot, store, logged, stop };
}
