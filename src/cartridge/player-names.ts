// A cartridge names a seat by writing "Player 2". Here, at its edge, those words become data.
import { type Phrase, type SeatNames, spellOut } from "../kernel/phrase.ts";

const PLAYER = /\b(Player [1-9]\d*)\b/;

export function phraseIn(text: string, players: number): Phrase {
  return text.split(PLAYER).map((part, index) => {
    const number = index % 2 === 1 ? Number(part.split(" ")[1]) : Infinity;
    return number <= players ? { seat: number - 1 } : part;
  });
}

export function withNames(text: string, players: number, names: SeatNames): string {
  return spellOut(phraseIn(text, players), names);
}
