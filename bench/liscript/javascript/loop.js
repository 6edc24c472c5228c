// One tail-recursive loop of size * 10000 iterations.
const size = 20000; // SIZE

function spin(i, acc) {
  for (; i !== 0; i--) acc = acc > 1000000 ? acc - 999983 : acc + (i % 8);
  return acc;
}
function run(n) {
  return spin(n * 10000, 0);
}

console.log(run(size));
