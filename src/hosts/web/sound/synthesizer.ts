// Turns a sound into Web Audio nodes.
import type { Sound, Wave } from "../../../kernel/sound.ts";
import { type Voice, voicesOf } from "./effects.ts";

/** Waves with many overtones sound louder, and these gains even that out. */
const GAINS: Readonly<Record<Wave, number>> = {
  sine: 0.36,
  triangle: 0.4,
  square: 0.16,
  saw: 0.22,
  noise: 0.7,
};
/** A note that began or ended at once would click. */
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.03;
/** A held note sinks to this share of its strength, so that two of the same pitch are heard as two. */
const SUSTAIN = 0.55;
const FADED = 0.01;
/** Takes the shrillness off square and saw waves. */
const HIGHEST_HERTZ = 6000;

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

export class Synthesizer {
  readonly #context: BaseAudioContext;
  readonly #output: AudioNode;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    const { sampleRate, destination } = context;
    this.#output = new BiquadFilterNode(context, { frequency: HIGHEST_HERTZ, Q: -3 });
    // Chords, and many sounds at once, must not clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 3, ratio: 20 });
    const volume = new GainNode(context, { gain: 0.6 });
    this.#output.connect(limiter).connect(volume).connect(destination);
    this.#noise = new AudioBuffer({ length: sampleRate, sampleRate });
    this.#noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => 2 * Math.random() - 1),
      0,
    );
  }

  /** Noise gets its pitch from a filter. */
  #source(wave: Wave, into: AudioNode): [source: AudioScheduledSourceNode, frequency: AudioParam] {
    const context = this.#context;
    if (wave !== "noise") {
      const oscillator = new OscillatorNode(context, { type: wave === "saw" ? "sawtooth" : wave });
      oscillator.connect(into);
      return [oscillator, oscillator.frequency];
    }
    const noise = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
    const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 0.6 });
    noise.connect(filter).connect(into);
    return [noise, filter.frequency];
  }

  #sing(voice: Voice, now: number, into: AudioNode): AudioScheduledSourceNode {
    const start = now + voice.start;
    const length = Math.max(voice.length, 3 * ATTACK_SECONDS);
    const end = start + length;
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.connect(into);
    const [source, frequency] = this.#source(voice.wave, envelope);
    frequency.setValueAtTime(hertz(voice.pitch), start);
    if (voice.glidesTo) frequency.exponentialRampToValueAtTime(hertz(voice.glidesTo), end);
    const peak = voice.volume * GAINS[voice.wave];
    const release = voice.isHeld ? Math.min(RELEASE_SECONDS, length / 3) : ATTACK_SECONDS;
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(peak * (voice.isHeld ? SUSTAIN : FADED), end - release)
      .linearRampToValueAtTime(0, end);
    source.start(start);
    source.stop(end);
    return source;
  }

  /** Gives the function that cuts it short. `ended` is called either way. */
  play(sound: Sound, ended: () => void = () => {}): () => void {
    const context = this.#context;
    const fader = new GainNode(context);
    fader.connect(this.#output);
    const now = context.currentTime;
    const sources = voicesOf(sound).map((voice) => this.#sing(voice, now, fader));
    let sounding = sources.length;
    for (const source of sources)
      source.onended = () => {
        if (--sounding > 0) return;
        fader.disconnect();
        ended();
      };
    return () => {
      fader.gain.setTargetAtTime(0, context.currentTime, RELEASE_SECONDS / 4);
      for (const source of sources) source.stop(context.currentTime + RELEASE_SECONDS);
    };
  }
}
