// From a file's bytes to its text.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { splitLines } from "./text.ts";

export type Decoded = { readonly text: string } | { readonly badLine: number };

function badLineAt(text: string, offset: number): Decoded {
  return { badLine: splitLines(text.slice(0, offset)).length };
}

/** A byte-order mark wins over `encoding`. Gives the line, from 1, at which the bytes are no text. */
export function decodeText(bytes: Uint8Array, encoding: string): Decoded {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
    // Text has no NUL, and binary files do.
    return text.includes("\0") ? badLineAt(text, text.indexOf("\0")) : { text };
  } catch {
    const lossy = legacyHookDecode(bytes, encoding);
    return badLineAt(lossy, lossy.indexOf("\ufffd"));
  }
}
