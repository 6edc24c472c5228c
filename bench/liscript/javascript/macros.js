// Adds up greatest common divisors.
const size = 3500;

function sumOfDivisors(limit) {
  let total = 0;
  for (let a = 1; a <= limit; a++) {
    for (let b = 1; b <= a; b++) {
      let x = a;
      let y = b;
      while (y !== 0) {
        const rest = x % y;
        x = y;
        y = rest;
      }
      total += x === 1 ? 0 : x;
    }
  }
  return total;
}

console.log(sumOfDivisors(size));
