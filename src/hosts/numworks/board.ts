// Whether a board fits on the screen. The room is that of device/numworks/picture/layout.c.
import type { Board } from "../../cartridge/spots.ts";
import { type Origin, OutsideSubset } from "./subset.ts";

const ROOM = { width: 210, height: 216, caption: 28 };
const MOST_CELLS = 1600;
const PIXELS = { least: 4, forLetters: 14 };

export interface Needs {
  readonly hasCaption: boolean;
  /** Where the game first uses letters that need the system's font. */
  readonly letters: Origin | undefined;
}

/** Throws an OutsideSubset. `what` is for the message. */
export function checkBoard(
  { width, height }: Board,
  { hasCaption, letters }: Needs,
  origin: Origin,
  what = "a board",
): void {
  const across = ROOM.width;
  const down = ROOM.height - (hasCaption ? ROOM.caption : 0);
  const largestAt = (pixels: number): string =>
    `${Math.floor(across / pixels)}x${Math.floor(down / pixels)}`;
  const cellPixels = Math.floor(Math.min(across / width, down / height));
  if (cellPixels < PIXELS.least || width * height > MOST_CELLS) {
    const most = `${largestAt(PIXELS.least)}, with at most ${MOST_CELLS} cells`;
    throw new OutsideSubset(
      `${what} of ${width}x${height} does not fit; the limit is ${most}`,
      origin,
    );
  }
  if (letters && cellPixels < PIXELS.forLetters) {
    const most = largestAt(PIXELS.forLetters);
    throw new OutsideSubset(`letters fit only the cells of a board of up to ${most}`, letters);
  }
}
