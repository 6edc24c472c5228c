// What `--seats` does: who plays each seat of a match.
import { InvalidArgumentError, Option } from "commander";
import { alternatives, counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import { type Bot, type Game, type Seat, STRENGTHS } from "../../kernel/game.ts";
import { type Match, resolveOptions } from "../../kernel/match.ts";
import type { OptionValues } from "../../kernel/options.ts";
import { type BotMakers, type Player, playerNamed } from "../../runner/players.ts";
import { namesModule } from "./game-names.ts";

/** One entry of the list. */
export interface Entrant {
  /** As it was typed. */
  readonly name: string;
  readonly player: Player;
  /** For a bot's module, whose path is the name. */
  makeBot?(start: Match, seat: Seat): Bot<unknown>;
}

export interface SeatFlags {
  readonly seats?: string;
  readonly pps?: number;
}

const COMPUTERS = ["computer", ...STRENGTHS.map((strength) => `computer:${strength}`), "random"];

function choices(takesPeople: boolean): string {
  return alternatives([...(takesPeople ? ["me"] : []), ...COMPUTERS, "the path of a bot's module"]);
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
  if (namesModule(name)) return { name, player: "bot" };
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

/** Undefined without `--seats`. Throws a UserError, or a CodeError for a bot that fails to load. */
export async function readSeats(
  { seats, pps }: SeatFlags,
  game: Game,
  options: OptionValues,
  takesPeople: boolean,
): Promise<Entrant[] | undefined> {
  if (seats === undefined) return undefined;
  const entrants = seats.split(",").map((name) => readEntrant(name.trim(), takesPeople));
  checkCount(game, options, entrants.length);
  for (const [index, entrant] of entrants.entries()) {
    if (entrant.player !== "bot") continue;
    const { loadBotModule } = await import("../modules/bot-modules.ts");
    entrants[index] = { ...entrant, makeBot: await loadBotModule(entrant.name, game, pps) };
  }
  return entrants;
}

/** `seated` is by seat. */
export function botMakers(seated: readonly Entrant[] = []): BotMakers {
  return new Map(
    seated.flatMap(({ makeBot }, seat) =>
      makeBot ? [[seat, (start: Match) => makeBot(start, seat)] as const] : [],
    ),
  );
}

/** The paths of all the JavaScript that a match runs. */
export function modulesIn(
  game: { readonly module?: string },
  entrants: readonly Entrant[] = [],
): string[] {
  const bots = entrants.filter(({ player }) => player === "bot").map(({ name }) => name);
  return game.module === undefined ? bots : [game.module, ...bots];
}

const PACES = { min: 0.1, max: 60 };

function readPace(typed: string): number {
  const pace = /^\d*\.?\d+$/.test(typed) ? Number(typed) : Number.NaN;
  if (pace >= PACES.min && pace <= PACES.max) return pace;
  throw new InvalidArgumentError(`Give a number from ${PACES.min} to ${PACES.max}.`);
}

export function paceFlag(): Option {
  return new Option(
    "--pps <n>",
    "in Tetris, the most pieces a second for the computer and for bots",
  ).argParser(readPace);
}

/** The game, with its own bots held to `--pps`. */
export async function withPace(game: Game, { pps }: SeatFlags): Promise<Game> {
  if (pps === undefined) return game;
  const { id, bot } = game;
  if (id !== "tetris" || !bot) throw new UserError("--pps is only for tetris");
  const { withCap } = await import("../../games/tetris/seat.ts");
  return { ...game, bot: (seat, ...wishes) => withCap(bot(seat, ...wishes), seat, pps) };
}
