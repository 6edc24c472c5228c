// The frames of a paused thread.

import { cpu, type Held, saveCall } from "../machine/cpu.ts";
import type { Node } from "../machine/node.ts";
import { bytesOfScope, type Scope } from "../machine/scope.ts";
import { allocate, BYTES } from "../values/meter.ts";
import type { Place } from "../values/place.ts";

export interface SavedFrame {
  readonly step: number;
  readonly node: Node;
  readonly scope: Scope | null;
  readonly held: Held;
}

/** A call that will only pass its result on. It is kept for error messages. */
export interface SavedCall {
  readonly step?: undefined;
  readonly node: Node;
}

/** What one pause saved, in the layout of `cpu.saved`. A single array would have to be copied to grow. */
interface Segment {
  readonly entries: unknown[];
  next: number;
  readonly outer: Segment | null;
}

const FRAME_LENGTH = 4;

function entryAt(entries: readonly unknown[], index: number): SavedFrame | SavedCall {
  const first = entries[index];
  if (typeof first !== "number") return { node: first as Node };
  return {
    step: first,
    node: entries[index + 1] as Node,
    scope: entries[index + 2] as Scope | null,
    held: entries[index + 3] as Held,
  };
}

const lengthOf = ({ step }: SavedFrame | SavedCall): number =>
  step === undefined ? 1 : FRAME_LENGTH;

export function bytesOfHeld(held: Held): number {
  return Array.isArray(held) ? BYTES.object + Math.max(held.length * 2, 16) * BYTES.word : 0;
}

const bytesOfSegment = (entries: readonly unknown[]): number =>
  2 * BYTES.object + entries.length * BYTES.word;

export class Stack {
  #innermost: Segment | null = null;

  /** Takes what the last pause left in `cpu.saved`. */
  takeSaved(): void {
    // Calls that join those already here form one row, of which only so many are kept.
    while (this.#innermost && typeof this.#innermost.entries[this.#innermost.next] !== "number") {
      saveCall(this.#pop(this.#innermost).node);
    }
    const entries = cpu.saved.splice(0);
    cpu.callsInRow = 0;
    if (entries.length === 0) return;
    this.#innermost = { entries, next: 0, outer: this.#innermost };
    let bytes = bytesOfSegment(entries);
    for (let index = 0; index < entries.length; ) {
      const entry = entryAt(entries, index);
      if (entry.step !== undefined)
        bytes += (entry.scope ? bytesOfScope(entry.scope) : 0) + bytesOfHeld(entry.held);
      index += lengthOf(entry);
    }
    allocate(bytes);
  }

  /** Undefined when there is none left. */
  popFrame(): SavedFrame | undefined {
    while (this.#innermost) {
      const entry = this.#pop(this.#innermost);
      if (entry.step !== undefined) return entry;
    }
    return undefined;
  }

  #pop(segment: Segment): SavedFrame | SavedCall {
    const { entries } = segment;
    const entry = entryAt(entries, segment.next);
    // What stayed here would be memory that no census counts.
    for (let left = lengthOf(entry); left > 0; left--) entries[segment.next++] = undefined;
    if (segment.next === entries.length) this.#innermost = segment.outer;
    return entry;
  }

  clear(): void {
    this.#innermost = null;
  }

  /** Without what the frames refer to. */
  get bytes(): number {
    let bytes = 0;
    for (let segment = this.#innermost; segment; segment = segment.outer)
      bytes += bytesOfSegment(segment.entries);
    return bytes;
  }

  /** Where the innermost frame or call that stands in a program's text is. */
  get innermostPlace(): Place | undefined {
    for (let segment = this.#innermost; segment; segment = segment.outer) {
      for (let index = segment.next; index < segment.entries.length; ) {
        const entry = entryAt(segment.entries, index);
        if (entry.node.place) return entry.node.place;
        index += lengthOf(entry);
      }
    }
    return undefined;
  }

  /** Innermost first. */
  forEach(visit: (entry: SavedFrame | SavedCall) => void): void {
    for (let segment = this.#innermost; segment; segment = segment.outer) {
      for (let index = segment.next; index < segment.entries.length; ) {
        const entry = entryAt(segment.entries, index);
        visit(entry);
        index += lengthOf(entry);
      }
    }
  }
}
