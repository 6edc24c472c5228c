// Two functions that call each other last.
const size = 40000;

const isEven = (n) => (n === 0 ? true : isOdd(n - 1));
const isOdd = (n) => (n === 0 ? false : isEven(n - 1));

let count = 0;
for (let i = 0; i < size; i++) if (isEven(i % 5000)) count++;
console.log(count);
