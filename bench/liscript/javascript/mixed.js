// The same functions work on integers, and then on doubles.
const square = (x) => x * x;
function sum(f, start, end, step) {
  let total = 0;
  for (let x = start; x < end; x += step) total += f(x);
  return total;
}

console.log(`${sum(square, 0, 1000, 1)} ${Math.trunc(sum(square, 0, 100, 0.000002))}`);
