// The player's own machine, built to WebAssembly, so that a game can be tried with no calculator.
import type { Step } from "../../cartridge/checking/random-player.ts";
import { KEYS } from "./format.ts";
import { readSnapshot, type Snapshot } from "./snapshot.ts";

/** Node's types leave this out, and the DOM's are not loaded. */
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
  readonly #memory: Buffer;

  /** If the player would not load the data, the snapshot says why. */
  constructor(wasm: Uint8Array, gameData: Uint8Array) {
    this.#exports = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports;
    this.#memory = Buffer.from(this.#exports.memory.buffer);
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
    return readSnapshot(this.#memory.toString("latin1", start, this.#memory.indexOf(0, start)));
  }

  usage(): Usage {
    const start = this.#exports.probe_usage();
    const peakAt = (index: number): Peak => ({
      used: this.#memory.readInt32LE(start + 8 * index),
      limit: this.#memory.readInt32LE(start + 8 * index + 4),
    });
    return { cells: peakAt(0), values: peakAt(1), calls: peakAt(2) };
  }
}
