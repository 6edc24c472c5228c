// The names that the reader turns into special forms, and that therefore cannot name a variable.
import { type Edition, FIRST_EDITION } from "../editions.ts";

const FIRST_KEYWORDS = [
  "+ - * / mod < <= > >= = /= ++ eq?",
  "def set! get symbol cons car cdr quote cond eval eval-in typeof print read",
  "lambda macro macroexpand begin trace class java compile",
].flatMap((line) => line.split(" "));

/** Each with the first edition that has it. In older ones it is an ordinary symbol. */
export const KEYWORD_EDITIONS: ReadonlyMap<string, Edition> = new Map(
  FIRST_KEYWORDS.map((name) => [name, FIRST_EDITION]),
);
