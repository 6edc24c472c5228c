// Each program in bench/liscript against its twin in JavaScript, as whole processes.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Figure, geometricMean, median } from "./figure.ts";
import { PLAYFOLD, scratchFolder } from "./scratch.ts";
import { type Run, race } from "./whole-process.ts";

/** These also have a twin in Scheme. */
const CLASSICS = ["fib", "tak", "nqueens", "loop", "churn", "deriv"];
const OTHER_STYLES = [
  "while",
  "globals",
  "mandelbrot",
  "orbit",
  "match",
  "inner",
  "macros",
  "closures",
  "library",
  "mutual",
  "mixed",
  "ackermann",
  "records",
  "data/sorting",
  "data/tree",
  "data/bodies",
  "data/dicts",
  "data/strings",
];
const ROUNDS = 5;

const FOLDERS = { liscript: ".", js: "javascript", scm: "scheme" };

function pathOf(name: string, extension: keyof typeof FOLDERS): string {
  return join("bench/liscript", FOLDERS[extension], `${name}.${extension}`);
}

const times = (ours: Run, theirs: Run): string =>
  `${Math.round(ours.milliseconds)} ms against ${Math.round(theirs.milliseconds)} ms`;

function againstTwin(
  name: string,
  rounds: number,
  { flags = [] as string[], twinName = name } = {},
): Figure & { twin: Run } {
  const programs = [
    [PLAYFOLD, "run", ...flags, pathOf(name, "liscript")],
    [pathOf(twinName, "js")],
  ];
  const [ours, twin] = race(programs, rounds) as [Run, Run];
  if (ours.output !== twin.output) throw new Error(`${name}: ${ours.output} is not ${twin.output}`);
  return { name, value: ours.milliseconds / twin.milliseconds, detail: times(ours, twin), twin };
}

/** Guile's CPU time, without that of compiling the program, which it does once. */
function guileMilliseconds(name: string, expected: string): number {
  const env = { PATH: process.env.PATH, XDG_CACHE_HOME: scratchFolder(), TIMEFORMAT: "%U %S" };
  const run = (): number => {
    const args = ["-c", 'time guile-3.0 "$0"', pathOf(name, "scm")];
    const { stdout, stderr } = spawnSync("bash", args, { env, encoding: "utf8" });
    if (stdout.trim() !== expected) throw new Error(`Debian's guile-3.0 failed: ${stderr}`);
    const [user = 0, system = 0] = stderr.trim().split(/\s+/).slice(-2).map(Number);
    return (user + system) * 1000;
  };
  run();
  return median([run(), run(), run()]);
}

export async function* compiledFigures(): AsyncIterable<Figure> {
  const ours: number[] = [];
  const guile: number[] = [];
  for (const name of CLASSICS) {
    const figure = againstTwin(name, ROUNDS);
    const guileRatio = guileMilliseconds(name, figure.twin.output) / figure.twin.milliseconds;
    ours.push(figure.value);
    guile.push(guileRatio);
    yield { ...figure, atMost: 5, detail: `${figure.detail}; Guile ${guileRatio.toFixed(1)}` };
  }
  yield { name: "geometric mean of those six", value: geometricMean(ours), atMost: 1.8 };
  yield {
    name: "Guile's mean against that",
    value: geometricMean(guile) / geometricMean(ours),
    atLeast: 1,
    detail: `Guile's mean is ${geometricMean(guile).toFixed(1)}`,
  };
  for (const name of OTHER_STYLES) yield { ...againstTwin(name, ROUNDS), atMost: 5 };
  yield { ...againstTwin("sieve", ROUNDS), name: "sieve, against an array" };
  yield {
    ...againstTwin("sieve", ROUNDS, { twinName: "sieve-immutable" }),
    name: "sieve, against Immutable.js's List",
    atMost: 1,
  };

  const starts = [
    [PLAYFOLD, "run", "-e", "1"],
    ["-e", "0"],
  ];
  const [start, bare] = race(starts, 31) as [Run, Run];
  yield {
    name: "run -e 1 against node -e 0",
    value: start.milliseconds / bare.milliseconds,
    atMost: 2.5,
    detail: times(start, bare),
  };
}

export async function* interpretedFigures(): AsyncIterable<Figure> {
  const ratios: number[] = [];
  for (const name of CLASSICS) {
    const figure = againstTwin(name, 3, { flags: ["--no-compile"] });
    ratios.push(figure.value);
    yield figure;
  }
  yield { name: "geometric mean with --no-compile", value: geometricMean(ratios), atMost: 35 };
}
