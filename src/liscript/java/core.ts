// The emulated classes of java.lang, and Random.

import { cpu, stopFor } from "../machine/cpu.ts";
import { pow } from "../math/exponential.ts";
import { cos, sin } from "../math/trigonometry.ts";
import { expectInteger, expectNumeric } from "../values/expect.ts";
import { WrongValue } from "../values/fault.ts";
import { isInteger } from "../values/kinds.ts";
import { double, payingForAngle, payingForPrecision, toNumber } from "../values/numbers.ts";
import { HostClass, type HostObject, type Method, type Value } from "../values/values.ts";
import { expectBound, nextDouble, nextInt, type RandomGenerator, stateFor } from "./random.ts";
import { instanceOf } from "./reflection.ts";

function onDoubles(calculate: (...operands: number[]) => number): Method<HostClass> {
  return (_class, args) => double(calculate(...args.map((arg) => toNumber(expectNumeric(arg)))));
}

const MATH = new HostClass({
  name: "java.lang.Math",
  statics: {
    "sin/1": onDoubles(Math.sin),
    "cos/1": onDoubles(Math.cos),
    "sqrt/1": onDoubles(Math.sqrt),
    "pow/2": onDoubles(Math.pow),
    "random/0": () => double(cpu.runtime.random.fraction()),
  },
  revised: {
    2: {
      statics: {
        "sin/1": onDoubles(payingForAngle(sin)),
        "cos/1": onDoubles(payingForAngle(cos)),
        "pow/2": onDoubles(payingForPrecision(pow)),
      },
    },
  },
});

/** About 24 days, which is the most that a JavaScript timer can wait. */
const LONGEST_SLEEP = 2 ** 31 - 1;
const MOST_NANOSECONDS = 999_999;

const sleep: Method<HostClass> = (_class, [milliseconds, nanoseconds = 0]) => {
  expectInteger(nanoseconds, 0, MOST_NANOSECONDS);
  return stopFor({ kind: "sleep", milliseconds: expectInteger(milliseconds, 0, LONGEST_SLEEP) });
};

const THREAD = new HostClass({
  name: "java.lang.Thread",
  statics: { "sleep/1": sleep, "sleep/2": sleep },
});

function seeded(type: HostClass, seed: Value = null): HostObject {
  if (!isInteger(seed)) throw new WrongValue("an integer", seed);
  return instanceOf(type, [stateFor(seed)]);
}

function draw({ fields }: HostObject, from: (generator: RandomGenerator) => Value): Value {
  const generator = { randomState: fields[0] as number };
  const value = from(generator);
  fields[0] = generator.randomState;
  return value;
}

const RANDOM = new HostClass({
  name: "java.util.Random",
  statics: {
    "new/0": (type) => seeded(type, cpu.runtime.newSeed()),
    "new/1": (type, [seed]) => seeded(type, seed),
  },
  methods: {
    "nextInt/1": (self, [bound]) =>
      draw(self, (generator) => nextInt(generator, expectBound(bound))),
    "nextDouble/0": (self) => draw(self, (generator) => double(nextDouble(generator))),
  },
});

export const CORE_CLASSES = [MATH, THREAD, RANDOM, new HostClass({ name: "char[]" })];
