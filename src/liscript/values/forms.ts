// The special forms, as values. What each does is in ../forms/.
import { listOf } from "./kinds.ts";
import { Form, Pair, type Value } from "./values.ts";

export const KEYWORDS: readonly string[] = [
  "+ - * / mod < <= > >= = /= ++ eq?",
  "def set! get symbol cons car cdr quote cond eval eval-in typeof print read",
  "lambda macro macroexpand begin trace class java compile",
].flatMap((line) => line.split(" "));

const forms = new Map<string, Form>();

/** There is one form for each name. Stored threads hold these names, so none may change its meaning. */
export function form(name: string): Form {
  let known = forms.get(name);
  if (!known) {
    known = new Form(name);
    forms.set(name, known);
  }
  return known;
}

export const QUOTE = form("quote");

const KEYWORD_SET: ReadonlySet<string> = new Set(KEYWORDS);

export function keyword(name: string): Form | undefined {
  return KEYWORD_SET.has(name) ? form(name) : undefined;
}

/** What messages call a form: an inner one goes by the name of the macro that it serves. */
export function shownName(name: string): string {
  return name.replace(/^%/, "");
}

/** The expression that applies the form of that name. */
export function use(name: string, operands: readonly Value[]): Pair {
  return new Pair(form(name), listOf(operands));
}

export function quoted(value: Value): Pair {
  return use("quote", [value]);
}
