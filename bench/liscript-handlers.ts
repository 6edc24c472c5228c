// The handlers of example games, against twins in JavaScript that keep their states as immutable data too.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { loadCartridge } from "../src/cartridge/cartridge.ts";
import { callIn } from "../src/cartridge/position.ts";
import { positionOf } from "../src/cartridge/state.ts";
import { Rng, startMatch } from "../src/index.ts";
import { cpuTime, type Figure, median } from "./figure.ts";

type Key = string | number;

interface Twin {
  init(rng: Rng): unknown;
  move(state: unknown, key: Key, rng: Rng): unknown;
  isOver(state: unknown): boolean;
  measure(state: unknown): number;
}

/** `move` makes one from `state` and `key`, and `measure` gives a number by which the twins are compared. */
const GAMES = [
  {
    name: "sokoban",
    options: { level: 9 },
    keys: ["up", "down", "left", "right"],
    move: "(on-key state key)",
    measure: "(+ state.hero (car state.crates))",
  },
  {
    name: "four",
    options: {},
    keys: [1, 2, 3, 4, 5, 6, 7],
    move: "(if (full? key state) state (on-key state key (whose-turn state)))",
    measure: "(dict-size state.owners)",
  },
  {
    name: "tetris",
    options: {},
    keys: ["left", "right", "left", "right", "up", "down", "back", "ok"],
    move: "(on-tick (on-key state key))",
    measure: "(corner (falling state))",
  },
] as const;

const KEYS_IN_WALK = 500;
const WALKS = 400;
const ROUNDS = 7;

function walkOf({ move, measure }: (typeof GAMES)[number], keys: readonly Key[]): string {
  return `(defn bench-goes-on? (ending) (or (eq? ending false) (string? ending)))
    (defn bench-walk (state keys total)
      (if (null? keys) total
          (let (key (car keys))
            (set! state ${move})
            (bench-walk (if (bench-goes-on? (outcome state)) state (init)) (cdr keys) (+ total ${measure})))))
    (defn bench-run () (bench-walk (init) '(${keys.join(" ")}) 0))`;
}

function walk(twin: Twin, keys: readonly Key[], rng: Rng): number {
  let [state, total] = [twin.init(rng), 0];
  for (const key of keys) {
    const next = twin.move(state, key, rng);
    state = twin.isOver(next) ? twin.init(rng) : next;
    total += twin.measure(next);
  }
  return total;
}

/** Gives the CPU time of all the walks, and the sum of their results. */
function timed(walkWith: (rng: Rng) => number): [milliseconds: number, total: number] {
  let total = 0;
  const milliseconds = cpuTime(() => {
    for (let seed = 1; seed <= WALKS; seed++) total += walkWith(new Rng(seed));
  });
  return [milliseconds, total];
}

export async function* handlerFigures(): AsyncIterable<Figure> {
  for (const example of GAMES) {
    const { name, options } = example;
    const chooser = new Rng(1);
    const keys = Array.from({ length: KEYS_IN_WALK }, () => chooser.pick<Key>(example.keys));
    const game = loadCartridge(
      `${readFileSync(`examples/${name}.liscript`, "utf8")} ${walkOf(example, keys)}`,
    );
    const call = callIn(positionOf(startMatch(game, { seed: 1, options }).state), "on-key");
    const callee = game.program.find("bench-run");
    const twin: Twin = await import(pathToFileURL(`bench/liscript/games/${name}.js`).href);
    const rounds = Array.from({ length: ROUNDS }, () => {
      const [ours, total] = timed((rng) =>
        game.program.ask({ ...call, callee, rng, sounds: [] }, [], Number),
      );
      const [theirs, expected] = timed((rng) => walk(twin, keys, rng));
      if (total !== expected) throw new Error(`${name}: ${total} is not ${expected}`);
      return { ours, theirs };
    });
    const [ours, theirs] = [
      median(rounds.map((round) => round.ours)),
      median(rounds.map((round) => round.theirs)),
    ];
    const perMove = (time: number): string => ((time * 1e6) / WALKS / KEYS_IN_WALK).toFixed(0);
    const detail = `${perMove(ours)} ns a move against ${perMove(theirs)} ns`;
    yield { name: `the handlers of ${name}`, value: ours / theirs, atMost: 5, detail };
  }
}
