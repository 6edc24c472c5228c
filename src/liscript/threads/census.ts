// A census counts the memory that can still be reached, as the mark phase of a garbage collector does.
// Objects carry a mark, which is much faster than a Set.

import { Code } from "../machine/code.ts";
import { Work } from "../machine/cpu.ts";
import { GLOBAL_BYTES, type Globals } from "../machine/globals.ts";
import type { Node } from "../machine/node.ts";
import { bytesOfScope, Closure, extrasOf, FIRST_SLOT, type Scope } from "../machine/scope.ts";
import { bitsIn } from "../values/large-integers.ts";
import { BYTES } from "../values/meter.ts";
import { Place, type Source } from "../values/place.ts";
import { bytesOfRecord } from "../values/records.ts";
import { BRANCH_BYTES } from "../values/tree.ts";
import {
  Branch,
  Chunk,
  Dict,
  type Func,
  HostObject,
  Macro,
  Pair,
  RecordValue,
  Shape,
  Text,
  type Tree,
  type Value,
  Vector,
  WholeDouble,
} from "../values/values.ts";
import { bytesOfChunk } from "../values/vectors.ts";
import { bytesOfHeld, type Stack } from "./stack.ts";
import type { Thread } from "./thread.ts";

type Thing = Value | Branch | Chunk | Shape | Code | Scope | Place | undefined;

const SEAM_BYTES = 32;
/** An object with a single field. */
const WRAPPER_BYTES = 32;
const BOXED_NUMBER_BYTES = 16;
/** Most symbols are this short, and shared with the source. */
const FREE_SYMBOL_LENGTH = 16;
const MOST_NODES_REMEMBERED = 1000;

/** JavaScript cannot tell two copies of these apart, so they count wherever they occur. */
function bytesOfScalar(value: number | bigint | string | boolean): number {
  if (typeof value === "number") return (value | 0) === value ? 0 : BOXED_NUMBER_BYTES;
  if (typeof value === "bigint") return BOXED_NUMBER_BYTES + bitsIn(value) / 8;
  return typeof value === "string" && value.length > FREE_SYMBOL_LENGTH
    ? value.length * BYTES.character
    : 0;
}

let lastMark = 0;

export class Census {
  #bytes = 0;
  #visits = 0;
  readonly #mark = ++lastMark;
  readonly #enough: number;
  readonly #sources = new Set<Source>();
  readonly #waiting: Thing[] = [];

  /** Counting stops at `enough` bytes. */
  constructor(enough: number) {
    this.#enough = enough;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** How many objects it has looked at, which tells how long it took. */
  get visits(): number {
    return this.#visits;
  }

  get hasStopped(): boolean {
    return this.#bytes > this.#enough;
  }

  addGlobals(globals: Globals): void {
    for (const [name, value] of globals.definitions()) {
      this.#bytes += GLOBAL_BYTES + name.length * BYTES.character;
      this.add(value);
    }
  }

  /** Gives what it adds to the count. */
  addThread({ value, origin, stack, outbox }: Thread): number {
    const before = this.#bytes;
    this.add(value);
    this.add(origin);
    this.#addStack(stack);
    this.#bytes += outbox.bytes;
    return this.#bytes - before;
  }

  #addStack(stack: Stack): void {
    this.#bytes += stack.bytes;
    // Deep recursion has the same few nodes in all its frames.
    const nodes = new Set<Node>();
    stack.forEach((entry) => {
      this.#visits++;
      if (!nodes.has(entry.node)) {
        this.#addNode(entry.node);
        if (nodes.size < MOST_NODES_REMEMBERED) nodes.add(entry.node);
      }
      if (entry.step === undefined) return;
      this.#bytes += entry.held instanceof Work ? entry.held.bytes : bytesOfHeld(entry.held);
      this.add(entry.scope);
      const values = entry.held instanceof Work ? entry.held.args : entry.held;
      if (Array.isArray(values)) for (const value of values) this.add(value);
      else this.add(values as Value | undefined);
    });
  }

