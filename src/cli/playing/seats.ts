// What `--seats` does: who plays each seat of a match.
import { Option } from "commander";
import { alternatives, counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { type Game, STRENGTHS } from "../../kernel/game.ts";
import { resolveOptions } from "../../kernel/match.ts";
import type { OptionValues } from "../../kernel/options.ts";
import { type Player, playerNamed } from "../../runner/players.ts";

/** One entry of the list. */
export interface Entrant {
  /** As it was typed. */
  readonly name: string;
  readonly player: Player;
}

const COMPUTERS = ["computer", ...STRENGTHS.map((strength) => `computer:${strength}`), "random"];

function choices(takesPeople: boolean): string {
  return alternatives([...(takesPeople ? ["me"] : []), ...COMPUTERS]);
}

export function seatsFlag(takesPeople: boolean): Option {
  return new Option("--seats <list>", `who plays, with commas between: ${choices(takesPeople)}`);
}

function readEntrant(name: string, takesPeople: boolean): Entrant {
  const player = playerNamed(name);
  if (player === "me" && !takesPeople)
    throw new UserError(
      '--seats: there is no screen for "me" here; to take a seat, use playfold play',
    );
  if (player) return { name, player };
  throw new UserError(`--seats: "${name}" is not ${choices(takesPeople)}`);
}

/** The game's own opponents may be left out of the list. */
function checkCount(game: Game, options: OptionValues, count: number): void {
  const { min } = game.seats;
  const max = game.seats.max + (game.opponents?.(resolveOptions(game, options)) ?? 0);
  if (count >= min && count <= max) return;
  const range = min === max ? counted(max, "player") : `from ${min} to ${max} players`;
  const condition = game.opponents ? "with these options " : "";
  throw new UserError(
    `--seats: ${condition}${game.title} takes ${range}, and the list has ${count}`,
  );
}

/** Throws a UserError. */
export async function readSeats(
  list: string,
  game: Game,
  options: OptionValues,
  takesPeople: boolean,
): Promise<Entrant[]> {
  const entrants = list.split(",").map((name) => readEntrant(name.trim(), takesPeople));
  checkCount(game, options, entrants.length);
  return entrants;
}
