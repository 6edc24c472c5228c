// What deep, parked and runaway Liscript programs take.
import { RUNAWAYS } from "../test/liscript/support/hostile.ts";
import type { Figure } from "./figure.ts";
import { PLAYFOLD } from "./scratch.ts";
import { runNode } from "./whole-process.ts";

const DEEP = "(defn sum (n) cond (= n 0) 0 (+ n (sum (- n 1)))) (sum 1000000)";

function worstRunaway(flags: readonly string[]): Figure {
  const runs = RUNAWAYS.map(({ name, limit, source }) => {
    const limits = ["--memory", "64", ...(limit === "fuel" ? ["--fuel", "2000000"] : [])];
    const args = [PLAYFOLD, "run", "--json", ...flags, ...limits, "-e", source];
    const { output, megabytes, milliseconds } = runNode(args, { expectedStatus: 1 });
    const { error } = JSON.parse(output);
    if (!/the limit is|at most/.test(error)) throw new Error(`${name} ended with: ${error}`);
    return { name, megabytes, milliseconds };
  });
  const worst = runs.reduce((a, b) => (b.megabytes > a.megabytes ? b : a));
  const slowest = runs.reduce((a, b) => (b.milliseconds > a.milliseconds ? b : a));
  return {
    name: ["peak MB of", runs.length, "runaways under --memory 64", ...flags].join(" "),
    value: worst.megabytes,
    atMost: 400,
    detail: `${worst.name}; the slowest, ${slowest.name}, took ${Math.round(slowest.milliseconds)} ms`,
  };
}

export async function* memoryFigures(): AsyncIterable<Figure> {
  for (const flags of [[], ["--no-compile"]]) {
    yield {
      name: ["peak MB of recursion 1,000,000 deep", ...flags].join(" "),
      value: runNode([PLAYFOLD, "run", ...flags, "-e", DEEP]).megabytes,
      atMost: 200,
    };
    yield worstRunaway(flags);
  }
  for (const step of ["(+ n (ask (- n 1)))", "(+ (ask (- n 1)) n)"]) {
    yield {
      name: `bytes of a thread parked ten deep in ${step}`,
      value: Number(runNode(["--expose-gc", ".cache/bench/parked-threads.js", step]).output),
      atMost: 2560,
    };
  }
}