  #addNode({ context, expression, place }: Node): void {
    if (!context.code.globals.isLibrary && this.#isNew(context.memory)) {
      this.#bytes += context.memory.bytes;
      this.add(context.code);
    }
    this.add(expression);
    this.add(place);
  }

  add(root: Thing): void {
    this.#meet(root);
    while (this.#waiting.length > 0) this.#visit(this.#waiting.pop());
  }

  #meet(thing: Thing): void {
    if (thing === null || thing === undefined || this.hasStopped) return;
    if (typeof thing === "object") this.#waiting.push(thing);
    else this.#bytes += bytesOfScalar(thing);
  }

  #isNew(object: { mark: number }): boolean {
    if (object.mark === this.#mark) return false;
    object.mark = this.#mark;
    return true;
  }

  #count(bytes: number, parts: Iterable<Thing> = []): void {
    this.#bytes += bytes;
    for (const part of parts) this.#meet(part);
  }

  #visit(thing: Thing): void {
    this.#visits++;
    if (thing instanceof Pair) this.#visitPair(thing);
    else if (thing instanceof Branch) this.#visitBranch(thing);
    else if (Array.isArray(thing)) this.#visitScope(thing);
    else if (thing instanceof Place) this.#visitOrigin(thing);
    else if (thing instanceof WholeDouble) this.#count(WRAPPER_BYTES + BOXED_NUMBER_BYTES);
    else if (thing instanceof Vector) this.#count(BYTES.object, [thing.root, thing.focus]);
    else if (thing instanceof Dict) this.#count(WRAPPER_BYTES, [thing.tree]);
    else if (typeof thing === "object" && thing !== null && "mark" in thing && this.#isNew(thing))
      this.#visitOther(thing);
  }

  #visitPair(pair: Pair): void {
    const { tag } = pair;
    if (tag instanceof Place) {
      if (!this.#isNew(tag)) return;
      this.#count(BYTES.place, [tag]);
    } else if (tag === this.#mark) return;
    else pair.tag = this.#mark;
    this.#bytes += BYTES.pair;
    this.#meet(pair.cdr);
    this.#meet(pair.car);
  }

  /** A tree is balanced, so recursion over it is shallow. */
  #visitBranch(root: Branch): void {
    for (let at: Tree = root; at !== null && at.mark !== this.#mark; at = at.right) {
      at.mark = this.#mark;
      this.#bytes += BRANCH_BYTES;
      this.#visits++;
      this.#meet(at.order);
      this.#meet(at.key);
      this.#meet(at.value);
      if (at.left !== null && !this.hasStopped) this.#visitBranch(at.left);
    }
  }

  /** The place itself is counted with its pair. */
  #visitOrigin({ source, via }: Place): void {
    if (!this.#sources.has(source))
      this.#bytes += BYTES.object + source.text.length * BYTES.character;
    this.#sources.add(source);
    this.#meet(via?.place);
  }

  #visitScope(scope: Scope): void {
    const [code, parent, mark] = scope;
    const extras = extrasOf(scope);
    if (parent === null || mark === this.#mark || (extras && !this.#isNew(extras))) return;
    if (!extras) scope[2] = this.#mark;
    this.#count(bytesOfScope(scope), [code, parent]);
    for (let slot = FIRST_SLOT; slot < scope.length; slot++) this.#meet(scope[slot] as Thing);
    for (const [name, value] of extras ?? []) {
      this.#count(GLOBAL_BYTES + name.length * BYTES.character, [value]);
    }
  }

  #visitOther(thing: Text | Func | Macro | Chunk | RecordValue | Shape | HostObject | Code): void {
    if (thing instanceof Text)
      this.#count(BYTES.object + thing.value.length * BYTES.character + thing.seams * SEAM_BYTES);
    else if (thing instanceof Closure) this.#count(BYTES.object, [thing.code, thing.scope]);
    else if (thing instanceof Macro) this.#count(BYTES.object, [thing.params, thing.body]);
    else if (thing instanceof Chunk) this.#count(bytesOfChunk(thing), thing.items);
    else if (thing instanceof RecordValue)
      this.#count(bytesOfRecord(thing.values.length), [thing.shape, ...thing.values]);
    else if (thing instanceof Shape) this.#count(bytesOfRecord(thing.names.length), thing.names);
    else if (thing instanceof HostObject)
      this.#count(
        2 * BYTES.object + thing.fields.length * BYTES.word + thing.outsideBytes,
        thing.fields,
      );
    else if (thing instanceof Code && !thing.globals.isLibrary)
      this.#count(thing.bytes, [thing.params, thing.body, thing.place, thing.parent]);
  }
}
