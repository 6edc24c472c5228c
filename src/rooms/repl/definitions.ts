// Finds the text by which a name was defined.
import { type Place, type Token, tokensOf } from "../../liscript/tooling.ts";
import { Func, Macro, placeOf, sketch, type Value } from "../../liscript/values.ts";
import { LONGEST_ANSWER } from "../pages.ts";

const DEFINERS = ["def", "defn", "defmacro"];

/** The innermost list around the place that defines the name. A whole text is a list too. */
function definitionAround({ source, element }: Place, name: string): string | undefined {
  const tokens = [...tokensOf(source.text)].filter(({ kind }) => kind !== "comment");
  const defines = (first: number): boolean =>
    DEFINERS.includes(tokens[first]?.text ?? "") && tokens[first + 1]?.text === name;
  const open: number[] = [];
  for (const [index, { kind, start }] of tokens.entries()) {
    if (kind === "open") open.push(index);
    if (kind !== "close") continue;
    const first = open.pop() as number;
    const from = (tokens[first] as Token).start;
    if (from <= element && element < start && defines(first + 1))
      return source.text.slice(from, start + 1);
  }
  return defines(0) ? source.text : undefined;
}

function placeOfCode(value: Value): Place | undefined {
  if (value instanceof Func) return value.code.place;
  return value instanceof Macro ? placeOf(value.body) : undefined;
}

/** As it was typed if that is known, and otherwise with its present value. */
export function definitionOf(name: string, value: Value): string {
  const place = placeOfCode(value);
  const typed = place && definitionAround(place, name);
  return typed ?? `${name} is ${sketch(value, LONGEST_ANSWER)}`;
}
