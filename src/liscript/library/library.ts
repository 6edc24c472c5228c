// The standard library. It has globals of its own, so redefining a name breaks nothing in it.
// All environments share it, and each definition is read when it is first used.
import { analyserFor } from "../forms/analyser.ts";
import { topLevelScope } from "../machine/code.ts";
import { Globals } from "../machine/globals.ts";
import type { Compiler } from "../machine/hot-spot.ts";
import { Closure, type Scope } from "../machine/scope.ts";
import { read } from "../syntax/reader.ts";
import { form } from "../values/forms.ts";
import { listOf, normalizedBody } from "../values/kinds.ts";
import { Form, type List, Macro, Pair, Primitive, type Value } from "../values/values.ts";
import { type Definition, nameOf } from "./entry.ts";
import { SECTIONS } from "./sections.ts";

const PUBLIC: ReadonlyMap<string, Definition> = new Map(
  SECTIONS.flatMap(({ entries }) => entries.map((entry) => [nameOf(entry), entry])),
);
const HELPERS: ReadonlyMap<string, Definition> = new Map(
  SECTIONS.flatMap(({ helpers = {} }) => Object.entries(helpers)),
);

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
    this.#globals = new Globals(
      { get: (name) => this.#make(name), names: () => [] },
      { analyserFor, compiler, isLibrary: true },
    );
    this.topScope = topLevelScope(this.#globals);
  }

  /** What programs can see. */
  get(name: string): Value | undefined {
    return PUBLIC.has(name) ? this.getAny(name) : undefined;
  }

  getAny(name: string): Value | undefined {
    return this.#globals.find(name)?.value;
  }

  names(): Iterable<string> {
    return PUBLIC.keys();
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
      !("seesCode" in (PUBLIC.get(callee.name) as Definition))
    );
  }

  #function(name: string, params: List, body: List): Closure {
    return new Closure(
      this.topScope[0].nested({ name, params, body, place: undefined }),
      this.topScope,
    );
  }

  #make(name: string): Value | undefined {
    const definition = PUBLIC.get(name) ?? HELPERS.get(name);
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
