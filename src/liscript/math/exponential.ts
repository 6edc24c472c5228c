// Exponentials, logarithms and powers that are the same in every engine, and right to within one ulp.
import {
  add,
  divide,
  exactSum,
  exponentOf,
  factorial,
  multiply,
  polynomial,
  timesPowerOfTwo,
  type Wide,
  wide,
} from "./wide.ts";

/** The logarithm of 2 in two parts. The first has 40 bits, so its product with an exponent is exact. */
const LOG_2_FIRST = 0.6931471805592082;
const LOG_2_REST = 7.371002565167799e-13;

/** The exponential of anything beyond this, or below its negative, is Infinity or 0. */
const LARGEST_EXPONENT = 750;

/** The Taylor series of e^x from its third term on, divided by x². */
const EXP_SERIES = Array.from({ length: 13 }, (_, index) => 1 / factorial(index + 2));

/** With x = k log 2 + r, where r is small, the result is 2^k e^r. */
function expOfWide({ high, low }: Wide): number {
  const k = Math.round(high / Math.LN2);
  const r = exactSum(high - k * LOG_2_FIRST, low - k * LOG_2_REST);
  const firstTerms = exactSum(1, r.high);
  const laterTerms = r.high * r.high * polynomial(EXP_SERIES, r.high) + r.low * firstTerms.high;
  return timesPowerOfTwo(firstTerms.high + (firstTerms.low + laterTerms), k);
}

export function exp(x: number): number {
  if (Math.abs(x) > LARGEST_EXPONENT) return x > 0 ? Infinity : 0;
  return Number.isNaN(x) ? x : expOfWide(wide(x));
}

const TWO_THIRDS = divide(wide(2), wide(3));
const TWO_FIFTHS = divide(wide(2), wide(5));
const LOG_SERIES = Array.from({ length: 11 }, (_, index) => 2 / (2 * index + 7));

/**
 * For m near 1, log m = 2s + 2s³/3 + 2s⁵/5 + ..., where s = (m - 1) / (m + 1). The first three
 * terms are wide, since `pow` multiplies the error by as much as 750.
 */
function logNearOne(m: number): Wide {
  const s = divide(wide(m - 1), exactSum(m, 1));
  const square = multiply(s, s);
  const fromThird = add(TWO_FIFTHS, wide(square.high * polynomial(LOG_SERIES, square.high)));
  const fromSecond = add(TWO_THIRDS, multiply(square, fromThird));
  return multiply(s, add(wide(2), multiply(square, fromSecond)));
}

/** The k for which x / 2^k is between the square roots of 1/2 and 2. */
function nearestExponent(x: number): number {
  const k = exponentOf(x);
  return timesPowerOfTwo(x, -k) > Math.SQRT2 ? k + 1 : k;
}

function wideLog(x: number): Wide {
  const k = nearestExponent(x);
  return add(exactSum(k * LOG_2_FIRST, k * LOG_2_REST), logNearOne(timesPowerOfTwo(x, -k)));
}

export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return NaN;
  return x === Infinity ? x : wideLog(x).high;
}

/** For x above 0. It is exact for powers of two, and otherwise right to a few ulps, which is enough for prices. */
export function log2(x: number): number {
  if (x === Infinity) return x;
  const k = nearestExponent(x);
  return k + logNearOne(timesPowerOfTwo(x, -k)).high / Math.LN2;
}

function powerOfMagnitude(base: number, exponent: number): number {
  if (base === 1) return Number.isFinite(exponent) ? 1 : NaN;
  const limit = base > 1 === exponent > 0 ? Infinity : 0;
  if (base === 0 || base === Infinity) return limit;
  const logarithm = wideLog(base);
  if (Math.abs(exponent * logarithm.high) > LARGEST_EXPONENT) return limit;
  return expOfWide(multiply(wide(exponent), logarithm));
}

/** Zeros, infinities and NaN give what they give in Java and JavaScript. */
export function pow(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (Number.isNaN(base) || Number.isNaN(exponent)) return NaN;
  const isFraction = exponent !== Math.floor(exponent);
  if (base < 0 && base > -Infinity && isFraction) return NaN;
  const magnitude = powerOfMagnitude(Math.abs(base), exponent);
  const isNegative = (base < 0 || Object.is(base, -0)) && Math.abs(exponent % 2) === 1;
  return isNegative ? -magnitude : magnitude;
}
