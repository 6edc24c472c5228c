// The special forms, as values. What each does is in ../forms/.
import type { Edition } from "../editions.ts";
import { KEYWORD_EDITIONS } from "./keywords.ts";
import { listOf } from "./kinds.ts";
import { Form, Pair, type Value } from "./values.ts";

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

export function isKeyword(name: string, edition: Edition): boolean {
  return (KEYWORD_EDITIONS.get(name) ?? Infinity) <= edition;
}

export function keywordsIn(edition: Edition): string[] {
  return [...KEYWORD_EDITIONS.keys()].filter((name) => isKeyword(name, edition));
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
