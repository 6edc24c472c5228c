// Sines, cosines, tangents and angles that are the same in every engine, and right to within one ulp.
import {
  add,
  divide,
  exactProduct,
  exactSum,
  exponentOf,
  factorial,
  multiply,
  negated,
  polynomial,
  timesPowerOfTwo,
  type Wide,
  wide,
} from "./wide.ts";

const HALF_PI = wide(Math.PI / 2, 6.123233995736766e-17);
const PI = add(HALF_PI, HALF_PI);

/** An angle as a number of quarter turns, and a rest between -π/4 and π/4. */
interface Reduced {
  readonly quarters: number;
  readonly rest: Wide;
}

/** π/2 in four parts. The first three have 32 bits, so their products with 20 bits are exact. */
const HALF_PI_1 = 1.5707963267341256;
const HALF_PI_2 = 6.077100506303966e-11;
const HALF_PI_3 = 2.0222662487111665e-21;
const HALF_PI_4 = 8.4784276603689e-32;
export const LARGE_ANGLE = 1 << 20;

/** The bits after the point in the fixed-point numbers below. The largest double has 1,024 before it. */
const FIXED_BITS = 1200;
/** No double is so near a multiple of π/2 that this many bits of the rest would be too few. */
const KEPT_BITS = 200;
/** A large angle has no more bits after its point. */
const FRACTION_BITS = 32;

function fixedArctangentOfInverse(n: bigint): bigint {
  let sum = 0n;
  let power = (1n << BigInt(FIXED_BITS)) / n;
  for (let divisor = 1n; power !== 0n; divisor += 2n) {
    sum += power / divisor;
    power /= -n * n;
  }
  return sum;
}

let fixedHalfPi: bigint | undefined;

function reduceLarge(angle: number): Reduced {
  // This is Machin's formula.
  fixedHalfPi ??= 8n * fixedArctangentOfInverse(5n) - 2n * fixedArctangentOfInverse(239n);
  const whole = BigInt(Math.floor(angle)) << BigInt(FIXED_BITS);
  const fraction = BigInt(timesPowerOfTwo(angle % 1, FRACTION_BITS));
  const fixed = whole + (fraction << BigInt(FIXED_BITS - FRACTION_BITS));
  const quarters = (fixed + fixedHalfPi / 2n) / fixedHalfPi;
  const rest = (fixed - quarters * fixedHalfPi) >> BigInt(FIXED_BITS - KEPT_BITS);
  const high = Number(rest);
  const low = Number(rest - BigInt(high));
  return {
    quarters: Number(quarters % 4n),
    rest: wide(timesPowerOfTwo(high, -KEPT_BITS), timesPowerOfTwo(low, -KEPT_BITS)),
  };
}

/** The angle must be finite and not negative. */
function reduce(angle: number): Reduced {
  if (angle >= LARGE_ANGLE) return reduceLarge(angle);
  const quarters = Math.round(angle / HALF_PI.high);
  const roughly = exactSum(angle - quarters * HALF_PI_1, -quarters * HALF_PI_2);
  return { quarters, rest: add(roughly, exactSum(-quarters * HALF_PI_3, -quarters * HALF_PI_4)) };
}

const alternating = (index: number): number => (index % 2 === 0 ? 1 : -1);

/** Taylor series in x²: that of the sine from its term in x³ on, and that of the cosine from x⁴. */
const SINE_SERIES = Array.from(
  { length: 8 },
  (_, index) => -alternating(index) / factorial(2 * index + 3),
);
const COSINE_SERIES = Array.from(
  { length: 8 },
  (_, index) => alternating(index) / factorial(2 * index + 4),
);

function sineNearZero({ high, low }: Wide): Wide {
  const square = high * high;
  return exactSum(high, high * square * polynomial(SINE_SERIES, square) + low * (1 - square / 2));
}

function cosineNearZero({ high, low }: Wide): Wide {
  const square = exactProduct(high, high);
  const firstTerms = exactSum(1, -square.high / 2);
  const laterTerms = square.high * square.high * polynomial(COSINE_SERIES, square.high);
  return exactSum(firstTerms.high, firstTerms.low + (laterTerms - (square.low / 2 + high * low)));
}

function sineOf(quarters: number, rest: Wide): Wide {
  const magnitude = quarters % 2 === 0 ? sineNearZero(rest) : cosineNearZero(rest);
  return quarters % 4 < 2 ? magnitude : negated(magnitude);
}

const isNegative = (x: number): boolean => x < 0 || Object.is(x, -0);

export function sin(x: number): number {
  if (!Number.isFinite(x)) return NaN;
  const { quarters, rest } = reduce(Math.abs(x));
  const sine = sineOf(quarters, rest).high;
  return isNegative(x) ? -sine : sine;
}

export function cos(x: number): number {
  if (!Number.isFinite(x)) return NaN;
  const { quarters, rest } = reduce(Math.abs(x));
  return sineOf(quarters + 1, rest).high;
}

export function tan(x: number): number {
  if (!Number.isFinite(x)) return NaN;
  const { quarters, rest } = reduce(Math.abs(x));
  const tangent = divide(sineOf(quarters, rest), sineOf(quarters + 1, rest)).high;
  return isNegative(x) ? -tangent : tangent;
}

/** The arctangents of 0, 1/4, 2/4, 3/4 and 1. */
const ARCTANGENTS = [
  wide(0),
  wide(0.24497866312686414, 1.0698755618734451e-17),
  wide(0.4636476090008061, 2.2698777452961687e-17),
  wide(0.6435011087932844, 1.5834785051444286e-17),
  wide(HALF_PI.high / 2, HALF_PI.low / 2),
];
const ARCTANGENT_SERIES = Array.from(
  { length: 10 },
  (_, index) => -alternating(index) / (2 * index + 3),
);
/** A smaller ratio is its own arctangent, as far as a double can tell. */
const TINY_RATIO = 1e-18;

/** With c the quarter that is nearest to the ratio t, atan t = atan c + atan((t - c) / (1 + tc)). */
function arctangentOfRatio(smaller: number, larger: number): Wide {
  if (smaller === 0) return wide(0);
  if (smaller === larger) return ARCTANGENTS[4] as Wide;
  if (smaller / larger < TINY_RATIO) return wide(smaller / larger);
  // Scaling both keeps the wide division from overflowing.
  const scale = -exponentOf(larger);
  const t = divide(wide(timesPowerOfTwo(smaller, scale)), wide(timesPowerOfTwo(larger, scale)));
  const quarters = Math.round(t.high * 4);
  const c = wide(quarters / 4);
  const rest = divide(add(t, negated(c)), add(wide(1), multiply(t, c)));
  const square = rest.high * rest.high;
  const laterTerms = rest.high * square * polynomial(ARCTANGENT_SERIES, square);
  return add(ARCTANGENTS[quarters] as Wide, add(rest, wide(laterTerms)));
}

export function atan2(y: number, x: number): number {
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  const [across, up] = [Math.abs(x), Math.abs(y)];
  const acute =
    up <= across
      ? arctangentOfRatio(up, across)
      : add(HALF_PI, negated(arctangentOfRatio(across, up)));
  const angle = (isNegative(x) ? add(PI, negated(acute)) : acute).high;
  return isNegative(y) ? -angle : angle;
}
