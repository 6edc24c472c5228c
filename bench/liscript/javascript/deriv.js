// Third symbolic derivative of a polynomial. The Liscript version is written with macros.
const size = 9000; // SIZE

class Pair {
  constructor(car, cdr) {
    this.car = car;
    this.cdr = cdr;
  }
}
const node = (name, a, b) => new Pair(name, new Pair(a, new Pair(b, null)));
const lhs = (e) => e.cdr.car;
const rhs = (e) => e.cdr.cdr.car;
function sum(a, b) {
  return a === 0 ? b : b === 0 ? a : node("add", a, b);
}
function product(a, b) {
  return a === 0 || b === 0 ? 0 : a === 1 ? b : b === 1 ? a : node("mul", a, b);
}
function deriv(e) {
  if (typeof e === "number") return 0;
  if (typeof e === "string") return e === "x" ? 1 : 0;
  if (e.car === "add") return sum(deriv(lhs(e)), deriv(rhs(e)));
  return sum(product(lhs(e), deriv(rhs(e))), product(deriv(lhs(e)), rhs(e)));
}
function leaves(e) {
  return e instanceof Pair ? leaves(lhs(e)) + leaves(rhs(e)) : 1;
}
function horner(n) {
  return n === 0 ? "y" : node("add", n, node("mul", "x", horner(n - 1)));
}
function run(n) {
  let acc = 0;
  for (let i = n; i !== 0; i--)
    acc = (acc + leaves(deriv(deriv(deriv(horner(8 + (i % 2))))))) % 1000003;
  return acc;
}

console.log(run(size));
