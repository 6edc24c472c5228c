// Finds comparisons of on-key's key with something that no key can be. They are false for ever,
// so the game raises no error and merely seems deaf.
import { alternatives } from "../../common/text.ts";
import type { Button } from "../../kernel/game.ts";
import { nameMeantBy, positionIn, type Token, tokensOf } from "../../liscript/tooling.ts";
import { Func } from "../../liscript/values.ts";
import type { Program } from "../program.ts";

/** Each costs a search for its line, and the first few make the point. */
const MOST_WARNINGS = 6;
/** The longest comparison is `eq? key ' name`. */
const TOKENS_IN_COMPARISON = 4;

function adviceAbout(
  name: string,
  isString: boolean,
  buttons: readonly Button[],
  mentions: number,
): string | undefined {
  const names = buttons.map((button) => button.name);
  if (names.includes(name)) return isString ? `keys are symbols: write '${name}` : undefined;
  const onKeyboard = name.toLowerCase();
  const button = buttons.find(({ keys }) => keys.includes(onKeyboard));
  if (button) return `that key comes as '${button.name}`;
  const meant = name.length > 1 && mentions === 1 && nameMeantBy(name, names);
  if (meant) return `did you mean '${meant}?`;
  // A longer name may be the author's own, in a function that has nothing to do with on-key.
  return name.length === 1 ? `it is given only ${alternatives(names)}` : undefined;
}

/** The constant in `eq? key 'name` or `eq? key "name"`. */
function comparedWith(parameter: string, tokens: readonly Token[]): Token | undefined {
  const [test, variable, next, quoted] = tokens;
  if (test?.text !== "eq?" || variable?.text !== parameter) return undefined;
  if (next?.kind === "string") return next;
  return next?.kind === "quote" ? quoted : undefined;
}

export function warnOfImpossibleKeys(program: Program, buttons: readonly Button[]): void {
  const handler = program.handler("on-key");
  const parameter = handler instanceof Func ? handler.code.parameters[1] : undefined;
  if (parameter === undefined) return;
  const { source } = program.mentions;
  const tokens = [...tokensOf(source.text)];
  let count = 0;
  for (const index of tokens.keys()) {
    const constant = comparedWith(parameter, tokens.slice(index, index + TOKENS_IN_COMPARISON));
    if (!constant) continue;
    const isString = constant.kind === "string";
    const name = isString ? constant.text.slice(1, -1) : constant.text;
    const advice = adviceAbout(name, isString, buttons, program.mentions.count(name));
    if (!advice) continue;
    const message = `on-key is never given ${constant.text}; ${advice}`;
    program.warn({ message, position: positionIn(source, constant.start) });
    if (++count === MOST_WARNINGS) return;
  }
}
