// The last pass: the bytes of the game data, as device/numworks/runtime/format.h lays them out.
import type { Assembler } from "./assembler.ts";
import type { ScreenBoard } from "./board.ts";
import { MAGIC, OPERATIONS, VERSION } from "./format.ts";

const CHECKSUM_AT = 8;
const WORD = 4;

/** Stores the FNV-1a hash of all that follows it. */
export function writeChecksum<Data extends Uint8Array>(data: Data): Data {
  let hash = 0x811c9dc5;
  for (const byte of data.subarray(CHECKSUM_AT + WORD)) hash = Math.imul(hash ^ byte, 0x01000193);
  data.set(littleEndian([hash], WORD), CHECKSUM_AT);
  return data;
}

function littleEndian(numbers: readonly number[], bytesEach: number): number[] {
  return numbers.flatMap((number) =>
    Array.from({ length: bytesEach }, (_, index) => (number >>> (8 * index)) & 0xff),
  );
}

export function writeGameData(
  { instructions, constants }: Assembler,
  board: ScreenBoard,
): Uint8Array<ArrayBuffer> {
  const { width, height, cellPixels, hasCaption } = board;
  const counts = [instructions.length, constants.words.length, constants.cells.length];
  const header = [VERSION, 0, width, height, cellPixels, Number(hasCaption), ...counts];
  const code = instructions.map(
    ({ operation, a, b }) => OPERATIONS.indexOf(operation) | (a << 8) | (b << 16),
  );
  const words = [...header, ...code, ...constants.words, ...constants.cells.flat()];
  const lines = instructions.map(({ line }) => line);
  return writeChecksum(
    Uint8Array.from([
      ...new TextEncoder().encode(MAGIC),
      ...littleEndian(words, WORD),
      ...littleEndian(lines, 2),
    ]),
  );
}
