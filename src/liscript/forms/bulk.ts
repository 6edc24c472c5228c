// What `apply` does with a special form and a long list. An expression of that size would take far
// more time and memory to analyse than to run.

import { fuelFor } from "../machine/measure.ts";
import { equal } from "../values/equal.ts";
import { WrongValue } from "../values/fault.ts";
import { asList, listOf } from "../values/kinds.ts";
import { allocate, BYTES, spend, spendEffort } from "../values/meter.ts";
import {
  ARITHMETIC,
  type Arithmetic,
  COMPARISONS,
  calculate,
  comparable,
} from "../values/numbers.ts";
import { withDisplay } from "../values/print.ts";
import {
  isJob,
  type Job,
  Primitive,
  type PrimitiveDefinition,
  type Value,
} from "../values/values.ts";

const EFFORT_PER_OPERAND = 1 / 32;

function* folded(operation: Arithmetic, values: readonly Value[]): Job {
  let total = values[0] as Value;
  for (let index = 1; index < values.length; index++) {
    const result = calculate(operation, total, values[index] as Value);
    total = isJob(result) ? yield* result : result;
    if (spendEffort(EFFORT_PER_OPERAND)) yield;
  }
  return total;
}

type Test = (a: Value, b: Value) => Value | Job;

function* chained(test: Test, values: readonly Value[]): Job {
  for (let index = 1; index < values.length; index++) {
    const verdict = test(values[index - 1] as Value, values[index] as Value);
    if (!(isJob(verdict) ? yield* verdict : verdict)) return false;
    if (spendEffort(EFFORT_PER_OPERAND)) yield;
  }
  return true;
}

function consed(values: readonly Value[]): Value {
  allocate(values.length * BYTES.pair);
  return listOf(values.slice(0, -1), 0, asList(values.at(-1) as Value));
}

function joined(values: readonly Value[]): Value | Job {
  spendEffort(values.length * EFFORT_PER_OPERAND);
  return withDisplay(values, (text) => text);
}

/** What `and` and `or` give: the first test that decides, or else the last value. */
function decided(decisive: boolean, values: readonly Value[]): Value {
  for (let index = 0; index < values.length - 1; index++) {
    const test = values[index] as Value;
    if (test === decisive) return test;
    if (typeof test !== "boolean") throw new WrongValue("true or false", test);
  }
  return values.at(-1) as Value;
}

function inBulk(name: string, run: (values: readonly Value[]) => Value | Job): [string, Primitive] {
  const definition: PrimitiveDefinition = {
    min: 2,
    max: Infinity,
    run(values) {
      // The price is that of calling a function whose body is the form with these operands.
      spend(fuelFor(values.length + 1));
      return run(values);
    },
  };
  return [name, new Primitive(name, definition)];
}

const BULK_FORMS: ReadonlyMap<string, Primitive> = new Map([
  ...Object.entries(ARITHMETIC).map(([name, operation]) =>
    inBulk(name, (values) => folded(operation, values)),
  ),
  ...Object.entries(COMPARISONS).map(([name, test]) =>
    inBulk(name, (values) => chained((a, b) => test(comparable(a), comparable(b)), values)),
  ),
  inBulk("eq?", (values) => chained(equal, values)),
  inBulk("cons", consed),
  inBulk("++", joined),
  inBulk("and", (values) => decided(false, values)),
  inBulk("or", (values) => decided(true, values)),
]);

/** For a special form or a macro of the library. There must be at least two values. */
export function bulkStandIn(name: string): Primitive | undefined {
  return BULK_FORMS.get(name);
}
