// Who is to sit at a match, while that is being chosen on a form.

import { clamp } from "../common/clamp.ts";
import type { Game } from "../kernel/game.ts";
import { type Player, playerNamed, USUAL_COMPUTER } from "../runner/players.ts";
import type { Seating } from "../runner/seating.ts";
import { mostAtKeyboard } from "./keyboard.ts";

/** What a game allows. It is plain data, so that a worker can send it. */
export interface SeatLimits {
  readonly min: number;
  readonly max: number;
  readonly mostPeople: number;
  readonly hasComputer: boolean;
}

/** By seat. */
export type Lineup = readonly Player[];

export function seatLimits(game: Game, mostPeople = mostAtKeyboard(game)): SeatLimits {
  const { min, max } = game.seats;
  const hasComputer = game.bot !== undefined && max > 1;
  return { min, max: hasComputer ? max : mostPeople, mostPeople, hasComputer };
}

/** The nearest that the game allows: a seating may have been chosen for an earlier version. Added seats are like the last. */
export function lineupOf(limits: SeatLimits, seating: Seating, count?: number): Lineup {
  const words = typeof seating === "number" ? [] : seating;
  const wished = count ?? (typeof seating === "number" ? seating : words.length);
  const length = clamp(wished, limits.min, limits.max);
  let people = 0;
  return Array.from({ length }, (_, seat) => {
    if (!limits.hasComputer || length === 1) return "me";
    const player = playerNamed(words[seat] ?? words.at(-1) ?? "me") ?? USUAL_COMPUTER;
    return player === "me" && ++people > limits.mostPeople ? USUAL_COMPUTER : player;
  });
}

/** One person, and the computer in any further seats that the game needs. */
export function usualLineup(limits: SeatLimits): Lineup {
  return lineupOf(limits, ["me", USUAL_COMPUTER], limits.min);
}

export function peopleIn(lineup: Lineup): number {
  return lineup.filter((player) => player === "me").length;
}

/** Everybody moves up a seat, and the first goes last. */
export function rotated(lineup: Lineup): Lineup {
  return [...lineup.slice(1), ...lineup.slice(0, 1)];
}
