// Compiles hot functions and loops to JavaScript.
//
// Generated code handles only what the interpreter has already seen at each node. For anything
// else, and at every pause, it saves the interpreter's frames and returns. So it is never resumed.

import { Code } from "../machine/code.ts";
import type { CompilingBudget } from "../machine/compiling-budget.ts";
import type { Expansion } from "../machine/expansion.ts";
import type { Compiled, Compiler, HotSpot } from "../machine/hot-spot.ts";
import { FIRST_SLOT } from "../machine/scope.ts";
import type { While } from "../nodes/control.ts";
import { MOST_DIRECT_ARGUMENTS } from "./calls.ts";
import { translateNode } from "./nodes.ts";
import { RUNTIME } from "./runtime.ts";
import { Abandoned, Attempt, Translation } from "./translation.ts";
import { Typing } from "./typing.ts";
import { parametersOf, translateFunction, translateLoop } from "./units.ts";
import { warmUp } from "./unwind.ts";

/** A type that one trial finds for a variable can lead the next to others. */
const TYPED_TRIALS = 2;

/** Undefined if it cannot be compiled. */
function translate(spot: HotSpot, typing: () => Typing, attempt: Attempt): Translation | undefined {
  const { subject } = spot;
  while (true) {
    const translation = new Translation(spot, typing(), translateNode, attempt);
    try {
      if (subject instanceof Code) translateFunction(subject, translation);
      else translateLoop(subject as While | Expansion, translation);
      return translation;
    } catch (thrown) {
      if (!(thrown instanceof Abandoned)) throw thrown;
      if (!thrown.isWorthRetrying) return undefined;
    }
  }
}

function bestTranslation(spot: HotSpot, attempt: Attempt): Translation | undefined {
  let best = translate(spot, () => new Typing(spot), attempt);
  let latest = best;
  for (let trial = 0; trial < TYPED_TRIALS && latest?.typing.canImprove; trial++) {
    const { typing } = latest;
    latest = translate(spot, () => typing.next(), attempt);
    if (latest?.typing.holds) best = latest;
  }
  return best;
}

/** How many JavaScript variables take as much stack as one frame of the interpreter, and what any frame takes. */
const VARIABLES_PER_DEPTH = 16;
const BARE_FRAME_DEPTH = 2;

let sources = 0;

const numbered = (letter: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${letter}${index}`);

function sourceOf(translation: Translation): string {
  const { spot, flow, pauseArguments, barePauseArguments, mostArguments } = translation;
  const { writer } = flow;
  const [held, bare] = [numbered("a", pauseArguments), numbered("d", barePauseArguments)];
  const passed = [...held, ...bare.toReversed()];
  const isFunction = spot.subject === spot.code;
  const parameters = isFunction ? parametersOf(spot.code) : [];
  const body = writer.lines.join("\n");
  const variables =
    new Set(body.match(/\bv\d+/g)).size + parameters.length + passed.length + mostArguments;
  const weight = BARE_FRAME_DEPTH + Math.ceil(variables / VARIABLES_PER_DEPTH);
  const args = parameters.map((_, index) => `scope[${FIRST_SLOT + index}]`);
  return [
    // V8 specialises a function to its constants only if no other function has the same text.
    `"use strict"; ${sources++};`,
    // V8 treats a `var` that is never assigned as a constant too, and need not check that it is set.
    `var { ${Object.keys(RUNTIME).join(", ")} } = runtime;`,
    ...writer.constants.map((_, index) => `var k${index} = constants[${index}];`),
    // The parentheses have V8 compile it at once, rather than read it twice.
    isFunction
      ? `var direct = (function (parent, depth, ${parameters.join(", ")}) {`
      : "var run = (function (scope, depth) {",
    `depth -= ${weight};`,
    `var ${[...held, ...bare.map((name) => `${name} = 0`)].join(", ")};`,
    "running: {",
    body,
    "}",
    `return needsUnwind(a0) ? unwind(${passed.join(", ")}) : undefined;`,
    "});",
    isFunction
      ? `return { direct, run: (scope, depth) => direct(scope[1], depth, ${args.join(", ")}) };`
      : "return { run };",
  ].join("\n");
}

function compile(
  spot: HotSpot,
  budget: CompilingBudget,
  observe?: (source: string) => void,
): Compiled | undefined {
  const { code, subject } = spot;
  if (code.parameters.length > MOST_DIRECT_ARGUMENTS) return undefined;
  if (subject !== code && (code.isCaptured || code.parent === null)) spot.needsScope = true;
  const attempt = new Attempt(budget.mostAtOnce);
  const translation = bestTranslation(spot, attempt);
  budget.spend(attempt.work);
  if (!translation) return undefined;
  const source = sourceOf(translation);
  observe?.(source);
  const { run, direct } = new Function("runtime", "constants", source)(
    RUNTIME,
    translation.flow.writer.constants,
  );
  warmUp(source.length, () => (direct ?? run)(null, -1));
  return { run, direct, assumptions: translation.assumptions, characters: source.length };
}

export interface CompilerOptions {
  /** How often a function or a loop runs before it is compiled. */
  readonly threshold?: number;
  /** Is shown each text that is generated. */
  observe?(source: string): void;
}

export function createCompiler({ threshold = 300, observe }: CompilerOptions = {}): Compiler {
  let isAllowed = true;
  return {
    threshold,
    compile(spot, budget) {
      try {
        return isAllowed ? compile(spot, budget, observe) : undefined;
      } catch (error) {
        // A page's content security policy, or a flag of Node's, forbids generating code.
        if (!(error instanceof EvalError)) throw error;
        isAllowed = false;
        return undefined;
      }
    },
  };
}
