// Numbers with twice a double's precision ("double-double"), and other tools for the functions here.
//
// Each JavaScript engine may round Math.sin, Math.exp, ** and their like in its own way. This folder
// uses only + - * /, which IEEE 754 defines to the last bit, so its results are the same everywhere.
// Replays hold hashes of them: no change here may alter a result.

/** The unevaluated sum of two doubles. `high` is the double that is nearest to it. */
export interface Wide {
  readonly high: number;
  readonly low: number;
}

export function wide(high: number, low = 0): Wide {
  return { high, low };
}

export function negated({ high, low }: Wide): Wide {
  return wide(-high, -low);
}

/** Knuth's two-sum: the rounded sum, and what rounding took from it. */
export function exactSum(a: number, b: number): Wide {
  const sum = a + b;
  const partOfB = sum - a;
  return wide(sum, a - (sum - partOfB) + (b - partOfB));
}

/** 2 to the 27, plus 1. Multiplying by it splits a double into halves whose products are exact. */
const SPLITTER = 134_217_729;

function upperHalf(x: number): number {
  const spread = x * SPLITTER;
  return spread - (spread - x);
}

/** Dekker's two-product. The factors must be well away from overflow. */
export function exactProduct(a: number, b: number): Wide {
  const product = a * b;
  const aUpper = upperHalf(a);
  const bUpper = upperHalf(b);
  const aLower = a - aUpper;
  const bLower = b - bUpper;
  const error = aUpper * bUpper - product + aUpper * bLower + aLower * bUpper + aLower * bLower;
  return wide(product, error);
}

export function add(a: Wide, b: Wide): Wide {
  const sum = exactSum(a.high, b.high);
  return exactSum(sum.high, sum.low + a.low + b.low);
}

export function multiply(a: Wide, b: Wide): Wide {
  const product = exactProduct(a.high, b.high);
  return exactSum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

export function divide(a: Wide, b: Wide): Wide {
  const quotient = a.high / b.high;
  const product = exactProduct(quotient, b.high);
  const remainder = a.high - product.high - product.low + a.low - quotient * b.low;
  return exactSum(quotient, remainder / b.high);
}

/** The first coefficient is the constant term. */
export function polynomial(coefficients: readonly number[], x: number): number {
  let sum = 0;
  for (let index = coefficients.length - 1; index >= 0; index--)
    sum = sum * x + (coefficients[index] as number);
  return sum;
}

/** It is exact up to 22, since those factorials fit in a double. */
export function factorial(n: number): number {
  return n <= 1 ? 1 : n * factorial(n - 1);
}

const BITS = new DataView(new ArrayBuffer(8));
const EXPONENT_BIAS = 1023;
/** Where the exponent begins in the upper 32 bits of a double. */
const EXPONENT_SHIFT = 20;

function powerOfTwo(exponent: number): number {
  BITS.setUint32(0, (exponent + EXPONENT_BIAS) << EXPONENT_SHIFT);
  BITS.setUint32(4, 0);
  return BITS.getFloat64(0);
}

/** It takes two steps, so that the power itself need not fit in a double. */
export function timesPowerOfTwo(x: number, exponent: number): number {
  const half = exponent >> 1;
  return x * powerOfTwo(half) * powerOfTwo(exponent - half);
}

/** The exponent of the largest power of two that is not above `x`, which is positive and finite. */
export function exponentOf(x: number): number {
  BITS.setFloat64(0, x);
  const biased = BITS.getUint32(0) >>> EXPONENT_SHIFT;
  const isSubnormal = biased === 0;
  return isSubnormal ? exponentOf(timesPowerOfTwo(x, 64)) - 64 : biased - EXPONENT_BIAS;
}
