// The longest that one room keeps the bot from all others, under the default limits.
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { loadCartridge } from "../src/cartridge/cartridge.ts";
import { readBotConfig } from "../src/cli/chat/bot-config.ts";
import { roomsSetup } from "../src/cli/chat/rooms-setup.ts";
import { ChatBot } from "../src/hosts/chat/bot.ts";
import type { BotSetup } from "../src/hosts/chat/connection.ts";
import { createLog, Secrets } from "../src/hosts/chat/log.ts";
import type { Inbox, Transport } from "../src/hosts/chat/transport.ts";
import { chatGame } from "../src/rooms/setup.ts";
import { SqliteRooms } from "../src/store/sqlite-rooms.ts";
import { RUNAWAYS } from "../test/liscript/support/hostile.ts";
import { SLOW_TURNS } from "../test/liscript/support/slow-steps.ts";
import { type Figure, startOwnTime } from "./figure.ts";
import { scratchFolder } from "./scratch.ts";

const MOST_MILLISECONDS = 100;
const FAST = { burst: 1e9, perSecond: 1e9 };
/** An evaluation that is still running after so many turns of the event loop is interrupted. */
const MOST_TURNS = 150;
/** In place of a message: the bot is stopped and started, so the room must be loaded. */
const RESTART = "";

const SLOW_GAME = `(def title "Slow" width 9 height 9)
  (defn work () (ntimes 9000 (lambda (x) (eval '(+ 1 2 3 4 5 6 7 8 9 x))) 0))
  (defn init () (work)) (defn on-text (state text) (+ state (work)))
  (defn view (state) (label "work" (work)))`;

const BIG = "(def big (pow 3 1320000) half (pow 7 370000))";
const LONG_NAMES = Array.from({ length: 30 }, (_, n) => `${"v".repeat(900)}${n}`).join(" ");
const MANY_NAMES = Array.from({ length: 240 }, (_, n) => `variable-${n}`).join(" ");
const SUMS = Array.from({ length: 700 }, (_, n) => `(set! x (+ x ${n}))`).join(" ");
const stored = (text: string): string[] => [text, "(def one 1)", RESTART, "(def two 2)"];

/** Each is typed into a room of its own. The figure is the worst of a group's conversations. */
const GROUPS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  "runaway programs": RUNAWAYS.map(({ source }) => [source]),
  "loops of slow turns": SLOW_TURNS.map(({ setup, turn }) => [`${setup} (while true ${turn})`]),
  "code without calls or loops": [
    [
      "(def b (pow 2 2097000) c (+ b 0))",
      "(eval (ntimes 17 (lambda (x) (list begin x x)) '(= b c)))",
    ],
    ["(eval (ntimes 18 (lambda (x) (list + x x)) 1))"],
    [`(+ ${"1 ".repeat(15_000)})`],
  ],
  "one operation on huge integers": [
    ...["(* half half)", "(* big big)", "(/ big half)", "(mod big half)", "(++ big)"].map(
      (text) => [BIG, `(begin ${text} 0)`],
    ),
    ['(begin (string->number (ntimes 16 (lambda (s) (++ s s)) "123456789")) 0)'],
  ],
  "compiling a large function": [
    [`(defn f (x) ${SUMS} x) (ntimes 999 f 0)`],
    [
      `(defn f (x) (match x '(${MANY_NAMES.slice(0, 600)})) (list ${"(id x) ".repeat(900)}) x) (ntimes 999 f 0)`,
    ],
  ],
  "long answers, errors and warnings": [
    ['(ntimes 17 (lambda (s) (++ s s)) "я😀")'],
    ["(list-from-to 1 20000)"],
    [
      `(def i 0) (while (< i 3000) (def (++ "${"n".repeat(34)}" i) 0) (set! i (+ i 1)))`,
      `(${"n".repeat(38)} 1) `.repeat(30),
      "!defs",
    ],
  ],
  "storing and loading a full room": [
    stored("(def l (replicate 40000 'sixteen-letters!))"),
    stored("(def l (map (lambda (i) (* i (pow 2 64))) (list-from-to 1 10000)))"),
    stored("(def l (replicate 9000 (pow 3 1320000)))"),
    stored("(def d (foldl (lambda (n d) (dict-set (list n) n d)) (dict) (list-from-to 1 9000)))"),
    stored("(def s (ntimes 19 (lambda (s) (++ s s)) (code-char 1)))"),
    stored(`(defn f (${LONG_NAMES} rest) (lambda () 0)) (def l (map f (replicate 3500 0)))`),
    stored(`(defn f (${MANY_NAMES} rest) (lambda () 0)) (def l (map f (replicate 800 0)))`),
    ["(defn f (n) (if (= n 0) (read) (+ (f (- n 1)) n))) (f 12000)", RESTART, "1"],
  ],
  "a slow cartridge's moves and replay": [["!play slow", "a", "b", "c", RESTART, "d"]],
  "a game of 1,500 long moves": [
    ["!play quick", ...new Array(1500).fill("a".repeat(130)), RESTART, "a"],
  ],
  "starting the built-in games": [["!play labyrinth"], ["!play wordsearch"]],
  "loading and playing the cartridges that ship": [
    ["!play sokoban 10", "ulrd*70", RESTART, "u", "!levels"],
    ["!play mines large", "o8", RESTART, "mark a1"],
    ["!play 2048 size 6", "uldr*70", RESTART, "undo"],
    ["!help four", "!help dice"],
  ],
};

