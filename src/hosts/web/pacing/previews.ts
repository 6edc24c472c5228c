import { frameOn } from "../../../arcade/playback.ts";
import type { Frame } from "../../../kernel/frame.ts";
import { type Game, LEVEL_OPTION } from "../../../kernel/game.ts";
import type { OptionValues } from "../../../kernel/options.ts";
import { matchFor } from "../../../runner/seating.ts";
import { pacer } from "./instalments.ts";

/** A level's first frame. Any chance in it comes out the same each time. */
export async function previewLevel(
  game: Game,
  options: OptionValues,
  level: number,
  signal: AbortSignal,
): Promise<Frame> {
  // The page gets a turn between two levels.
  await new Promise((resolve) => setTimeout(resolve));
  const chosen = { ...options, [LEVEL_OPTION]: level };
  return pacer(game, signal)(() => frameOn(matchFor(game, game.seats.min, chosen, 1)));
}
