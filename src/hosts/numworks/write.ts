// The last pass: the bytes of the game data, as device/numworks/runtime/format.h lays them out.
import type { Assembler } from "./assembler.ts";
import type { ScreenBoard } from "./board.ts";
import { MAGIC, OPERATIONS, VERSION } from "./format.ts";

const CHECKSUM_AT = 8;
const WORD = 4;

/** Stores the FNV-1a hash of all that follows it. */
export function writeChecksum(data: Buffer): Buffer {
  let hash = 0x811c9dc5;
  for (const byte of data.subarray(CHECKSUM_AT + WORD)) hash = Math.imul(hash ^ byte, 0x01000193);
  data.writeUInt32LE(hash >>> 0, CHECKSUM_AT);
  return data;
}

function littleEndian(numbers: readonly number[], bytesEach: number): Buffer {
  const bytes = Buffer.alloc(numbers.length * bytesEach);
  for (const [index, number] of numbers.entries())
    bytes.writeUIntLE(number >>> 0, index * bytesEach, bytesEach);
  return bytes;
}

export function writeGameData({ instructions, constants }: Assembler, board: ScreenBoard): Buffer {
  const { width, height, cellPixels, hasCaption } = board;
  const counts = [instructions.length, constants.words.length, constants.cells.length];
  const header = [VERSION, 0, width, height, cellPixels, Number(hasCaption), ...counts];
  const code = instructions.map(
    ({ operation, a, b }) => OPERATIONS.indexOf(operation) | (a << 8) | (b << 16),
  );
  const words = [...header, ...code, ...constants.words, ...constants.cells.flat()];
  const lines = instructions.map(({ line }) => line);
  return writeChecksum(
    Buffer.concat([Buffer.from(MAGIC), littleEndian(words, WORD), littleEndian(lines, 2)]),
  );
}
