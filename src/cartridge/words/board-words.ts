// The words for places on the board.
import { Fault } from "../../liscript/extending.ts";
import { type Board, columnOf, expectSpot, isOnBoard, isSpot, rowOf, spotAt } from "../spots.ts";
import type { Stage, Word } from "./word.ts";

function boardOf(stage: Stage): Board {
  const [width, height] = [stage.find("width"), stage.find("height")];
  if (typeof width === "number" && typeof height === "number") return { width, height };
  throw new Fault("the board has no size yet: put (def width 20 height 15) before this");
}

export const BOARD_WORDS: readonly Word[] = [
  {
    usage: "(spot x y)",
    summary:
      "The place in column `x` and row `y`, counted from 0 at the top left. Adding `(spot 1 0)` to a spot moves it right.",
    run: ([x, y]) => spotAt(x, y),
  },
  {
    usage: "(spot-x spot)",
    summary: "Its column.",
    shortcut: (spot = null) => (isSpot(spot) ? columnOf(spot) : undefined),
    run: ([spot]) => columnOf(expectSpot(spot)),
  },
  {
    usage: "(spot-y spot)",
    summary: "Its row.",
    shortcut: (spot = null) => (isSpot(spot) ? rowOf(spot) : undefined),
    run: ([spot]) => rowOf(expectSpot(spot)),
  },
  {
    usage: "(on-board? spot)",
    summary: "Whether it is inside the board.",
    run: ([spot], stage) => isOnBoard(expectSpot(spot), boardOf(stage)),
  },
];
