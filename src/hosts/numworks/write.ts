// The last pass: the bytes of the game data, as device/numworks/runtime/format.h lays them out.
import type { Assembler } from "./assembler.ts";
import { FLAGS, type Flag, MAGIC, OPERATIONS, VERSION, WORD_BYTES } from "./format.ts";

const CHECKSUM_AT = 8;

/** What the game data holds besides the code and its constants. */
export interface Outline {
  /** Each is 0 where it depends on the level or the options. */
  readonly width: number;
  readonly height: number;
  readonly largestCell: number;
  readonly flags: Readonly<Record<Flag, boolean>>;
  readonly bindings: readonly number[];
}

/** Stores the FNV-1a hash of all that follows it. */
export function writeChecksum<Data extends Uint8Array>(data: Data): Data {
  let hash = 0x811c9dc5;
  for (const byte of data.subarray(CHECKSUM_AT + WORD_BYTES))
    hash = Math.imul(hash ^ byte, 0x01000193);
  data.set(littleEndian([hash], WORD_BYTES), CHECKSUM_AT);
  return data;
}

function littleEndian(numbers: readonly number[], bytesEach: number): number[] {
  return numbers.flatMap((number) =>
    Array.from({ length: bytesEach }, (_, index) => (number >>> (8 * index)) & 0xff),
  );
}

export function writeGameData(
  { instructions, constants }: Assembler,
  { width, height, largestCell, flags, bindings }: Outline,
): Uint8Array<ArrayBuffer> {
  const { sprites } = constants.made;
  const bytes = [...bindings, ...sprites.bytes];
  const bits = FLAGS.reduce((all, flag, bit) => all | (Number(flags[flag]) << bit), 0);
  const header = [
    ...[VERSION, 0, width, height, largestCell, bits],
    ...[instructions.length, constants.words.length, constants.cells.length],
    ...[sprites.longestSide, bytes.length],
  ];
  const code = instructions.map(
    ({ operation, a, b }) => OPERATIONS.indexOf(operation) | (a << 8) | (b << 16),
  );
  const words = [...header, ...code, ...constants.words, ...constants.cells.flat()];
  const lines = instructions.map(({ line }) => line);
  return writeChecksum(
    Uint8Array.from([
      ...new TextEncoder().encode(MAGIC),
      ...littleEndian(words, WORD_BYTES),
      ...littleEndian(lines, 2),
      ...bytes,
    ]),
  );
}
