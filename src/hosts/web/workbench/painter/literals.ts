// Finds the sprites, levels, sounds and colours that are written out in a source. It runs nothing,
// and takes any text, so it works on a file that is half typed or has come from a stranger.
import { readColor } from "../../../../cartridge/notation/colors.ts";
import { EFFECTS, type Effect } from "../../../../kernel/sound.ts";
import { isUnclosed, type TokenKind, tokensOf } from "../../../../liscript/tooling.ts";

/** A list or an atom. A quote mark is left out, and a string's text is its content. */
export interface Expression {
  readonly kind: TokenKind;
  readonly text: string;
  readonly from: number;
  to: number;
  readonly items: Expression[];
  readonly parent: Expression | undefined;
}

export interface Outline {
  /** All of them, in the order in which they begin. */
  readonly expressions: readonly Expression[];
  /** What `def` gives each name at the top level. */
  readonly definitions: ReadonlyMap<string, Expression>;
}

export function headOf({ kind, items }: Expression): string | undefined {
  return kind === "open" && items[0]?.kind !== "string" ? items[0]?.text : undefined;
}

export function outlineOf(source: string): Outline {
  const expressions: Expression[] = [];
  let parent: Expression | undefined;
  for (const token of tokensOf(source)) {
    const { kind, text, start: from } = token;
    if (kind === "comment" || kind === "quote" || isUnclosed(token)) continue;
    if (kind === "close") {
      if (parent) parent.to = from + 1;
      parent = parent?.parent;
      continue;
    }
    const content = kind === "string" ? text.slice(1, -1) : text;
    const to = kind === "open" ? source.length : from + text.length;
    const expression = { kind, text: content, from, to, items: [], parent };
    expressions.push(expression);
    parent?.items.push(expression);
    if (kind === "open") parent = expression;
  }
  const definitions = new Map<string, Expression>();
  for (const { items } of expressions.filter((each) => !each.parent && headOf(each) === "def")) {
    for (let index = 1; index + 1 < items.length; index += 2)
      definitions.set((items[index] as Expression).text, items[index + 1] as Expression);
  }
  return { expressions, definitions };
}

export interface SpriteLiteral {
  readonly kind: "sprite";
  readonly call: Expression;
  readonly name: string;
  readonly colors: Expression;
  readonly pixels: Expression;
}

export interface LevelLiteral {
  readonly kind: "level";
  readonly call: Expression;
  readonly name: string;
  readonly map: Expression;
}

export type Paintable = SpriteLiteral | LevelLiteral;

/** The name that a `def` gives to the expression, if one does. */
function nameGivenTo(expression: Expression): string | undefined {
  const { parent } = expression;
  if (!parent || headOf(parent) !== "def") return undefined;
  return parent.items[parent.items.indexOf(expression) - 1]?.text;
}

export function paintableAt(call: Expression): Paintable | undefined {
  const [, first, second, third] = call.items;
  if (second?.kind !== "string") return undefined;
  if (headOf(call) === "sprite" && third?.kind === "string")
    return { kind: "sprite", call, name: nameGivenTo(call) ?? "", colors: second, pixels: third };
  if (headOf(call) !== "level" || call.items.length !== 3) return undefined;
  return { kind: "level", call, name: first?.kind === "string" ? first.text : "", map: second };
}

export function levelsAmong(expressions: readonly Expression[]): LevelLiteral[] {
  return expressions.map(paintableAt).filter((literal) => literal?.kind === "level");
}

export function isTune(call: Expression): boolean {
  return headOf(call) === "tune" && call.items[3]?.kind === "string";
}

/** Whether `play` may be given it, directly or as a branch of a choice. */
export function isPlayed({ parent }: Expression): boolean {
  const isChoice = (call: Expression): boolean => ["if", "cond"].includes(headOf(call) ?? "");
  let call = parent;
  while (call && isChoice(call)) call = call.parent;
  return call !== undefined && headOf(call) === "play";
}

export function effectAt({ kind, text }: Expression): Effect | undefined {
  return kind === "open" ? undefined : EFFECTS.find((effect) => effect === text);
}

/** For a string such as "#ff8800". Those of a sprite are changed in the painter. */
export function colorAt({ kind, text, parent }: Expression): number | undefined {
  const isOwn = kind === "string" && text.startsWith("#") && !(parent && paintableAt(parent));
  return isOwn ? readColor(text) : undefined;
}
