// Noughts and crosses as a module. Try: playfold play noughts.js --seats me,computer
/** @import { Action, Cell, Game } from "playfold" */

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const MARKS = "XO";
const EMPTY = ".";

/** @type {Record<string, Cell>} */
const CELLS = {
  X: { shape: "block", color: "red", text: "X" },
  O: { shape: "block", color: "blue", text: "O" },
  [EMPTY]: { shape: "floor", color: "plain" },
};

/** @param {string} board */
const turn = (board) => board.replaceAll(EMPTY, "").length % 2;

/** @type {(index: number) => Action} */
const clickOn = (index) => ({
  kind: "point",
  gesture: "click",
  phase: "up",
  x: index % 3,
  y: Math.floor(index / 3),
});

/**
 * The state is nine characters, row by row.
 * @type {Game<string>}
 */
const noughts = {
  id: "noughts",
  rulesVersion: 1,
  title: "Noughts and Crosses",
  summary: "Get three in a line.",
  seats: { min: 2, max: 2 },
  controls: { buttons: [], pointer: "Click a free cell.", gestures: ["click"] },
  options: {},
  // Nothing is hidden, so the computer may search the state.
  isOpen: true,
  canUndo: true,
  init: () => EMPTY.repeat(9),
  turn,
  legalMoves: (board) =>
    [...board].flatMap((mark, index) => (mark === EMPTY ? clickOn(index) : [])),

  step(board, input) {
    if (input.seat !== turn(board)) return { refused: "It is not your turn." };
    const index = input.kind === "point" && input.x < 3 ? 3 * input.y + input.x : -1;
    if (board[index] !== EMPTY) return { refused: "Choose a free cell." };
    const state = board.slice(0, index) + MARKS[input.seat] + board.slice(index + 1);
    return { state, sounds: [{ effect: "click" }] };
  },

  view(board) {
    const cells = [...board].map((mark) => CELLS[mark]);
    return {
      panels: [
        {
          kind: "grid",
          name: "board",
          column: 0,
          width: 3,
          height: 3,
          cells,
          border: "solid",
          takesPointer: true,
        },
      ],
      status: noughts.outcome(board)?.reason ?? `${MARKS[turn(board)]} to move.`,
    };
  },

  outcome(board) {
    const last = 1 - turn(board);
    const hasWon = LINES.some((line) =>
      [...line].every((index) => board[Number(index)] === MARKS[last]),
    );
    if (hasWon) return { winners: [last], reason: `${MARKS[last]} has three in a line.` };
    return board.includes(EMPTY) ? null : { winners: [], reason: "The board is full." };
  },

  figures: () => ({ score: 0 }),
  ranking: () => null,
};

export default noughts;
