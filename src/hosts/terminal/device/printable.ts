// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const STEERS_THE_TERMINAL = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Replaces what a terminal would obey rather than show, so that users' text stays text. */
export function printable(text: string): string {
  return text.replace(STEERS_THE_TERMINAL, (character) => (character === "\t" ? " " : "?"));
}

/** The same for a text whose line ends and tabs should stay. */
export function printableLines(text: string): string {
  const withPlainEnds = text.replaceAll("\r\n", "\n");
  return withPlainEnds.replace(STEERS_THE_TERMINAL, (character) =>
    "\n\t".includes(character) ? character : "?",
  );
}
