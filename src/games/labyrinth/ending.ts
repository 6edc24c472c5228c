import { counted } from "../../common/text.ts";
import type { Figures, Outcome, Seat } from "../../kernel/game.ts";
import { outcomeFor, phrase } from "../../kernel/phrase.ts";
import { does, isHunt, type LabyrinthState, playerAt, SUBMISSIONS } from "./state.ts";

const BEST_SCORE = 1000;
const COST_OF_WRONG_MAP = 50;

export function outcome(state: LabyrinthState): Outcome | null {
  const { winner, players, maze, quietRounds } = state;
  if (winner !== null) {
    const deed = isHunt(state)
      ? phrase`${does(state, winner, "carried", "carried")} the treasure out`
      : phrase`${does(state, winner, "mapped", "mapped")} the labyrinth`;
    const turns = counted(playerAt(state, winner).turns, "turn");
    return outcomeFor([winner], phrase`${deed} in ${turns}.`);
  }
  if (players.every(({ isOut }) => isOut)) {
    if (players.length > 1) return { winners: [], reason: "Nobody is left in the labyrinth." };
    const ranOut = playerAt(state, 0).wrongMaps === SUBMISSIONS;
    return { winners: [], reason: ranOut ? "That was your last try." : "You gave up." };
  }
  // The round in which something last happened was not a quiet one.
  const cells = maze.width * maze.height;
  if (isHunt(state) && players.length > 1 && quietRounds > cells) {
    return { winners: [], reason: `A draw: nothing new happened for ${cells} rounds.` };
  }
  return null;
}

export function figures(state: LabyrinthState, seat: Seat): Figures {
  const { turns, wrongMaps } = playerAt(state, seat);
  const earned = Math.max(1, BEST_SCORE - turns - COST_OF_WRONG_MAP * wrongMaps);
  return { score: state.winner === seat ? earned : 0, turns };
}
