// Seven queens on linked lists: list walking and short-lived pairs.
const size = 10000; // SIZE

class Pair {
  constructor(car, cdr) {
    this.car = car;
    this.cdr = cdr;
  }
}
function safe(row, dist, placed) {
  for (; placed !== null; placed = placed.cdr, dist++) {
    const q = placed.car;
    if (q === row || q === row + dist || q === row - dist) return false;
  }
  return true;
}
function splice(a, b) {
  return a === null ? b : new Pair(a.car, splice(a.cdr, b));
}
function place(free, skipped, placed) {
  if (free === null) return skipped === null ? 1 : 0;
  const here = safe(free.car, 1, placed)
    ? place(splice(free.cdr, skipped), null, new Pair(free.car, placed))
    : 0;
  return here + place(free.cdr, new Pair(free.car, skipped), placed);
}
function rows(a, b) {
  return a > b ? null : new Pair(a, rows(a + 1, b));
}
function queens(i) {
  return place(rows(i, i + 6), null, null);
}
function run(n) {
  let acc = 0;
  for (let i = n; i !== 0; i--) acc = (acc + queens(i)) % 1000003;
  return acc;
}

console.log(run(size));
