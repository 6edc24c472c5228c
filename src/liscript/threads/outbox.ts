// What a thread has written and its host has not yet taken. It counts as the thread's memory.

import { LIMITS } from "../limits.ts";
import { Fault } from "../values/fault.ts";
import { allocate, BYTES, endSlice, meter, requestPause } from "../values/meter.ts";
import type { Position } from "../values/place.ts";

export interface Warning {
  readonly message: string;
  readonly position: Position | undefined;
}

export type Written =
  | { readonly kind: "print" | "prompt"; readonly text: string }
  | { readonly kind: "warning"; readonly warning: Warning };

const MOST_WARNINGS = 20;

export class Outbox {
  /** A slice ends early once it holds more bytes than this, so that the host can pass them on. */
  capacity = Infinity;
  readonly #items: Written[] = [];
  #characters = 0;
  #writes = 0;
  #promptWrites = 0;
  #warnings = 0;
  #warningsTaken = 0;
  #pausesToWarn = 0;

  get items(): readonly Written[] {
    return this.#items;
  }

  /** It is as a new one. */
  get isUnused(): boolean {
    return this.#items.length + this.#warnings + this.#pausesToWarn === 0;
  }

  get bytes(): number {
    return this.#writes * BYTES.object + this.#characters * BYTES.character;
  }

  get isFull(): boolean {
    return this.bytes > this.capacity;
  }

  write(kind: "print" | "prompt", text: string): void {
    if (text === "") return;
    if (this.#characters + text.length > LIMITS.stringLength) {
      throw new Fault(
        `too much output: the limit is ${LIMITS.stringLength} characters at a time`,
        "memory",
      );
    }
    allocate(BYTES.object);
    this.#characters += text.length;
    this.#writes++;
    if (kind === "prompt") this.#promptWrites++;
    if (this.isFull) requestPause();
    const last = this.#items.at(-1);
    if (last?.kind === kind) this.#items[this.#items.length - 1] = { kind, text: last.text + text };
    else this.#items.push({ kind, text });
  }

  mayPauseToWarn(): boolean {
    return ++this.#pausesToWarn <= MOST_WARNINGS;
  }

  warn(describe: () => Warning): void {
    if (++this.#warnings > MOST_WARNINGS) return;
    // Whether a warning is given depends on what has run before, so it must cost no fuel.
    const { fuel, bankedFuel, effort } = meter;
    this.#items.push({ kind: "warning", warning: describe() });
    Object.assign(meter, { fuel, bankedFuel, effort });
    endSlice();
  }

  /** Leaves the output. */
  takeWarnings(): Warning[] {
    const warnings: Warning[] = [];
    if (this.#warnings === this.#warningsTaken) return warnings;
    this.#warningsTaken = this.#warnings;
    for (const item of this.#items.splice(0)) {
      if (item.kind === "warning") warnings.push(item.warning);
      else this.#items.push(item);
    }
    return warnings;
  }

  /** Leaves what was printed, and the warnings. */
  takePrompts(): string {
    let prompts = "";
    for (const item of this.#items.splice(0)) {
      if (item.kind === "prompt") prompts += item.text;
      else this.#items.push(item);
    }
    this.#characters -= prompts.length;
    this.#writes -= this.#promptWrites;
    this.#promptWrites = 0;
    return prompts;
  }

  take(): Written[] {
    this.#promptWrites = 0;
    this.#characters = 0;
    this.#writes = 0;
    return this.#items.splice(0);
  }
}
