// The sound that an expression in the source stands for.
import { NotationError } from "../../../../cartridge/notation/notation.ts";
import { readNotes } from "../../../../cartridge/notation/tune.ts";
import { type Sound, WAVES } from "../../../../kernel/sound.ts";
import { playSound, silence } from "../../sound/speaker.ts";
import { type Expression, effectAt, isPlayed, isTune } from "../painter/literals.ts";

/** For a tempo that the code computes. */
const USUAL_TEMPO = 240;

/** Undefined for a tune with a mistake, which the editor marks once the game has loaded. */
function tuneIn(
  call: Expression,
  definitionOf: (name: string) => Expression | undefined,
): Sound | undefined {
  const [, wave, tempo, notes] = call.items.map(
    (item) => (item.kind === "symbol" && definitionOf(item.text)) || item,
  );
  const beats = Number(tempo?.text) > 0 ? Number(tempo?.text) : USUAL_TEMPO;
  const written = [call.items[1]?.text, wave?.text];
  try {
    const known = WAVES.find((name) => written.includes(name)) ?? WAVES[0];
    return { tune: { wave: known, notes: readNotes(notes?.text ?? "", beats) } };
  } catch (error) {
    if (error instanceof NotationError) return undefined;
    throw error;
  }
}

/** For a tune that is written out, and for what `play` is given. */
export function soundAt(
  expression: Expression,
  definitionOf: (name: string) => Expression | undefined,
  isQuoted: boolean,
): Sound | undefined {
  if (isTune(expression)) return tuneIn(expression, definitionOf);
  if (expression.kind === "open" || !isPlayed(expression)) return undefined;
  const isName = expression.kind === "symbol" && !isQuoted;
  const meant = isName ? definitionOf(expression.text) : expression;
  if (meant && isTune(meant)) return tuneIn(meant, definitionOf);
  const effect = meant && effectAt(meant);
  return effect && { effect };
}

let last = { key: "", endsAt: 0 };

/** A second call stops a tune that is still playing. */
export function hear(sound: Sound): void {
  const key = JSON.stringify(sound);
  const wasPlaying = last.key === key && performance.now() < last.endsAt;
  silence();
  const notes = "tune" in sound && !wasPlaying ? sound.tune.notes : [];
  const seconds = Math.max(0, ...notes.map(({ start, length }) => start + length));
  last = { key, endsAt: performance.now() + seconds * 1000 };
  if (!wasPlaying) playSound(sound);
}
