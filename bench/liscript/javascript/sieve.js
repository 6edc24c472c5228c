// Counts primes by crossing out their multiples in an array.
const size = 300000;

const candidates = new Array(size + 1).fill(true);
let count = 0;
for (let n = 2; n <= size; n++) {
  if (!candidates[n]) continue;
  count++;
  for (let multiple = n * n; multiple <= size; multiple += n) candidates[multiple] = false;
}

console.log(count);
