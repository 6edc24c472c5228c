// A Tetris bot that keeps its stack low and without holes. Try: playfold play tetris --seats stacker.js
/** @import { TetrisBot, TetrisPlacement } from "playfold" */

/** @param {TetrisPlacement} placement */
function cost({ board }) {
  let total = 0;
  let lastHeight = 0;
  for (let x = 0; x < 10; x++) {
    const column = board.map((row) => row[x] !== ".");
    const height = column.lastIndexOf(true) + 1;
    const holes = height - column.filter(Boolean).length;
    total += height + 8 * holes + (x > 0 ? Math.abs(height - lastHeight) : 0);
    lastHeight = height;
  }
  return total;
}

/** @type {TetrisBot} */
const stacker = ({ placements }) => {
  const costs = placements.map(cost);
  return placements[costs.indexOf(Math.min(...costs))];
};

export default stacker;
