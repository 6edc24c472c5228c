// The frames of a paused thread.

import { type Held, saveCall, takeSavedEntries } from "../machine/cpu.ts";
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

function frameAt(entries: readonly unknown[], index: number): SavedFrame {
  return {
    step: entries[index] as number,
    node: entries[index + 1] as Node,
    scope: entries[index + 2] as Scope | null,
    held: entries[index + 3] as Held,
  };
}

function entryAt(entries: readonly unknown[], index: number): SavedFrame | SavedCall {
  const first = entries[index];
  return typeof first === "number" ? frameAt(entries, index) : { node: first as Node };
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
    while (this.#isCallOnTop()) saveCall(this.#popCall());
    const entries = takeSavedEntries();
    if (entries.length === 0) return;
    this.#innermost = { entries, next: 0, outer: this.#innermost };
    let bytes = bytesOfSegment(entries);
    for (let index = 0; index < entries.length; index++) {
      if (typeof entries[index] !== "number") continue;
      const scope = entries[index + 2] as Scope | null;
      bytes += (scope ? bytesOfScope(scope) : 0) + bytesOfHeld(entries[index + 3] as Held);
      index += FRAME_LENGTH - 1;
    }
    allocate(bytes);
  }

  /** Drops the calls that are above the innermost frame. False if there is no frame. */
  hasFrame(): boolean {
    while (this.#isCallOnTop()) this.#popCall();
    return this.#innermost !== null;
  }

  /** Takes off the frame that `hasFrame` found. */
  popFrame(): SavedFrame {
    const segment = this.#innermost as Segment;
    const { entries, next } = segment;
    const frame = frameAt(entries, next);
    // What stayed here would be memory that no census counts.
    entries[next + 1] = entries[next + 2] = entries[next + 3] = undefined;
    this.#advance(segment, FRAME_LENGTH);
    return frame;
  }

  #isCallOnTop(): boolean {
    const segment = this.#innermost;
    return segment !== null && typeof segment.entries[segment.next] !== "number";
  }

  #popCall(): Node {
    const segment = this.#innermost as Segment;
    const node = segment.entries[segment.next] as Node;
    segment.entries[segment.next] = undefined;
    this.#advance(segment, 1);
    return node;
  }

  #advance(segment: Segment, length: number): void {
    segment.next += length;
    if (segment.next === segment.entries.length) this.#innermost = segment.outer;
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
