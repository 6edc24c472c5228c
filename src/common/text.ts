// Small facts about text that games, puzzles and hosts must agree on.

// Latin, arrows and box drawing never combine, and making a segmenter costs a start-up's worth of time.
const NEVER_COMBINES = /^[\x20-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25ff]*$/;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a reader sees as characters. */
export function graphemes(text: string): string[] {
  if (NEVER_COMBINES.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** Where the character that covers that offset begins. Splitting a long text to find out would take quadratic time. */
export function startOfGrapheme(text: string, offset: number): number {
  if (NEVER_COMBINES.test(text)) return offset;
  segmenter ??= new Intl.Segmenter("en");
  return segmenter.segment(text).containing(offset)?.index ?? offset;
}

/** Splits text at any platform's line ends, without a leading byte-order mark. */
export function splitLines(text: string): string[] {
  // Splitting at a string is several times as fast as at a pattern.
  return text.replace(/^\ufeff/, "").split(text.includes("\r") ? /\r\n|\n|\r/ : "\n");
}

/** "1 word", "1,200 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** A whole number with commas between thousands, the same in every locale. */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "a, b or c". */
export function alternatives(names: readonly string[]): string {
  if (names.length < 2) return names.join("");
  return `${names.slice(0, -1).join(", ")} or ${names.at(-1)}`;
}

/** "1:05", "1:02:03", or with two decimals "1:05.37". */
export function clockTime(seconds: number, decimals = 0): string {
  const scale = 10 ** decimals;
  // Sums of tick lengths fall a hair short of round figures.
  const units = Math.floor(seconds * scale + 1e-4);
  const whole = Math.floor(units / scale);
  const two = (value: number): string => String(value).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  const fraction = decimals > 0 ? `.${String(units % scale).padStart(decimals, "0")}` : "";
  return `${front}:${two(whole % 60)}${fraction}`;
}
