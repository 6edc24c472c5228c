import type { JSX } from "preact";
import { useSize } from "../use-size.ts";
import { cssColor } from "./colors.ts";
import { GridCanvas } from "./grid-canvas.tsx";
import type { Board } from "./paint-grid.ts";

/** A still picture of a board, in as much room as the style sheet gives it. */
export function Thumbnail({ board }: { readonly board: Board | undefined }): JSX.Element {
  const [room, size] = useSize();
  const background = board?.backdrop === undefined ? "" : cssColor(board.backdrop);
  return (
    <div ref={room} class="thumbnail" style={{ background }}>
      {board && size && (
        <GridCanvas
          board={board}
          isSmooth
          cell={Math.min(size.width / board.width, size.height / board.height)}
        />
      )}
    </div>
  );
}
