// Reading the files that users name.

import { createReadStream } from "node:fs";
import { normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { decodeText } from "../common/decode.ts";
import { UserError } from "../common/user-error.ts";
import { describeFileError } from "./file-error.ts";

export interface TextFileOptions {
  /** Larger files are refused before they are read to the end. */
  readonly maxMegabytes: number;
  /** For files with no byte-order mark. The default is UTF-8. */
  readonly encoding?: string | undefined;
  /** What to tell the user when the bytes are not text in that encoding. */
  readonly encodingAdvice?: string;
}

/** How messages refer to a file argument. */
export function fileName(path: string): string {
  return path === "-" ? "standard input" : path;
}

async function readBytes(path: string, maxMegabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream =
      path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxMegabytes * 2 ** 20) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UserError(`cannot read ${fileName(path)}: ${describeFileError(error)}`);
  }
  if (size > maxMegabytes * 2 ** 20) {
    throw new UserError(`${fileName(path)} is larger than the limit of ${maxMegabytes} MB`);
  }
  return Buffer.concat(chunks);
}

/** Reads a text file, or standard input for `-`. */
export async function readTextFile(path: string, options: TextFileOptions): Promise<string> {
  const { encoding = "utf-8", encodingAdvice = "Save it as UTF-8." } = options;
  if (normalizeEncoding(encoding) === null) {
    throw new UserError(`"${encoding}" is not a known encoding; try windows-1252 or shift_jis`);
  }
  const decoded = decodeText(await readBytes(path, options.maxMegabytes), encoding);
  if ("text" in decoded) return decoded.text;
  throw new UserError(
    `${fileName(path)}: line ${decoded.badLine} does not decode as ${encoding} text. ${encodingAdvice}`,
  );
}
