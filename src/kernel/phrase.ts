// Text that names seats as data, so that each host can call a player what it knows them as.
import type { Message, Outcome, Refusal, Seat } from "./game.ts";

/** Text and seats in turn, such as `["It is ", { seat: 1 }, "'s turn."]`. */
export type Phrase = readonly (string | { readonly seat: Seat })[];

/** What a host calls each seat. */
export type SeatNames = (seat: Seat) => string;

/** What a seat is called where nobody knows better. */
export function playerName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

/** Stands for the name of whoever has that seat. */
export function nameOf(seat: Seat): Phrase {
  return [{ seat }];
}

/** A template whose values may be phrases: phrase`It is ${nameOf(seat)}'s turn.` */
export function phrase(
  texts: TemplateStringsArray,
  ...values: readonly (string | number | Phrase)[]
): Phrase {
  return texts.flatMap((text, index) => {
    const value = values[index] ?? [];
    return [text, ...(typeof value === "object" ? value : [String(value)])];
  });
}

export function spellOut(parts: Phrase, names: SeatNames = playerName): string {
  return parts.map((part) => (typeof part === "string" ? part : names(part.seat))).join("");
}

function withTextsJoined(parts: Phrase): Phrase {
  const joined: Phrase[number][] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (typeof part === "string" && typeof last === "string") joined.splice(-1, 1, last + part);
    else if (part !== "") joined.push(part);
  }
  return joined;
}

/** A phrase is kept beside its text only if it names a seat. */
function ifNamingSeats(parts: Phrase): { readonly phrase?: Phrase } {
  return parts.some((part) => typeof part !== "string") ? { phrase: withTextsJoined(parts) } : {};
}

export function messageTo(to: Message["to"], parts: Phrase): Message {
  return { to, text: spellOut(parts), ...ifNamingSeats(parts) };
}

export function refusalFor(parts: Phrase): Refusal {
  return { refused: spellOut(parts), ...ifNamingSeats(parts) };
}

export function outcomeFor(winners: readonly Seat[], parts: Phrase): Outcome {
  return { winners, reason: spellOut(parts), ...ifNamingSeats(parts) };
}

export function notYourTurn(turn: Seat): Refusal {
  return refusalFor(phrase`It is ${nameOf(turn)}'s turn.`);
}

/** The words of a message, a refusal or an outcome, with these names for the seats. */
export function wordsOf(said: Message | Refusal | Outcome, names: SeatNames): string {
  if (said.phrase) return spellOut(said.phrase, names);
  if ("text" in said) return said.text;
  return "refused" in said ? said.refused : said.reason;
}
