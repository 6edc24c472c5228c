// Naive Fibonacci: non-tail calls and integer arithmetic.
const size = 4000; // SIZE

function fib(n) {
  return n < 2 ? n : fib(n - 1) + fib(n - 2);
}
function run(n) {
  let acc = 0;
  for (let i = n; i !== 0; i--) acc = (acc + fib(19 + (i % 2))) % 1000003;
  return acc;
}

console.log(run(size));
