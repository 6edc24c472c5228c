// Undoes what chat clients and habits do to code.

/** In characters, also when it comes in several messages. */
export const LONGEST_CODE = 40_000;

const FENCE = "```";
const LANGUAGE_TAG = /^(?:liscript|lisp|scheme|clojure|racket|text)[ \t]*\r?\n/i;

/** Words around code blocks are talk. A block that a long paste has cut in two lacks one fence. */
function unfenced(text: string): string {
  const parts = text.split(FENCE);
  if (parts.length === 1) return /^`([^`]*)`$/.exec(text)?.[1] ?? text;
  const code = parts.length === 2 ? parts : parts.filter((_, index) => index % 2 === 1);
  return code.map((block) => block.replace(LANGUAGE_TAG, "")).join("\n");
}

/** A comment or a string with plain quotes stays as it is; so does an apostrophe in any string. */
const QUOTING = /;[^;]*;?|"[^"]*"|["“”„]([^"“”]*)(["“”]?)|[‘’]/g;

function straightened(code: string): string {
  return code.replace(QUOTING, (found: string, content?: string, closing?: string) => {
    if (content !== undefined) return `"${content}${closing ? '"' : ""}`;
    return found.length === 1 && found !== ";" ? "'" : found;
  });
}

/** `draft` is the unfinished code that this goes on with, which may end inside a string. */
export function typedCode(text: string, draft?: string): string {
  const code = unfenced(text.trim()).trim();
  return straightened(draft === undefined ? code : `${draft}\n${code}`);
}
