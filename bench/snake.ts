import { DIRECTIONS, neighbor, samePoint } from "../src/games/snake/board.ts";
import type { SnakeOptions } from "../src/games/snake/options.ts";
import { tour } from "../src/games/snake/tour.ts";
import {
  applyInputs,
  type Input,
  seatBots,
  snake,
  startMatch,
  tickMatch,
  tickWithBots,
} from "../src/index.ts";
import { cpuTime, type Figure, mean, median } from "./figure.ts";

const SIDE = 200;
const TICKS = 200_000;
const BOT_SEEDS = 20;

/** Microseconds a tick, steering round a closed tour so that the snake lives. */
function tickCost(length: number): number {
  const options = { size: `${SIDE}x${SIDE}`, edges: "solid", length } as const;
  let match = startMatch(snake, { seed: 1, options });
  const { board, head } = match.state;
  const route = tour(SIDE, SIDE);
  const turns = route.map((point, index): Input[] => {
    const next = route[(index + 1) % route.length] ?? point;
    const button = DIRECTIONS.find((way) => samePoint(neighbor(board, point, way), next)) ?? "up";
    return [{ seat: 0, kind: "press", button, held: false }];
  });
  const start = route.findIndex((point) => samePoint(point, head));
  const milliseconds = cpuTime(() => {
    for (let tick = 0; tick < TICKS; tick++) {
      match = tickMatch(applyInputs(match, turns[(start + tick) % route.length] ?? []));
    }
  });
  if (match.ticks !== TICKS) throw new Error(`The snake died after ${match.ticks} ticks`);
  return (milliseconds * 1000) / TICKS;
}

function stepsToFill(seed: number, options: Partial<SnakeOptions>): number {
  let match = startMatch(snake, { seed, options });
  const bots = seatBots(match, "all");
  while (!match.outcome) match = tickWithBots(match, bots);
  if (match.outcome.winners.length === 0) throw new Error(`The bot lost with seed ${seed}`);
  return match.ticks;
}

export async function* snakeFigures(): AsyncIterable<Figure> {
  const pairs = Array.from({ length: 5 }, () => [tickCost(10_000), tickCost(10)] as const);
  const long = median(pairs.map(([cost]) => cost));
  const short = median(pairs.map(([, cost]) => cost));
  yield {
    name: "A tick at 10,000 segments / at 10",
    value: long / short,
    atMost: 1.5,
    detail: `${long.toFixed(2)} µs / ${short.toFixed(2)} µs`,
  };

  const stepsWith = (options: Partial<SnakeOptions>): number[] =>
    Array.from({ length: BOT_SEEDS }, (_, index) => stepsToFill(index + 1, options));
  const [wrap, solid] = [mean(stepsWith({})), mean(stepsWith({ edges: "solid" }))];
  yield {
    name: "Mean steps to fill the default board / with solid edges",
    value: wrap / solid,
    atMost: 0.9,
    detail: `${Math.round(wrap)} / ${Math.round(solid)}`,
  };

  const steps = stepsWith({ size: "30x30", edges: "solid", length: 1, fruits: 1 });
  yield {
    name: "Mean steps to fill 30x30",
    value: Math.round(mean(steps)),
    atMost: 55_000,
    detail: `${BOT_SEEDS} seeds, from ${Math.min(...steps)} to ${Math.max(...steps)}`,
  };
}
