// Adds up the lengths of Collatz sequences.
const size = 700000;

let steps = 0;
for (let start = 1; start <= size; start++) {
  for (let n = start; n !== 1; steps++) n = n % 2 === 0 ? n / 2 : 3 * n + 1;
}

console.log(steps);
