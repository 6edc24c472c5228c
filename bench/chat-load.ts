// `fill PATH ROOMS` stores rooms. `load PATH ROOMS LOOPS` sends them messages and prints the delays.
import { setTimeout } from "node:timers/promises";
import { readBotConfig } from "../src/cli/chat/bot-config.ts";
import { roomsSetup } from "../src/cli/chat/rooms-setup.ts";
import { ChatBot } from "../src/hosts/chat/bot.ts";
import { createLog, Secrets } from "../src/hosts/chat/log.ts";
import type { Inbox, Parcel, Transport } from "../src/hosts/chat/transport.ts";
import { Rng } from "../src/kernel/rng.ts";
import { Room } from "../src/rooms/room.ts";
import { SqliteRooms } from "../src/store/sqlite-rooms.ts";
import { median } from "./figure.ts";

const MESSAGES = 1500;
/** These come first and are not counted, since V8 has yet to compile the bot. */
const WARM_UP = 100;
const MILLISECONDS_APART = 20;
const ROOMS_PER_PARKED_THREAD = 10;
const FAST = { burst: 1e9, perSecond: 1e9 };
const PAGE = { characters: 1000, lines: 20 };
const PLATFORM = "bench";

/** About 1,000 cells: half in functions with their source, and half in data. */
const DEFINITIONS = `(def table (map (lambda (n) list n "row" (* n n)) (list-from-to 1 125)))
  ${Array.from({ length: 20 }, (_, n) => `(defn f${n} (x y) (cond (< x ${n}) (+ x (* y 2)) (f${n} (- x 1) (+ y 1))))`).join("\n")}`;

const [, , mode, path, roomCount, loopCount] = process.argv;
const rooms = await roomsSetup(await readBotConfig(undefined));
const store = new SqliteRooms(path);

function incoming(name: string, text: string): Parameters<Room["receive"]>[0] {
  return { user: { id: name, name }, text, isPrivate: false, isAddressed: true, isOperator: false };
}

function fill(): void {
  const snapshots = [[DEFINITIONS], [DEFINITIONS, '(+ 1 (read "?"))']].map((inputs) => {
    const room = new Room({ ...rooms, page: PAGE, commandPrefix: "!" });
    for (const argument of inputs) {
      room.receive(incoming("owner", argument), { command: "input", argument });
      while (room.runSlice());
    }
    return room.snapshot(0);
  });
  for (let room = 0; room < Number(roomCount); room++) {
    const snapshot = snapshots[room % ROOMS_PER_PARKED_THREAD === 0 ? 1 : 0];
    store.commit(
      { platform: PLATFORM, room: String(room) },
      { snapshot, consumed: 0, replies: [] },
    );
  }
}

async function load(): Promise<void> {
  const delays: number[] = [];
  let loopsEnded = 0;
  let inbox: Inbox;
  const loopIn = (room: string): void =>
    inbox.accept([{ room, ...incoming("looper", "(while true (f3 50 1))") }]);

  async function send({ room, to, text, reference }: Parcel): Promise<void> {
    if (to?.id === "looper") {
      loopsEnded++;
      loopIn(room);
    } else if (text === "8") delays.push(performance.now() - Number(reference));
    else throw new Error(`The answer was ${text}`);
  }

  /** A delay counts from when the message was due, however late a busy process takes it in. */
  async function run(given: Inbox): Promise<void> {
    inbox = given;
    inbox.setOnline(true);
    for (let loop = 0; loop < Number(loopCount); loop++) loopIn(String(loop));
    const rng = new Rng(1);
    const start = performance.now();
    for (let count = 1; count <= WARM_UP + MESSAGES; count++) {
      const due = start + count * MILLISECONDS_APART;
      if (due > performance.now()) await setTimeout(due - performance.now());
      const sharesLoopsRoom = Number(loopCount) > 0 && count % 10 === 0;
      const room = String(rng.below(Number(sharesLoopsRoom ? loopCount : roomCount)));
      inbox.accept([
        {
          room,
          id: String(count),
          reference: String(due),
          ...incoming(`user${count}`, "(f5 4 2)"),
        },
      ]);
    }
    while (delays.length < WARM_UP + MESSAGES) await setTimeout(MILLISECONDS_APART);
  }

  const transport: Transport = {
    name: PLATFORM,
    page: PAGE,
    rate: FAST,
    rateIn: () => FAST,
    split: (reply) => [reply],
    run,
    send,
  };
  const secrets = new Secrets();
  const log = createLog((line) => process.stderr.write(line), secrets);
  const before = process.cpuUsage();
  const bot = new ChatBot([transport], { store, log, secrets, rooms, userRate: FAST });
  await bot.run(new AbortController().signal);
  const { user, system } = process.cpuUsage(before);
  const slowestAtFirst = Math.max(...delays.splice(0, WARM_UP));
  const p99 = delays.toSorted((a, b) => a - b)[Math.floor(MESSAGES * 0.99)];
  const cpuPerMessage = (user + system) / 1000 / (WARM_UP + MESSAGES);
  console.log(
    JSON.stringify({ median: median(delays), p99, slowestAtFirst, cpuPerMessage, loopsEnded }),
  );
}

if (mode === "fill") fill();
else await load();
store.close();
