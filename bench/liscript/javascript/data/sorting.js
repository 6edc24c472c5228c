// A merge sort and a quicksort as a textbook has them, on lists of 2,000 numbers.
const size = 300;

class Pair {
  constructor(car, cdr) {
    this.car = car;
    this.cdr = cdr;
  }
}
const numbers = (n, seed) =>
  n === 0 ? null : new Pair(seed, numbers(n - 1, (seed * 75 + 74) % 65537));
const everyOther = (items) =>
  items === null ? null : new Pair(items.car, everyOther(items.cdr?.cdr ?? null));
function merge(a, b) {
  if (a === null) return b;
  if (b === null) return a;
  return a.car <= b.car ? new Pair(a.car, merge(a.cdr, b)) : new Pair(b.car, merge(a, b.cdr));
}
function mergeSort(items) {
  if (items.cdr === null) return items;
  return merge(mergeSort(everyOther(items)), mergeSort(everyOther(items.cdr)));
}
const append = (a, b) => (a === null ? b : new Pair(a.car, append(a.cdr, b)));
function filter(test, items) {
  for (let rest = items; rest !== null; rest = rest.cdr)
    if (test(rest.car)) return new Pair(rest.car, filter(test, rest.cdr));
  return null;
}
function quicksort(items) {
  if (items === null) return null;
  const pivot = items.car;
  return append(
    quicksort(filter((n) => n < pivot, items.cdr)),
    new Pair(pivot, quicksort(filter((n) => n >= pivot, items.cdr))),
  );
}
function nth(index, items) {
  let rest = items;
  for (let left = index; left > 0; left--) rest = rest.cdr;
  return rest.car;
}

let sum = 0;
for (let seed = 1; seed <= size; seed++) {
  const items = numbers(2000, seed);
  sum += nth(1000, mergeSort(items)) + nth(1000, quicksort(items));
}
console.log(sum);
