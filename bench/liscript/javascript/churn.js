// map, filter and foldl with closures, as the standard library defines them.
const size = 18000; // SIZE

class Pair {
  constructor(car, cdr) {
    this.car = car;
    this.cdr = cdr;
  }
}
const cons = (a, d) => new Pair(a, d);
function range(a, b) {
  let l = null;
  for (let i = b; i >= a; i--) l = new Pair(i, l);
  return l;
}
function foldl(f, a, l) {
  for (; l !== null; l = l.cdr) a = f(l.car, a);
  return a;
}
function map(f, l) {
  let a = null;
  for (; l !== null; l = l.cdr) a = new Pair(f(l.car), a);
  return foldl(cons, null, a);
}
function filter(f, l) {
  for (; l !== null; l = l.cdr) if (f(l.car)) return new Pair(l.car, filter(f, l.cdr));
  return null;
}
const scaleBy = (k) => (x) => x * k + 1;
function churn(k) {
  return foldl(
    (x, a) => a + x,
    0,
    filter((x) => (x + k) % 3 !== 0, map(scaleBy(k), range(1, 500))),
  );
}
function run(n) {
  let acc = 0;
  for (let i = n; i !== 0; i--) acc = (acc + churn(1 + (i % 10))) % 1000003;
  return acc;
}

console.log(run(size));
