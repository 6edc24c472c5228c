// The page's one way to make a sound, and its mute.
import { MOST_SOUNDS, type Sound } from "../../../kernel/sound.ts";
import { Observable } from "../observable.ts";
import { Synthesizer } from "./synthesizer.ts";

const MUTE_KEY = "playfold/muted/1";
/** A sound that has waited longer for the device no longer belongs to what is on the screen. */
const LONGEST_WAIT_MILLISECONDS = 400;

export const muteChanges = new Observable();
let muted = readMute();
let device: { readonly context: AudioContext; readonly synthesizer: Synthesizer } | undefined;
/** How to stop each sound that is playing, by what it is. The oldest is first. */
const playing = new Map<string, () => void>();
/** Counts the calls of `silence`, which also end the wait for the device. */
let silences = 0;

/** A browser may forbid storage. The choice then lasts as long as the page. */
function readMute(): boolean {
  try {
    return localStorage.getItem(MUTE_KEY) !== null;
  } catch {
    return false;
  }
}

export function isMuted(): boolean {
  return muted;
}

export function toggleMute(): void {
  muted = !muted;
  if (muted) silence();
  else playSounds([{ effect: "blip" }]);
  muteChanges.changed();
  try {
    if (muted) localStorage.setItem(MUTE_KEY, "yes");
    else localStorage.removeItem(MUTE_KEY);
  } catch {}
}

/** A page may make no sound until its visitor has clicked or typed. */
function openDevice(): typeof device {
  if (device || !("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false)
    return device;
  const context = new AudioContext();
  // Safari lets a device start only while the page handles a click or a key.
  for (const event of ["click", "pointerup", "keydown"])
    addEventListener(event, () => context.state !== "running" && context.resume(), true);
  device = { context, synthesizer: new Synthesizer(context) };
  return device;
}

/** A sound that is still playing begins again, so that repeats never pile up into a din. */
function begin(synthesizer: Synthesizer, sound: Sound): void {
  const key = "effect" in sound ? sound.effect : JSON.stringify(sound.tune);
  const [oldest = key] = playing.keys();
  const replaced = playing.has(key) || playing.size < MOST_SOUNDS ? key : oldest;
  playing.get(replaced)?.();
  playing.delete(replaced);
  const stop = synthesizer.play(sound, () => playing.get(key) === stop && playing.delete(key));
  playing.set(key, stop);
}

/** Plays it even if games are muted, as when an author asks to hear one. */
export function playSound(sound: Sound): void {
  const { context, synthesizer } = openDevice() ?? {};
  if (!context || !synthesizer) return;
  if (context.state === "running") {
    begin(synthesizer, sound);
    return;
  }
  const [askedAt, silencesThen] = [performance.now(), silences];
  const beginIfInTime = (): void => {
    if (silences === silencesThen && performance.now() - askedAt < LONGEST_WAIT_MILLISECONDS)
      begin(synthesizer, sound);
  };
  // Without a device that works, the game goes on in silence.
  context.resume().then(beginIfInTime, () => {});
}

/** A game's sounds, unless they are muted. */
export function playSounds(sounds: readonly Sound[]): void {
  if (!muted) for (const sound of sounds) playSound(sound);
}

export function silence(): void {
  silences++;
  for (const stop of playing.values()) stop();
  playing.clear();
}
