// Nested while loops: counts primes by trial division.
const size = 2500000;

function countPrimes(limit) {
  let count = 0;
  for (let n = 2; n < limit; n++) {
    let prime = true;
    for (let divisor = 2; prime && divisor * divisor <= n; divisor++) {
      if (n % divisor === 0) prime = false;
    }
    if (prime) count++;
  }
  return count;
}

console.log(countPrimes(size));
