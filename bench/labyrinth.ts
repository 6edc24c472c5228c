import { applyInputs, labyrinth, startMatch } from "../src/index.ts";
import { botChance } from "../src/kernel/bots.ts";
import { STRENGTHS, type Strength } from "../src/kernel/game.ts";
import { type Figure, mean } from "./figure.ts";

const SEEDS = 100;

function turnsToWin(seed: number, preset: "classic" | "treasure", strength: Strength): number {
  let match = startMatch(labyrinth, { seed, options: { preset } });
  const rival = labyrinth.bot?.(0, match.setup.options, { strength, seats: 1 });
  while (rival && !match.outcome) {
    const actions = rival.next(match.state, botChance(match, 0));
    match = applyInputs(
      match,
      actions.map((action) => ({ ...action, seat: 0 })),
    );
  }
  if (!match.outcome?.winners.length) throw new Error(`The rival lost ${preset} with seed ${seed}`);
  return labyrinth.figures(match.state, 0).turns ?? 0;
}

export async function* labyrinthFigures(): AsyncIterable<Figure> {
  for (const preset of ["classic", "treasure"] as const) {
    for (const strength of STRENGTHS) {
      const turns = Array.from({ length: SEEDS }, (_, index) =>
        turnsToWin(index + 1, preset, strength),
      );
      yield {
        name: `The rival's mean turns to win ${preset}, at ${strength}`,
        value: Math.round(mean(turns)),
        detail: `${SEEDS} seeds, at most ${Math.max(...turns)}`,
      };
    }
  }
}
