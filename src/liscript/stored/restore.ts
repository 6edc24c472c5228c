import { type Edition, FIRST_EDITION, isEdition } from "../editions.ts";
import { Environment, type EnvironmentOptions } from "../environment.ts";
import { Analyser, isFormName } from "../forms/analyser.ts";
import { Code } from "../machine/code.ts";
import { saveCall, saveFrame } from "../machine/cpu.ts";
import { Compound, hold } from "../machine/node.ts";
import { Closure, define, type Scope } from "../machine/scope.ts";
import { Constant } from "../nodes/leaves.ts";
import type { Thread } from "../threads/thread.ts";
import { orderOf } from "../values/equal.ts";
import { expectList } from "../values/expect.ts";
import { Fault } from "../values/fault.ts";
import { form } from "../values/forms.ts";
import { double, integer } from "../values/numbers.ts";
import { type MacroUse, Place, type Source } from "../values/place.ts";
import {
  Branch,
  Dict,
  type HostClass,
  HostObject,
  Macro,
  Pair,
  Text,
  type Tree,
  type Value,
  Vector,
} from "../values/values.ts";
import {
  type Cell,
  FORMAT,
  type RowKind,
  type Stored,
  type StoredEntry,
  type StoredThread,
  VERSION,
} from "./format.ts";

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
function buildersFor(environment: Environment): Record<RowKind, (...parts: never[]) => unknown> {
  const { library, functions, classes } = environment;
  return {
    pair: (car: Value, cdr: Value, place: Place | null) =>
      new Pair(car, expectList(cdr), place ?? 0),
    text: (text: string) => new Text(text),
    integer: (sign: number, digits: string) => integer(BigInt(sign) * BigInt(`0x${digits}`)),
    double: (text: string) => double(Number(text)),
    form: (name: string) => form(required(isFormName(name) ? name : undefined, `the form ${name}`)),
    library: (name: string) => required(library.getAny(name), `the library's ${name}`),
    host: (name: string) => required(functions.get(name), `the host function ${name}`),
    func: (code: Code, scope: Scope) => new Closure(code, scope),
    macro: (name: string, params: Value, body: Value) =>
      new Macro(name, expectList(params), expectList(body)),
    vector: (tree: Tree) => new Vector(tree),
    dict: (tree: Tree) => new Dict(tree),
    branch: (key: Value, value: Value, left: Tree, right: Tree) =>
      new Branch({ order: orderOf(key), key, value }, left, right),
    class: (name: string) => required(classes.get(name), `the class ${name}`),
    object: (type: HostClass) => new HostObject(type),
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

class Restorer {
  readonly #environment: Environment;
  readonly #built: unknown[] = [];
  /** Frames of a recursion share their node, as they did before they were stored. */
  readonly #nodes = new Map<Code, Map<string, Compound>>();

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  #at<Thing = Value>(cell: Cell): Thing {
    return (Array.isArray(cell) ? required(this.#built[cell[0]], `row ${cell[0]}`) : cell) as Thing;
  }

  restoreData({ rows, contents, globals }: Stored): void {
    const builders = new Map(Object.entries(buildersFor(this.#environment)));
    for (const [kind, ...cells] of rows) {
      const build = required(builders.get(kind), `rows of the kind ${kind}`);
      this.#built.push(build(...cells.map((cell) => this.#at<never>(cell))));
    }
    for (const [first = null, ...cells] of contents) {
      this.#fill(
        this.#at<Scope | HostObject>(first),
        cells.map((cell) => this.#at(cell)),
      );
    }
    const topScope = this.#environment.topScopeOf(this.#environment.edition);
    for (const [name, cell] of globals) define(topScope, name, this.#at(cell), true);
  }

  #fill(container: Scope | HostObject, values: Value[]): void {
    if (container instanceof HostObject) for (const value of values) container.fields.push(value);
    else
      for (let index = 0; index < values.length; index += 2)
        define(container, values[index] as string, values[index + 1] as Value, true);
  }

  restoreThread(thread: Thread, { fuelUsed, output, stack }: StoredThread): void {
    const topScope = this.#environment.topScopeOf(thread.edition);
    for (const entry of stack) this.#restoreEntry(entry, topScope);
    thread.stack.takeSaved();
    thread.origin = thread.stack.innermostPlace;
    // Analysis repeats warnings that were given when the code first ran.
    thread.outbox.take();
    for (const [kind, text] of output) thread.outbox.write(kind, text);
    thread.fuelUsed = fuelUsed;
    thread.status = { kind: "reading" };
  }

  #restoreEntry(entry: StoredEntry, topScope: Scope): void {
    const place = this.#at<Place | null>(entry[2]) ?? undefined;
    if (entry[0] === "call") {
      saveCall(
        new Constant(
          {
            context: topScope[0].node.context,
            expression: new Pair(entry[1], null),
            place,
            isTail: false,
          },
          null,
        ),
      );
      return;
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
    saveFrame(step, node, scope, hold(held.map((cell) => this.#at(cell))));
  }
}

export interface Restored {
  readonly environment: Environment;
  /** In the order in which they were saved. */
  readonly threads: Thread[];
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
  const stored = checkedStored(data);
  const environment = new Environment({ ...options, edition: storedEdition(stored.edition) });
  const restorer = new Restorer(environment);
  try {
    environment.within(undefined, () => restorer.restoreData(stored));
    environment.randomState = stored.randomState;
    const threads = stored.threads.map((each) => {
      const thread = environment.newThread(each.shows, storedEdition(each.edition));
      environment.within(thread, () => restorer.restoreThread(thread, each));
      return thread;
    });
    environment.memory.expectCensus();
    return { environment, threads };
  } catch (cause) {
    throw cause instanceof StoredFormError
      ? cause
      : new StoredFormError("The stored environment is damaged.", { cause });
  }
}
