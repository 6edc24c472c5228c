// What the editor says of the names that Playfold looks for among a cartridge's definitions.
import { DECLARATIONS, HANDLERS } from "../../../../cartridge/handlers.ts";
import { type Edition, existsIn } from "../../../../liscript/tooling.ts";
import type { Explanation } from "../../../../repl/help.ts";

const SUMMARIES: Readonly<Record<string, string>> = {
  init: "Gives the first state.",
  view: "Gives the drawings that show the state.",
  "on-tick": "Gives the state one tick later. With it, the game has a clock.",
  "on-key": "Gives the state after a press of one of the controls.",
  "on-text": "Gives the state after a typed line.",
  "on-release": "Gives the state after a key has been let go.",
  "on-click": "Gives the state after a click or a tap on a cell.",
  "on-right-click": "Gives the state after a click with the second button, or a long press.",
  "on-drag": "Gives the state after a drag has entered a cell.",
  "on-drop": "Gives the state after a drag has ended.",
  outcome: "Gives false while the game goes on, and then `win`, `lose` or `winner`.",
  score: "Gives a player's score.",
  speed: "Gives the ticks a second.",
  "whose-turn": "Gives the player who may move, counted from 1.",
  "legal-moves": "Gives the moves that the solver and the computer should try.",
  estimate: "Gives the solver a number that is never more than the moves that a win still takes.",
  imagine: "Gives a random state that would look the same to that player.",
  computer: "Gives the computer's move, in place of its search.",
  hints: "Whether players can ask for a hint.",
  secrets: "Whether the state holds something that the players must not see.",
  title: "The game's name.",
  help: "A sentence that says how to play.",
  width: "The board's columns. Levels make it needless.",
  height: "The board's rows. Levels make it needless.",
  players: "Their number, or a range such as '(2 4).",
  buttons: "Moves for on-text, which a chat offers as buttons.",
  controls: "The keys that the game takes, and buttons of its own.",
  levels: "A list of levels.",
  legend: "Each character of a level, followed by its sprite or a list of them.",
  options: "A list of options, which players choose before a game.",
  undo: "Whether a move can be taken back.",
};

export function handlersOfEdition(edition: Edition): Explanation[] {
  return [...HANDLERS, ...DECLARATIONS]
    .filter(([, entry]) => existsIn(edition, entry))
    .map(([name]) => {
      const parameters = HANDLERS.get(name)?.parameters;
      const usage = parameters ? `(${[name, ...parameters].join(" ")})` : name;
      return { usage, summary: `Yours to define. ${SUMMARIES[name] ?? ""}`.trim() };
    });
}
