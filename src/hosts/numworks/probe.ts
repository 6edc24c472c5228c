// The player's own machine, built to WebAssembly, so that a game can be tried with no calculator.
import type { Step } from "../../cartridge/checking/random-player.ts";
import { KEYS } from "./format.ts";
import { readSnapshot, type Snapshot } from "./snapshot.ts";

/** Node's types leave this out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Exports };
};

/** See device/numworks/probe/. */
interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  probe_game_bytes(): number;
  probe_load(size: number): number;
  probe_start(seed: number): void;
  probe_step(step: number): void;
  probe_snapshot(): number;
  probe_usage(): number;
}

export interface Peak {
  readonly used: number;
  readonly limit: number;
}

/** The most that was in use at once. Garbage does not count, and cells err high by up to 16. */
export type Usage = Readonly<Record<"cells" | "values" | "calls", Peak>>;

function stepCode(step: Step): number {
  if (step === "tick") return KEYS.length;
  return KEYS.findIndex((key) => "button" in step && key === step.button);
}

export class Probe {
  readonly isLoaded: boolean;
  readonly #exports: Exports;
  readonly #memory: Uint8Array;

  /** If the player would not load the data, the snapshot says why. */
  constructor(wasm: Uint8Array, gameData: Uint8Array) {
    this.#exports = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports;
    this.#memory = new Uint8Array(this.#exports.memory.buffer);
    this.#memory.set(gameData, this.#exports.probe_game_bytes());
    this.isLoaded = this.#exports.probe_load(gameData.length) !== 0;
  }

  start(seed: number): void {
    if (this.isLoaded) this.#exports.probe_start(seed);
  }

  step(step: Step): void {
    if (this.isLoaded) this.#exports.probe_step(stepCode(step));
  }

  snapshot(): Snapshot {
    const start = this.#exports.probe_snapshot();
    const bytes = this.#memory.subarray(start, this.#memory.indexOf(0, start));
    return readSnapshot(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }

  usage(): Usage {
    const start = this.#exports.probe_usage();
    const words = new DataView(this.#memory.buffer, start);
    const peakAt = (index: number): Peak => ({
      used: words.getInt32(8 * index, true),
      limit: words.getInt32(8 * index + 4, true),
    });
    return { cells: peakAt(0), values: peakAt(1), calls: peakAt(2) };
  }
}
