// The names that a cartridge has on top of the library.
import { type Edition, existsIn, nameOf } from "../../liscript/tooling.ts";
import { Primitive } from "../../liscript/values.ts";
import { BOARD_WORDS } from "./board-words.ts";
import { DRAWING_WORDS } from "./drawing-words.ts";
import { PLAY_WORDS } from "./play-words.ts";
import type { Stage, Word } from "./word.ts";

export const WORDS: readonly Word[] = [...BOARD_WORDS, ...DRAWING_WORDS, ...PLAY_WORDS];

export function wordsOfEdition(edition: Edition): Word[] {
  return WORDS.filter((word) => existsIn(edition, word));
}

export function primitivesFor(stage: Stage): Primitive[] {
  return WORDS.map((word) => {
    const names = word.usage.split(" ").length - 1;
    const isOpenEnded = word.usage.endsWith("...)");
    return new Primitive(nameOf(word), {
      min: isOpenEnded ? names - 2 : names,
      max: isOpenEnded ? Infinity : names,
      since: word.since,
      shortcut: word.shortcut,
      run: (args) => word.run(args, stage),
    });
  });
}
