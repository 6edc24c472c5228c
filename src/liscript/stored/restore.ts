import { type Edition, FIRST_EDITION, isEdition } from "../editions.ts";
import { Environment, type EnvironmentOptions } from "../environment.ts";
import { Analyser, isFormName } from "../forms/analyser.ts";
import { Code } from "../machine/code.ts";
import { saveCall, saveFrame } from "../machine/cpu.ts";
import { Compound, hold } from "../machine/node.ts";
import { Closure, define, type Scope } from "../machine/scope.ts";
import { Constant } from "../nodes/leaves.ts";
import type { Thread } from "../threads/thread.ts";
import { expectList } from "../values/expect.ts";
import { Fault } from "../values/fault.ts";
import { form } from "../values/forms.ts";
import { finish } from "../values/jobs.ts";
import { meter } from "../values/meter.ts";
import { double, integer } from "../values/numbers.ts";
import { type MacroUse, Place, type Source } from "../values/place.ts";
import {
  Chunk,
  type HostClass,
  HostObject,
  type Job,
  Macro,
  Pair,
  placedPair,
  RecordValue,
  Shape,
  Text,
  type Tree,
  type Value,
  Vector,
} from "../values/values.ts";
import { Baseline, type Container } from "./baseline.ts";
import {
  type Cell,
  FORMAT,
  type Row,
  type RowKind,
  type Stored,
  type StoredEntry,
  type StoredThread,
  VERSION,
} from "./format.ts";
import { Pace } from "./pace.ts";
import { TreeBuilder } from "./trees.ts";
import { VectorBuilder } from "./vectors.ts";

export class StoredFormError extends Error {
  override name = "StoredFormError";
}

function required<Found>(found: Found | undefined, what: string): Found {
  if (found === undefined)
    throw new StoredFormError(`The stored environment needs ${what}, which is not here.`);
  return found;
}

function storedEdition(number: number = FIRST_EDITION): Edition {
  return required(isEdition(number) ? number : undefined, `edition ${number}`);
}

/** Each takes the rest of a row, with the rows that it refers to already built. */
function buildersFor(
  environment: Environment,
  pace: Pace,
): Record<RowKind, (...parts: never[]) => unknown> {
  const { library, functions, classes } = environment;
  const [trees, vectors] = [new TreeBuilder(pace), new VectorBuilder(pace)];
  return {
    pair: (car: Value, cdr: Value, place: Place | null) =>
      placedPair(car, expectList(cdr), place ?? undefined),
    name: (name: string) => name,
    text: (text: string) => new Text(text),
    integer: (sign: number, digits: string) => integer(BigInt(sign) * BigInt(`0x${digits}`)),
    double: (text: string) => double(Number(text)),
    form: (name: string) => form(required(isFormName(name) ? name : undefined, `the form ${name}`)),
    library: (name: string) => required(library.getAny(name), `the library's ${name}`),
    host: (name: string) => required(functions.get(name), `the host function ${name}`),
    func: (code: Code, scope: Scope) => new Closure(code, scope),
    macro: (name: string, params: Value, body: Value) =>
      new Macro(name, expectList(params), expectList(body)),
    trie: (size: number, root: Chunk, focus: Chunk, focusStart: number) =>
      new Vector(size, root, focus, focusStart),
    chunk: (...items: (Value | Chunk)[]) => new Chunk(items),
    vector: (tree: Tree) => vectors.fromTree(tree),
    dict: (tree: Tree) => trees.dict(tree),
    branch: (key: Value, value: Value, left: Tree, right: Tree) =>
      trees.branch(key, value, left, right),
    record(shape: Shape, ...values: Value[]) {
      if (values.length !== shape.names.length) throw new Fault("a record does not fit its shape");
      return new RecordValue(shape, values);
    },
    shape: (...names: string[]) => new Shape(names),
    class: (name: string) => required(classes.get(name), `the class ${name}`),
    object: (type: HostClass, ...fields: Value[]) => new HostObject(type, fields),
    top: (isLibrary: boolean, edition?: number) =>
      isLibrary ? library.topScope : environment.topScopeOf(storedEdition(edition)),
    scope: (code: Code, parent: Scope) => code.newScope(parent),
    code: (
      name: string,
      params: Value,
      body: Value,
      place: Place | null,
      parent: Code | Scope,
      isBlock: boolean,
    ) =>
      (parent instanceof Code ? parent : parent[0]).nested({
        name,
        params: expectList(params),
        body: expectList(body),
        place: place ?? undefined,
        // A stored block is only resumed, never begun, and its frames say which are in tail position.
        block: isBlock ? { isTail: false } : undefined,
      }),
    source: (name: string, text: string): Source => ({ name, text }),
    place: (source: Source, start: number, element: number, via: MacroUse | null) =>
      new Place(source, start, element, via ?? undefined),
    use: (macro: string, place: Place, depth: number): MacroUse => ({ macro, place, depth }),
  };
}

