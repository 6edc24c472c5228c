// A tune's notes, one word for each beat: "c4 e4 g4+c5 - . f#4".
import type { Note } from "../../kernel/sound.ts";
import { LIMITS } from "../limits.ts";
import { NotationError, type Piece, piecesOf, wordsIn } from "./notation.ts";

const HOLD = "-";
const REST = ".";
const NOTE = /^([a-g])([#b]?)([0-8])$/i;
/** A letter's place in this is its number of semitones above C. */
const SCALE = "c d ef g a b";
const MOST_NOTES_IN_CHORD = 6;

function pitchOf({ text, offset }: Piece): number {
  const [, letter, accidental, octave] = NOTE.exec(text) ?? [];
  if (!letter) {
    const advice = `write a letter and an octave from 0 to 8, as in c4, f#3 or bb5; ${HOLD} holds and ${REST} rests`;
    throw new NotationError(`"${text}" is not a note; ${advice}`, offset);
  }
  const shift = accidental === "" ? 0 : accidental === "#" ? 1 : -1;
  return (Number(octave) + 1) * SCALE.length + SCALE.indexOf(letter.toLowerCase()) + shift;
}

function pitchesOf(word: Piece): number[] {
  const notes = piecesOf(word, /[^+]+/g);
  if (notes.length > MOST_NOTES_IN_CHORD)
    throw new NotationError(`a chord has at most ${MOST_NOTES_IN_CHORD} notes`, word.offset);
  return (notes.length > 0 ? notes : [word]).map(pitchOf);
}

/** `tempo` is in beats a minute. Throws a NotationError. */
export function readNotes(text: string, tempo: number): Note[] {
  const beat = 60 / tempo;
  const notes: { pitch: number; start: number; length: number }[] = [];
  /** Where in `notes` those that still sound begin. */
  let sounding = 0;
  for (const [index, word] of wordsIn(text.replaceAll("|", " ")).entries()) {
    if (word.text === HOLD) for (const note of notes.slice(sounding)) note.length += beat;
    else {
      sounding = notes.length;
      const pitches = word.text === REST ? [] : pitchesOf(word);
      notes.push(...pitches.map((pitch) => ({ pitch, start: index * beat, length: beat })));
    }
    if (notes.length > LIMITS.tuneNotes)
      throw new NotationError(`a tune has at most ${LIMITS.tuneNotes} notes`, word.offset);
    if (index * beat >= LIMITS.tuneSeconds)
      throw new NotationError(`a tune lasts at most ${LIMITS.tuneSeconds} seconds`, word.offset);
  }
  if (notes.length === 0) throw new NotationError('a tune needs notes, as in "c4 e4 g4"', 0);
  return notes;
}
