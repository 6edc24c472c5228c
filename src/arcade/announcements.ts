// What every screen says when a match is over, or the screen changes hands.
import type { Seat } from "../kernel/game.ts";
import { playerName } from "../kernel/phrase.ts";
import type { Handover } from "./controller.ts";
import type { Standing } from "./keeper.ts";
import { PLAYER } from "./keyboard.ts";
import type { MatchLink } from "./local-match.ts";
import { headlineFigure } from "./scores.ts";

/** Undefined if there is nothing to cheer. */
export function cheerFor({ info: { people }, status }: MatchLink): string | undefined {
  const winners = status.outcome?.winners ?? [];
  if (people > 1 && winners.length === 1) return `${playerName(winners[0] as Seat)} wins!`;
  if (people > 1 && winners.length === people) return "You all win!";
  if (people > 1 || !winners.includes(PLAYER)) return undefined;
  return people === 0 ? "The bot wins!" : "You win!";
}

export function describeStanding({ result, place }: Standing): [figure?: string, praise?: string] {
  if (!result) return [];
  const figure = `${result.by === "time" ? "Time" : "Score"} ${headlineFigure(result)}`;
  if (place === null) return [figure];
  return [figure, place === 1 ? "New best!" : `Number ${place} of your best`];
}

export function describeHandover({ to, isCovered }: Handover): { heading: string; action: string } {
  const next = playerName(to);
  return isCovered
    ? { heading: `${next}'s turn`, action: `Show ${next}'s screen` }
    : { heading: `${next} is next`, action: "Hide my screen" };
}

export const LOOK_AWAY = "Everyone else, look away.";