async function roomsWithGames(): Promise<BotSetup["rooms"]> {
  const defaults = await roomsSetup(await readBotConfig(undefined));
  return {
    ...defaults,
    games: [
      ...defaults.games,
      chatGame("slow", loadCartridge(SLOW_GAME)),
      chatGame("quick", loadCartridge(SLOW_GAME.replace("9000", "1"))),
    ],
  };
}

/** Gives the longest turn of the event loop, in milliseconds. */
async function converse(path: string, texts: readonly string[]): Promise<number> {
  const rooms = await roomsWithGames();
  let inbox: Inbox | undefined;
  const transport: Transport = {
    name: "bench",
    page: { characters: 1000, lines: 20 },
    rate: FAST,
    rateIn: () => FAST,
    split: (reply) => [reply],
    send: async () => {},
    run(given, signal) {
      inbox = given;
      given.setOnline(true);
      return new Promise((resolve) => signal.addEventListener("abort", () => resolve()));
    },
  };
  const flags = { isPrivate: true, isAddressed: true, isOperator: false };
  const post = (text: string): void =>
    inbox?.accept([{ room: "room", user: { id: "ann", name: "ann" }, text, ...flags }]);
  const [store, secrets, stopper] = [new SqliteRooms(path), new Secrets(), new AbortController()];
  const log = createLog((line) => line.includes('"error"') && process.stderr.write(line), secrets);
  const bot = new ChatBot([transport], { store, log, secrets, rooms, userRate: FAST });
  const ended = bot.run(stopper.signal);
  let longest = 0;
  for (const text of texts) {
    post(text);
    for (let turn = 1; !bot.isIdle; turn++) {
      if (turn === MOST_TURNS) post("!");
      const elapsed = startOwnTime();
      await setImmediate();
      longest = Math.max(longest, elapsed());
    }
  }
  stopper.abort();
  await ended;
  store.close();
  return longest;
}

async function longestTurnIn(conversation: readonly string[]): Promise<number> {
  const path = join(scratchFolder(), "rooms.db");
  const restart = conversation.indexOf(RESTART);
  if (restart < 0) return converse(path, conversation);
  const before = await converse(path, conversation.slice(0, restart));
  return Math.max(before, await converse(path, conversation.slice(restart + 1)));
}

export async function* delayFigures(): AsyncIterable<Figure> {
  for (const [name, conversations] of Object.entries(GROUPS)) {
    let worst = { value: 0, detail: "" };
    for (const conversation of conversations) {
      let value = await longestTurnIn(conversation);
      // A turn can be slowed by chance, so a conversation that looks slow is repeated.
      if (value > MOST_MILLISECONDS / 2) value = Math.min(value, await longestTurnIn(conversation));
      if (value > worst.value) worst = { value, detail: conversation.join(" ").slice(-60) };
    }
    yield { name: `ms at a stretch: ${name}`, atMost: MOST_MILLISECONDS, ...worst };
  }
}