const ATOM_KINDS: ReadonlySet<RowKind | undefined> = new Set(["text", "integer", "double"]);

class Restorer {
  readonly containers: Container[] = [];
  readonly #environment: Environment;
  readonly #stored: Stored;
  readonly #pace = new Pace();
  readonly #builders: ReadonlyMap<string, (...parts: never[]) => unknown>;
  readonly #built: unknown[];
  /** By row, the cells that go into it. */
  readonly #contents = new Map<number, readonly Cell[]>();
  /** Frames of a recursion share their node, as they did before they were stored. */
  readonly #nodes = new Map<Code, Map<string, Compound>>();

  constructor(environment: Environment, stored: Stored) {
    this.#environment = environment;
    this.#stored = stored;
    this.#builders = new Map(Object.entries(buildersFor(environment, this.#pace)));
    this.#built = new Array(stored.rows.length);
  }

  #at<Thing = Value>(cell: Cell): Thing {
    this.#pace.addCells(1);
    return (Array.isArray(cell) ? required(this.#built[cell[0]], `row ${cell[0]}`) : cell) as Thing;
  }

  #within<Result>(thread: Thread | undefined, action: () => Result): Result {
    return this.#environment.within(thread, () => {
      meter.isRestoring = true;
      return action();
    });
  }

  /** Calls `restore` for each item, with the environment's registers set only between two yields. */
  *#each<Item>(items: Iterable<Item>, restore: (item: Item) => void, thread?: Thread): Job<void> {
    const iterator = items[Symbol.iterator]();
    const stride = (): boolean => {
      for (let next = iterator.next(); !next.done; next = iterator.next()) {
        restore(next.value);
        if (this.#pace.isDue()) return true;
      }
      return false;
    };
    while (this.#within(thread, stride)) yield;
  }

  *restoreData(): Job<void> {
    const { rows, contents, globals } = this.#stored;
    yield* this.#each(contents, ([container, ...cells]) => {
      this.#pace.addCells(cells.length);
      this.#contents.set((container as readonly [number])[0], cells);
    });
    // In version 1, the rows of an object's fields may come after a dict that has the object as a key.
    yield* this.#each(rows.keys(), (row) => {
      if (ATOM_KINDS.has(rows[row]?.[0])) this.#build(row);
    });
    yield* this.#each(rows.keys(), (row) => this.#build(row));
    yield* this.#each(this.#contents.keys(), (row) => this.#fill(row));
    const topScope = this.#environment.topScopeOf(this.#environment.edition);
    yield* this.#each(globals, ([name, cell]) => define(topScope, name, this.#at(cell), true));
  }

  #build(row: number): void {
    if (this.#built[row] !== undefined) return;
    const [kind, ...cells] = this.#stored.rows[row] as Row;
    const build = required(this.#builders.get(kind), `rows of the kind ${kind}`);
    const built = build(...cells.map((cell) => this.#at<never>(cell)));
    this.#built[row] = built;
    if (built instanceof Code) this.#pace.addCells(built.cells);
    if (built instanceof HostObject && built.type.isValue) this.#fill(row);
  }

  #fill(row: number): void {
    const container = this.#at<Container>([row]);
    const values = (this.#contents.get(row) ?? []).map((cell) => this.#at(cell));
    this.#contents.delete(row);
    if (!(container instanceof HostObject && container.type.isValue))
      this.containers.push(container);
    if (container instanceof HostObject) for (const value of values) container.fields.push(value);
    else
      for (let index = 0; index < values.length; index += 2)
        define(container, values[index] as string, values[index + 1] as Value, true);
  }

  *restoreThread({ shows, edition, fuelUsed, output, stack }: StoredThread): Job<Thread> {
    const thread = this.#environment.newThread(shows, storedEdition(edition));
    const topScope = this.#environment.topScopeOf(thread.edition);
    const frames: (() => void)[] = [];
    const prepare = (entry: StoredEntry): void => {
      frames.push(this.#prepareEntry(entry, topScope));
    };
    yield* this.#each(stack, prepare, thread);
    this.#within(thread, () => {
      for (const saveEntry of frames) saveEntry();
      thread.stack.takeSaved();
      thread.origin = thread.stack.innermostPlace;
      // Analysis repeats warnings that were given when the code first ran.
      thread.outbox.take();
      for (const [kind, text] of output) thread.outbox.write(kind, text);
    });
    thread.fuelUsed = fuelUsed;
    thread.status = { kind: "reading" };
    return thread;
  }

  /** Gives what puts the entry in `cpu.saved`, which must be done for all of a thread's at once. */
  #prepareEntry(entry: StoredEntry, topScope: Scope): () => void {
    const place = this.#at<Place | null>(entry[2]) ?? undefined;
    if (entry[0] === "call") {
      const expression = new Pair(this.#at(entry[1]), null);
      const site = { context: topScope[0].node.context, expression, place, isTail: false };
      const call = new Constant(site, null);
      return () => saveCall(call);
    }
    const [, expression, , isTail, step, scopeCell, ...held] = entry;
    const scope = this.#at<Scope | null>(scopeCell);
    const [code] = scope ?? topScope;
    const known = this.#nodes.get(code) ?? new Map<string, Compound>();
    const key = JSON.stringify(entry.slice(1, 4));
    const node = known.get(key) ?? new Analyser(code).analyse(this.#at(expression), place, isTail);
    if (!(node instanceof Compound && step >= 0 && step < node.steps))
      throw new Fault("a frame has no such step");
    this.#nodes.set(code, known.set(key, node));
    this.#pace.addCells(node.steps);
    const values = hold(held.map((cell) => this.#at(cell)));
    return () => saveFrame(step, node, scope, values);
  }
}

export interface Restored {
  readonly environment: Environment;
  /** In the order in which they were saved. */
  readonly threads: Thread[];
  readonly baseline: Baseline;
}

function checkedStored(data: unknown): Stored {
  const { format, version = 0 } = (data ?? {}) as Partial<Stored>;
  if (format !== FORMAT || !Number.isInteger(version) || version < 1)
    throw new StoredFormError("This is not a stored Liscript environment.");
  if (version > VERSION)
    throw new StoredFormError(
      `The stored environment has version ${version}, and this Playfold reads versions up to ${VERSION}.`,
    );
  return data as Stored;
}

/**
 * The host must supply the same functions and classes as when it was saved. The environment keeps
 * its edition, whatever the options say. Throws a StoredFormError.
 */
export function restore(data: unknown, options: EnvironmentOptions): Restored {
  return finish(restoreInSlices(data, options));
}

export function* restoreInSlices(data: unknown, options: EnvironmentOptions): Job<Restored> {
  const stored = checkedStored(data);
  const environment = new Environment({ ...options, edition: storedEdition(stored.edition) });
  try {
    const restorer = new Restorer(environment, stored);
    yield* restorer.restoreData();
    environment.randomState = stored.randomState;
    const threads: Thread[] = [];
    for (const thread of stored.threads) threads.push(yield* restorer.restoreThread(thread));
    environment.memory.expectCensus();
    const baseline = new Baseline(environment, threads, restorer.containers);
    return { environment, threads, baseline };
  } catch (cause) {
    throw cause instanceof StoredFormError
      ? cause
      : new StoredFormError("The stored environment is damaged.", { cause });
  }
}
