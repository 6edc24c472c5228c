import type { Environment } from "../environment.ts";
import { Code } from "../machine/code.ts";
import { heldValues, type Node } from "../machine/node.ts";
import { type Closure, type Scope, variablesOf } from "../machine/scope.ts";
import type { Thread } from "../threads/thread.ts";
import { toNumber, writeDouble } from "../values/numbers.ts";
import { type MacroUse, Place, type Source } from "../values/place.ts";
import {
  Branch,
  Dict,
  Form,
  Func,
  HostClass,
  HostObject,
  Macro,
  Pair,
  Primitive,
  placeOf,
  Text,
  type Value,
  Vector,
  WholeDouble,
} from "../values/values.ts";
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

type Thing = Value | Branch | Code | Scope | Place | Source | MacroUse | undefined;

function isPlain(thing: Thing): thing is string | number | boolean | null | undefined {
  return (
    thing === null ||
    (typeof thing !== "object" && typeof thing !== "bigint" && !Number.isNaN(thing))
  );
}

/** Whether two equal doubles are one object depends on how the code was run, and must not show. */
function identityOf(thing: Thing): unknown {
  return thing instanceof WholeDouble ? writeDouble(thing.value) : thing;
}

class Table {
  readonly rows: Row[] = [];
  readonly #numbers = new Map<unknown, number>();
  readonly #containers: (Scope | HostObject)[] = [];
  readonly #environment: Environment;

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  /** Lists may be millions long, so this keeps its own stack. */
  cell(root: Thing): Cell {
    const waiting = [root];
    while (waiting.length > 0) {
      const thing = waiting.pop();
      if (this.#isKnown(thing)) continue;
      const [kind, ...parts] = this.#describe(thing);
      const unknown = parts.filter((part) => !this.#isKnown(part));
      if (unknown.length > 0) waiting.push(thing, ...unknown);
      else {
        this.#numbers.set(identityOf(thing), this.rows.length);
        this.rows.push([kind, ...parts.map((part) => this.#knownCell(part))]);
        if (kind === "scope" || kind === "object")
          this.#containers.push(thing as Scope | HostObject);
      }
    }
    return this.#knownCell(root);
  }

  /** Call it last. It may add rows. */
  contents(): Cell[][] {
    const contents: Cell[][] = [];
    for (const container of this.#containers) {
      const inside =
        container instanceof HostObject ? container.fields : variablesOf(container).flat();
      contents.push([container, ...inside].map((thing) => this.cell(thing)));
    }
    return contents;
  }

  #isKnown(thing: Thing): boolean {
    return isPlain(thing) || this.#numbers.has(identityOf(thing));
  }

  #knownCell(thing: Thing): Cell {
    return isPlain(thing) ? (thing ?? null) : [this.#numbers.get(identityOf(thing)) as number];
  }

  #describe(thing: Thing): [RowKind, ...Thing[]] {
    if (thing instanceof Pair) return ["pair", thing.car, thing.cdr, placeOf(thing)];
    if (thing instanceof Place)
      return ["place", thing.source, thing.start, thing.element, thing.via];
    if (thing instanceof Text) return ["text", thing.value];
    if (thing instanceof Form) return ["form", thing.name];
    if (typeof thing === "bigint")
      return ["integer", thing < 0 ? -1 : 1, thing.toString(16).replace("-", "")];
    if (typeof thing === "number" || thing instanceof WholeDouble)
      return ["double", writeDouble(toNumber(thing))];
    if (Array.isArray(thing))
      return thing[1] === null
        ? ["top", thing[0].globals.isLibrary, thing[0].edition]
        : ["scope", thing[0], thing[1]];
    if (thing instanceof Code) return this.#describeCode(thing);
    if (thing instanceof Func || thing instanceof Macro || thing instanceof Primitive)
      return this.#describeCallable(thing);
    if (thing instanceof Vector) return ["vector", thing.tree];
    if (thing instanceof Dict) return ["dict", thing.tree];
    if (thing instanceof Branch) return ["branch", thing.key, thing.value, thing.left, thing.right];
    if (thing instanceof HostClass) return ["class", thing.name];
    if (thing instanceof HostObject) return ["object", thing.type];
    const origin = thing as Source | MacroUse;
    return "macro" in origin
      ? ["use", origin.macro, origin.place, origin.depth]
      : ["source", origin.name, origin.text];
  }

  #describeCode(code: Code): [RowKind, ...Thing[]] {
    const { name, params, body, place, parent, globals, edition, owner } = code;
    const environment = this.#environment;
    const top = globals.isLibrary ? environment.library.topScope : environment.topScopeOf(edition);
    return ["code", name, params, body, place, parent === top[0] ? top : parent, owner !== code];
  }

  #describeCallable(callable: Func | Macro | Primitive): [RowKind, ...Thing[]] {
    const name = this.#environment.library.nameOf(callable);
    if (name !== undefined) return ["library", name];
    if (callable instanceof Primitive) return ["host", callable.name];
    if (callable instanceof Macro) return ["macro", callable.name, callable.params, callable.body];
    const { code, scope } = callable as Closure;
    return ["func", code, scope];
  }
}

function storedThread(
  { status, shows, edition, fuelUsed, outbox, stack }: Thread,
  table: Table,
  environment: Environment,
): StoredThread {
  if (status.kind !== "reading")
    throw new Error("Only an evaluation that is waiting for input can be saved.");
  // A frame that needs no scope is restored in the thread's edition, unless it is given one of another.
  const scopeForEdition = ({ context: { code } }: Node): Scope | null =>
    code.globals.isLibrary || code.edition === edition
      ? null
      : environment.topScopeOf(code.edition);
  const entries: StoredEntry[] = [];
  stack.forEach((entry) => {
    const { expression, place, isTail, label } = entry.node;
    if (entry.step === undefined) entries.push(["call", label, table.cell(place)]);
    else {
      const held = heldValues(entry.held).map((value) => table.cell(value));
      entries.push([
        "frame",
        table.cell(expression),
        table.cell(place),
        isTail,
        entry.step,
        table.cell(entry.scope ?? scopeForEdition(entry.node)),
        ...held,
      ]);
    }
  });
  const output = outbox.items.flatMap((item) =>
    item.kind === "warning" ? [] : [[item.kind, item.text] as const],
  );
  return { shows, edition, fuelUsed, output, stack: entries };
}

/** The globals, and those of its threads, which must all be waiting in `read`. */
export function save(environment: Environment, threads: readonly Thread[]): Stored {
  const table = new Table(environment);
  return {
    format: FORMAT,
    version: VERSION,
    edition: environment.edition,
    randomState: environment.randomState,
    globals: [...environment.globals.definitions()].map(([name, value]) => [
      name,
      table.cell(value),
    ]),
    threads: threads.map((thread) => storedThread(thread, table, environment)),
    contents: table.contents(),
    rows: table.rows,
  };
}
