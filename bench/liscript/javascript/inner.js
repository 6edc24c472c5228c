// Inner functions that use their parent's variables: counts the ways to make change.
const size = 500;

class Pair {
  constructor(car, cdr) {
    this.car = car;
    this.cdr = cdr;
  }
}
const COINS = [1, 2, 5, 10, 25, 50].reduce((rest, coin) => new Pair(coin, rest), null);
function ways(amount, smallest) {
  const isUsable = (coin, left) => coin >= smallest && coin <= left;
  function count(left, coins) {
    const withFirst = () => (isUsable(coins.car, left) ? count(left - coins.car, coins) : 0);
    if (left === 0) return 1;
    return coins === null ? 0 : withFirst() + count(left, coins.cdr);
  }
  return count(amount, COINS);
}

let sum = 0;
for (let i = size; i !== 0; i--) sum += ways(80 + (i % 20), 1 + (i % 2));
console.log(sum);
