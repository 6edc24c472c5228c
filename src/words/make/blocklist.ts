// What filler must not spell: the English list of `cuss`, and `naughty-words` in 28 languages.
import { cuss } from "cuss";
import naughtyWords from "naughty-words";
import { foldLetter, isPunctuation, isWordGap, splitCells } from "../letters.ts";
import { Patterns } from "./patterns.ts";

const bareLetters = new Map<string, string>();

/** An accent does not disguise a rude word, so the blocklist is compared without them. */
export function bare(letter: string): string {
  let known = bareLetters.get(letter);
  if (known === undefined) {
    const isGap = isWordGap(letter) || isPunctuation(letter);
    known = isGap ? "" : foldLetter(letter, { ignoreAccents: true, turkish: false });
    bareLetters.set(letter, known);
  }
  return known;
}

function* listedRuns(): Iterable<string[]> {
  const listed = [Object.keys(cuss), ...Object.values(naughtyWords)].flat();
  for (const word of listed) {
    for (const spelling of word.includes("ß") ? [word, word.replaceAll("ß", "ss")] : [word]) {
      const run = Array.from(splitCells(spelling), bare).filter(Boolean);
      // One character is not something that the filler spells: it is in the words themselves.
      if (run.length > 1) yield run;
    }
  }
}

/** Splitting them all takes longer than making a puzzle, so it is done once. */
let blockedRuns: readonly string[][] | undefined;

/** The blocked words that these letters can spell. Compare `bare` letters with it. */
export function blocklistFor(letters: Iterable<string>): Patterns {
  const alphabet = new Set(Array.from(letters, bare));
  blockedRuns ??= [...listedRuns()];
  return new Patterns(blockedRuns.filter((run) => run.every((letter) => alphabet.has(letter))));
}
