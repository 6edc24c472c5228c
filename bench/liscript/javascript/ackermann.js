// Recursion that goes thousands of calls deep, again and again.
function ackermann(m, n) {
  if (m === 0) return n + 1;
  return ackermann(m - 1, n === 0 ? 1 : ackermann(m, n - 1));
}

console.log(ackermann(3, 10));
