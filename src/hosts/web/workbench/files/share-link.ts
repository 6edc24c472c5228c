// A file in an address: #/workbench/share/VERSION/DATA. In version 1, DATA is the name, a line feed
// and the text, as UTF-8, compressed with zlib and written in base64url.

import { UserError } from "../../../../common/user-error.ts";
import type { Source } from "../../../../liscript/tooling.ts";

const VERSION = "1";
const MOST_BYTES = 2 ** 20;
/** Compressed data is fed in small steps, since one step is inflated whole. */
const BYTES_PER_STEP = 1024;
const TOO_LARGE = "A link holds at most 1 MB of source.";

export async function fragmentFor({ name, text }: Source): Promise<string> {
  const content = new Blob([`${name}\n${text}`]);
  if (content.size > MOST_BYTES) throw new UserError(TOO_LARGE);
  const packed = new Response(content.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#/workbench/share/${VERSION}/${data}`;
}

async function inflated(data: string): Promise<string> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let fed = 0;
  const steps = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(fed, fed + BYTES_PER_STEP));
      fed += BYTES_PER_STEP;
    },
  });
  const reader = steps.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw new UserError(TOO_LARGE);
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

/** Throws a UserError. */
export async function sourceInLink(version = "", data = ""): Promise<Source> {
  if (version !== VERSION) throw new UserError("This link needs a newer Playfold, or is damaged.");
  try {
    const content = await inflated(data);
    const nameEnd = content.indexOf("\n");
    return { name: content.slice(0, Math.max(nameEnd, 0)), text: content.slice(nameEnd + 1) };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError("This link is damaged. Was all of it copied?");
  }
}
