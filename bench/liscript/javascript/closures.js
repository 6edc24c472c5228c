// Closures that are composed, and closures that keep a count.
const size = 150000;

const compose = (f, g) => (x) => f(g(x));
const adder = (n) => (x) => x + n;
const wrapper = (n) => (x) => (x * 3) % n;
function counter(start) {
  let count = start;
  return (x) => x + ++count;
}

let x = 0;
for (let i = size; i !== 0; i--) {
  let f = adder(i);
  for (let n = 5; n !== 0; n--)
    f = compose(wrapper(1009), compose(counter(n), compose(adder(n), f)));
  for (let n = 10; n !== 0; n--) x = f(x);
}
console.log(x);
