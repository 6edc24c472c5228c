// Finds comparisons of on-key's key with something that no key can be. They are false for ever,
// so the game raises no error and merely seems deaf.
import { alternatives } from "../common/text.ts";
import type { Warning } from "../liscript/running.ts";
import { positionIn, type Source, type Token, tokensOf } from "../liscript/tooling.ts";
import { CARTRIDGE_BUTTONS } from "./about.ts";

const KEY_NAMES = CARTRIDGE_BUTTONS.map(({ name }) => name);
/** The longest comparison is `eq? key ' name`. */
const TOKENS_IN_COMPARISON = 4;

function adviceAbout(name: string, isString: boolean): string | undefined {
  if (KEY_NAMES.includes(name)) return isString ? `keys are symbols: write '${name}` : undefined;
  const onKeyboard = name.toLowerCase();
  const button = CARTRIDGE_BUTTONS.find(({ keys }) => keys.includes(onKeyboard));
  if (button) return `that key comes as '${button.name}`;
  // A longer name may be the author's own, in a function that has nothing to do with on-key.
  return name.length === 1 ? `it is given only ${alternatives(KEY_NAMES)}` : undefined;
}

/** The constant in `eq? key 'name` or `eq? key "name"`. */
function comparedWith(parameter: string, tokens: readonly Token[]): Token | undefined {
  const [test, variable, next, quoted] = tokens;
  if (test?.text !== "eq?" || variable?.text !== parameter) return undefined;
  if (next?.kind === "string") return next;
  return next?.kind === "quote" ? quoted : undefined;
}

/** `parameter` is on-key's name for the key. */
export function* impossibleKeyWarnings(source: Source, parameter: string): Generator<Warning> {
  const tokens = [...tokensOf(source.text)];
  for (const index of tokens.keys()) {
    const constant = comparedWith(parameter, tokens.slice(index, index + TOKENS_IN_COMPARISON));
    if (!constant) continue;
    const isString = constant.kind === "string";
    const advice = adviceAbout(isString ? constant.text.slice(1, -1) : constant.text, isString);
    if (!advice) continue;
    const message = `on-key is never given ${constant.text}; ${advice}`;
    yield { message, position: positionIn(source, constant.start) };
  }
}
