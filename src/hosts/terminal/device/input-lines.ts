// Standard input as lines. Node's readline knows only UTF-8, and holds a line of any length.
import { getBOMEncoding } from "@exodus/bytes/encoding.js";
import { grouped } from "../../../common/text.ts";
import { UserError } from "../../../common/user-error.ts";

/** UTF-8, unless a byte-order mark says otherwise. */
async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}

/** Without their ends. Throws a UserError at a line that is longer than `longest`. */
export async function* linesOf(
  chunks: AsyncIterable<Uint8Array>,
  longest: number,
): AsyncGenerator<string> {
  let line = "";
  let endedInReturn = false;
  for await (const text of decoded(chunks)) {
    if (text === "") continue;
    // A CRLF may be split between two chunks.
    const fresh = endedInReturn ? text.replace(/^\n/, "") : text;
    endedInReturn = text.endsWith("\r");
    for (const [index, part] of fresh.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      line += part;
      if (line.length > longest)
        throw new UserError(`a line of input has at most ${grouped(longest)} characters`);
    }
  }
  if (line !== "") yield line;
}
