// Turns: who may do what and when. No refusal here depends on the hidden map.

import { counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import type { Message, Next, Refusal, Seat } from "../../kernel/game.ts";
import { messageTo, notYourTurn, type Phrase, phrase } from "../../kernel/phrase.ts";
import type { Rng } from "../../kernel/rng.ts";
import { isRightMap } from "./equivalence.ts";
import { isPit, type Maze, MOUTH, spotsMarked } from "./maze.ts";
import { cellName, cellRange, cellsOf, type Direction, type Spot } from "./spots.ts";
import {
  does,
  FULL_GRENADES,
  hasStarted,
  isHunt,
  type LabyrinthState,
  playerAt,
  positionOf,
  type Step,
  SUBMISSIONS,
  withPlayer,
} from "./state.ts";
import { startAt, type Told, throwGrenade, walk } from "./walking.ts";

export type Result = Next<LabyrinthState> | Refusal;

/** One turn. Without a move, it is a pass. */
export interface Declaration {
  readonly before: readonly Direction[];
  readonly move: Direction | null;
  readonly after: readonly Direction[];
}

export const PASS: Declaration = { before: [], move: null, after: [] };
export const NO_GRENADES: Refusal = { refused: "There are grenades only in a treasure hunt." };

export const toAll = (text: Phrase): Message => messageTo("all", text);

function passTurn(state: LabyrinthState): LabyrinthState {
  const later = state.players.findIndex(({ isOut }, seat) => !isOut && seat > state.turn);
  if (later >= 0) return { ...state, turn: later };
  const first = state.players.findIndex(({ isOut }) => !isOut);
  return first < 0 ? state : { ...state, turn: first, quietRounds: state.quietRounds + 1 };
}

function endTurn(state: LabyrinthState, seat: Seat): LabyrinthState {
  const { turns } = playerAt(state, seat);
  const ended = withPlayer(state, seat, { turns: turns + 1, isAiming: false, aimed: [] });
  return state.winner === null ? passTurn(ended) : ended;
}

function outOfTurn(state: LabyrinthState, seat: Seat): Refusal | null {
  return state.turn === seat ? null : notYourTurn(state.turn);
}

/** Why the seat cannot take an ordinary turn now, if it cannot. */
export function objection(state: LabyrinthState, seat: Seat): Refusal | null {
  const refusal = outOfTurn(state, seat);
  if (refusal || hasStarted(playerAt(state, seat))) return refusal;
  return { refused: `First choose a cell to start on, from ${cellRange(state.maze)}.` };
}

export function chooseStart(state: LabyrinthState, seat: Seat, cell: Spot): Result {
  const player = playerAt(state, seat);
  if (hasStarted(player)) return { refused: "You have started. Move left, right, up or down." };
  const refusal = outOfTurn(state, seat);
  if (refusal) return refusal;
  const notepad = { ...player.notepad, pen: cell, tool: null, pressed: null };
  const told = startAt(withPlayer(state, seat, { knowsStart: true, notepad }), seat, cell);
  const secret: Message = { to: seat, text: `You chose ${cellName(cell)}.` };
  return { state: passTurn(told.state), say: [secret, toAll(told.text)] };
}

export function startAnywhere(state: LabyrinthState, seat: Seat, rng: Rng): Told {
  return startAt(state, seat, rng.pick(cellsOf(state.maze)));
}

/** Passing up the choice of a start leaves it to chance. */
export function pass(state: LabyrinthState, seat: Seat, rng: Rng): Result {
  if (hasStarted(playerAt(state, seat))) return takeTurn(state, seat, PASS);
  const refusal = outOfTurn(state, seat);
  if (refusal) return refusal;
  const told = startAnywhere(state, seat, rng);
  const say = [toAll(phrase`${does(state, seat, "leave")} the start to chance.`), toAll(told.text)];
  return { state: passTurn(told.state), say };
}

export function tooFewGrenades(held: number): Refusal {
  return {
    refused: `You have ${held === 0 ? "no grenades" : `only ${counted(held, "grenade")}`}.`,
  };
}

export function takeTurn(start: LabyrinthState, seat: Seat, declared: Declaration): Result {
  const refusal = objection(start, seat);
  if (refusal) return refusal;
  const { before, move, after } = declared;
  const throws = before.length + after.length;
  if (throws > 0 && !isHunt(start)) return NO_GRENADES;
  const { grenades } = playerAt(start, seat);
  if (before.length > grenades) return tooFewGrenades(grenades);
  // The move may reach the arsenal, and a refusal must not tell whether it would.
  if (after.length > FULL_GRENADES) return { refused: "Nobody holds more than three grenades." };

  let state = start;
  const say: Message[] = [];
  const add = (told: Told): void => {
    state = told.state;
    say.push(toAll(told.text));
  };
  for (const direction of before) add(throwGrenade(state, seat, direction));
  if (move) add(walk(state, seat, move));
  if (state.winner === null) for (const way of after) add(throwGrenade(state, seat, way));
  if (say.length === 0) say.push(toAll(phrase`${does(state, seat, "pass", "passes")}.`));
  return { state: endTurn(state, seat), say };
}

/** A map that goes against what everyone was told is a slip, and should not cost a try. */
function checkPublicFacts(guess: Maze, { options }: LabyrinthState): void {
  const surplus = Object.values(guess.marks).find((mark) => isPit(mark) && +mark > options.pits);
  if (surplus) throw new UserError(`This labyrinth has no pit ${surplus}.`);
  for (let pit = 1; pit <= options.pits; pit++) {
    if (spotsMarked(guess, String(pit)).length > 0) continue;
    throw new UserError(`Pit ${pit} is missing from your map.`);
  }
  if (options.rivers > 0 && spotsMarked(guess, MOUTH).length === 0) {
    throw new UserError("The rivers are missing from your map.");
  }
}

function judge(state: LabyrinthState, seat: Seat, guess: Maze): Next<LabyrinthState> {
  const player = playerAt(state, seat);
  const start = (player.path[0] as Step).entered;
  const submits = phrase`${does(state, seat, "submit")} a map`;
  if (isRightMap(state.maze, guess, start, player.knowsStart)) {
    return {
      state: endTurn({ ...state, winner: seat }, seat),
      say: [toAll(phrase`${submits}: right!`)],
    };
  }
  const wrongMaps = player.wrongMaps + 1;
  const isOut = wrongMaps === SUBMISSIONS;
  const cost = isOut
    ? does(state, seat, "are out", "is out")
    : `${counted(SUBMISSIONS - wrongMaps, "try", "tries")} left`;
  return {
    state: endTurn(withPlayer(state, seat, { wrongMaps, isOut }), seat),
    say: [toAll(phrase`${submits}: wrong. ${cost}.`)],
  };
}

/** `read` gives the map, or throws a UserError. */
export function submit(state: LabyrinthState, seat: Seat, read: () => Maze): Result {
  if (isHunt(state)) return { refused: "No map wins a treasure hunt. Carry the treasure out." };
  const refusal = objection(state, seat);
  if (refusal) return refusal;
  try {
    const guess = read();
    checkPublicFacts(guess, state);
    return judge(state, seat, guess);
  } catch (error) {
    if (error instanceof UserError) return { refused: error.message };
    throw error;
  }
}

/** Allowed out of turn. */
export function leave(state: LabyrinthState, seat: Seat): Result {
  const player = playerAt(state, seat);
  const dropped = player.carrying ? [{ cell: positionOf(player), kind: player.carrying }] : [];
  const treasures = [...state.treasures, ...dropped];
  const change = { isOut: true, carrying: null };
  const left = withPlayer({ ...state, treasures, quietRounds: 0 }, seat, change);
  const dropping = player.carrying ? ", dropping a treasure" : "";
  return {
    state: state.turn === seat ? passTurn(left) : left,
    say: [toAll(phrase`${does(state, seat, "leave")} the game${dropping}.`)],
  };
}
