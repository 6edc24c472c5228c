// The standard library. It has globals of its own, so redefining a name breaks nothing in it.
// All environments share it, and each definition is read when it is first used.
import { EDITIONS, type Edition, existsIn, FIRST_EDITION } from "../editions.ts";
import { analyserFor } from "../forms/analyser.ts";
import { topLevelScope } from "../machine/code.ts";
import { type Builtins, Globals } from "../machine/globals.ts";
import type { Compiler } from "../machine/hot-spot.ts";
import { Closure, type Scope } from "../machine/scope.ts";
import { read } from "../syntax/reader.ts";
import { form } from "../values/forms.ts";
import { listOf, normalizedBody } from "../values/kinds.ts";
import { Form, type List, Macro, Pair, Primitive, type Value } from "../values/values.ts";
import { type Definition, type Entry, nameOf } from "./entry.ts";
import { SECTIONS } from "./sections.ts";

const PUBLIC: ReadonlyMap<string, Entry> = new Map(
  SECTIONS.flatMap(({ entries }) => entries.map((entry) => [nameOf(entry), entry])),
);

/** The definitions that are not an entry's first: helpers, and the revisions of later editions. */
const INNER = new Map<string, Definition>(
  SECTIONS.flatMap(({ helpers = {} }) => Object.entries(helpers)),
);
for (const [name, { revised }] of PUBLIC) {
  if (!revised) continue;
  for (const [edition, definition] of Object.entries(revised))
    INNER.set(`${name}:${edition}`, definition);
}

function definitionOf(name: string): Definition | undefined {
  return PUBLIC.get(name) ?? INNER.get(name);
}

/** The keywords that treat an operand as a function would, apart from when they evaluate it. */
const VALUE_FORMS = new Set(
  "+ - * / mod < <= > >= = /= ++ eq? symbol cons car cdr cond typeof print read begin class java".split(
    " ",
  ),
);
const MOST_STAND_IN_ARGUMENTS = 4;

export class Library {
  readonly topScope: Scope;
  readonly #globals: Globals;
  readonly #names = new Map<Value, string>();
  readonly #standIns = new Map<Value, Closure[]>();

  constructor(compiler: Compiler | undefined) {
    // The library's own code sees every definition, under the name by which it is stored.
    const builtins: Builtins = {
      get: (name) => this.#make(name),
      names: () => [],
      differsByEdition: () => false,
      describeNewer: () => undefined,
    };
    this.#globals = new Globals(builtins, { analyserFor, compiler, isLibrary: true });
    this.topScope = topLevelScope(this.#globals, FIRST_EDITION);
  }

  /** What a program of that edition means by the name. */
  get(name: string, edition: Edition): Value | undefined {
    const entry = PUBLIC.get(name);
    if (!entry || !existsIn(edition, entry)) return undefined;
    const revision = EDITIONS.findLast((earlier) => earlier <= edition && entry.revised?.[earlier]);
    return this.getAny(revision ? `${name}:${revision}` : name);
  }

  entryFor(name: string): Entry | undefined {
    return PUBLIC.get(name);
  }

  getAny(name: string): Value | undefined {
    return this.#globals.find(name, FIRST_EDITION)?.value;
  }

  names(edition: Edition): string[] {
    return [...PUBLIC].flatMap(([name, entry]) => (existsIn(edition, entry) ? name : []));
  }

  /** For the library's functions and macros. */
  nameOf(value: Value): string | undefined {
    return this.#names.get(value);
  }

  standIn(callee: Value, arity: number): Closure | undefined {
    if (arity > MOST_STAND_IN_ARGUMENTS) return undefined;
    if (!this.#standIns.has(callee)) {
      if (!this.#takesValues(callee)) return undefined;
      this.#standIns.set(callee, []);
    }
    const byArity = this.#standIns.get(callee) as Closure[];
    if (!byArity[arity]) {
      const params = listOf(Array.from({ length: arity }, (_, index) => `operand-${index + 1}`));
      byArity[arity] = this.#function("", params, new Pair(callee, params));
    }
    return byArity[arity];
  }

  #takesValues(callee: Value): boolean {
    if (callee instanceof Form) return VALUE_FORMS.has(callee.name);
    return (
      callee instanceof Macro &&
      callee.isLibrary &&
      !("seesCode" in (definitionOf(this.#names.get(callee) ?? callee.name) as Definition))
    );
  }

  #function(name: string, params: List, body: List): Closure {
    return new Closure(
      this.topScope[0].nested({ name, params, body, place: undefined }),
      this.topScope,
    );
  }

  #make(name: string): Value | undefined {
    const definition = definitionOf(name);
    if (!definition || "value" in definition) return definition?.value;
    // Messages call a helper such as `sin:work` by the name of the macro that it serves.
    const shownName = name.replace(/:.*/, "");
    const value =
      "primitive" in definition
        ? new Primitive(shownName, definition.primitive)
        : this.#fromText(shownName, definition);
    this.#names.set(value, name);
    return value;
  }

  #fromText(name: string, definition: { lambda: string } | { macro: string }): Closure | Macro {
    const resolve = (symbol: string): Value => {
      if (symbol.startsWith("%")) return form(symbol);
      return symbol.startsWith("@") ? (this.getAny(symbol.slice(1)) as Value) : symbol;
    };
    const { car, cdr } = read("lambda" in definition ? definition.lambda : definition.macro, {
      resolve,
    }) as Pair;
    const [params, body] = [car as List, normalizedBody(cdr)];
    return "lambda" in definition
      ? this.#function(name, params, body)
      : new Macro(name, params, body, true);
  }
}

const libraries = new Map<Compiler | undefined, Library>();

export function libraryFor(compiler: Compiler | undefined): Library {
  if (!libraries.has(compiler)) libraries.set(compiler, new Library(compiler));
  return libraries.get(compiler) as Library;
}
