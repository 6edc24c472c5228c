// The words that make and play sounds.
import { EFFECTS, MOST_SOUNDS, type Sound, type Tune, WAVES } from "../../kernel/sound.ts";
import { expectInteger, Fault } from "../../liscript/extending.ts";
import { OK, type Value } from "../../liscript/values.ts";
import { readNotes } from "../notation/tune.ts";
import { ConstantKind, expectOneOf, readNotation } from "./constants.ts";
import { ofEdition, type Stage, type Word } from "./word.ts";

export const TUNE = new ConstantKind<Tune>("tune");

/** In beats a minute. The fastest is for effects of one's own. */
const LEAST_TEMPO = 30;
const MOST_TEMPO = 6000;

function expectSound(value: Value | undefined, stage: Stage): Sound {
  const effect = EFFECTS.find((known) => known === value);
  if (effect) return { effect };
  const tune = TUNE.meaningOf(value);
  if (tune) return { tune };
  if (typeof value === "string" && TUNE.meaningOf(stage.find(value)))
    throw new Fault(`a tune of your own takes no quote: write (play ${value})`);
  return { effect: expectOneOf(value, EFFECTS, "a tune or an effect") };
}

export const SOUND_WORDS: readonly Word[] = ofEdition(2, [
  {
    usage: "(tune wave tempo notes)",
    summary: "A short piece of music. The tempo is in beats a minute.",
    run: (args, { call }) =>
      TUNE.make(args, call, () => {
        const wave = expectOneOf(args[0], WAVES, "a wave");
        const tempo = expectInteger(args[1], LEAST_TEMPO, MOST_TEMPO);
        return { wave, notes: readNotation(args[2], call, (text) => readNotes(text, tempo)) };
      }),
  },
  {
    usage: "(play sound)",
    summary: "Plays a tune, or an effect such as `'coin`, for everyone.",
    run([sound], stage) {
      const { call } = stage;
      if (!call.sounds) {
        const reason =
          "only init, outcome and the on- handlers can, since a sound goes with a step";
        throw new Fault(`${call.name} cannot play a sound: ${reason}`);
      }
      const played = expectSound(sound, stage);
      if (call.sounds.length < MOST_SOUNDS) call.sounds.push(played);
      return OK;
    },
  },
]);
