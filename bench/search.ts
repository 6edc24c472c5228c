// The solver and the computer players.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type LoadedCartridge, loadCartridge } from "../src/cartridge/cartridge.ts";
import { callIn } from "../src/cartridge/position.ts";
import { positionOf } from "../src/cartridge/state.ts";
import { Rng, startMatch } from "../src/index.ts";
import { finished, lookaheadOf } from "../src/search/lookahead.ts";
import { solve } from "../src/search/solver.ts";
import { tally } from "../test/search/support/duels.ts";
import { MILL, sokoban } from "../test/search/support/games.ts";
import { type Figure, median, ownTime } from "./figure.ts";
import { scratchFolder } from "./scratch.ts";
import { runNode } from "./whole-process.ts";

const example = (name: string): string => readFileSync(`examples/${name}.liscript`, "utf8");

const ROUNDS = 5;
const STEPS_IN_WALK = 2000;

/** A random walk inside Liscript, which makes the calls of a step and has nothing to hash or to keep. */
const WALK = `(defn bench-walk (state keys)
  (if (null? keys) state
      (let (next (on-key state (car keys))) (outcome next) (bench-walk next (cdr keys)))))`;

/** In microseconds a step. */
function searchAndHandlers(source: string, level?: number): [search: number, handlers: number] {
  const names = loadCartridge(source).controls.buttons.map(({ name }) => name);
  const rng = new Rng(1);
  const keys = Array.from({ length: STEPS_IN_WALK }, () => rng.pick(names)).join(" ");
  const game: LoadedCartridge = loadCartridge(
    `${source} ${WALK} (defn bench-run (state) (bench-walk state '(${keys})))`,
  );
  const start = startMatch(game, { seed: 1, options: level ? { level } : {} });
  const position = positionOf(start.state);
  const call = {
    ...callIn(position, "on-key"),
    callee: game.program.find("bench-run"),
    sounds: [],
  };
  const pairs = Array.from({ length: ROUNDS }, () => {
    const lookahead = lookaheadOf(game, start.state, { isHurried: false });
    const { moves } = lookahead;
    let steps = 0;
    lookahead.moves = (node, seat) => {
      steps += names.length;
      return moves.call(lookahead, node, seat);
    };
    const search = ownTime(() => finished(solve(lookahead, start.rngState)));
    const handlers = ownTime(() => {
      for (let done = 0; done < steps; done += STEPS_IN_WALK)
        game.program.ask(call, [position.world], () => null);
    });
    return [(search * 1000) / steps, (handlers * 1000) / steps] as const;
  });
  return [median(pairs.map(([search]) => search)), median(pairs.map(([, handlers]) => handlers))];
}

const OPEN_HALL = [
  "############",
  "#@         #",
  "#  $  $  $ #",
  "#          #",
  "#  $  $    #",
  "#          #",
  "############",
  "#.....######",
];

export async function* solvingFigures(): AsyncIterable<Figure> {
  const games = [
    ["A search / its handlers alone: the example Sokoban", example("sokoban"), 9],
    ["A search / its handlers alone: a bare Sokoban, edition 1", sokoban(MILL), undefined],
  ] as const;
  for (const [name, source, level] of games) {
    const [search, handlers] = searchAndHandlers(
      source.replace("(defn estimate", "(defn unused"),
      level,
    );
    const detail = `${search.toFixed(2)} µs / ${handlers.toFixed(2)} µs a step`;
    yield { name, value: search / handlers, atMost: 2, detail };
  }

  const path = join(scratchFolder(), "hall.liscript");
  writeFileSync(path, sokoban(OPEN_HALL));
  const { output, megabytes, milliseconds } = runNode(
    ["dist/playfold.cjs", "solve", path, "--json"],
    {
      expectedStatus: 1,
    },
  );
  const detail = `${JSON.parse(output).states} states in ${(milliseconds / 1000).toFixed(0)} s`;
  yield { name: "Megabytes at the default limit of states", value: megabytes, atMost: 400, detail };
}

const GAMES_IN_DUEL = 100;

export async function* opponentFigures(): AsyncIterable<Figure> {
  const four = loadCartridge(example("four"));
  const start = startMatch(four, { seed: 1 });
  const seconds = ownTime(() => four.bot?.(0, {}).next(start.state, new Rng(1))) / 1000;
  yield { name: "Four in a row: seconds for the first answer, when cold", value: seconds };
  const duels = [
    ["computer:medium", "random", 98],
    ["computer:easy", "random", 65],
    ["computer:medium", "computer:easy", 65],
    ["computer:hard", "computer:medium", 65],
  ] as const;
  for (const [one, other, atLeast] of duels) {
    const { won, lost } = tally(four, [one, other], GAMES_IN_DUEL);
    yield {
      name: `Four in a row: wins of ${one} against ${other}`,
      value: won,
      atLeast,
      detail: `${lost} lost`,
    };
  }
}
