// Arithmetic on doubles in a loop.
const size = 1400;

function escapeTime(cx, cy) {
  let x = 0;
  let y = 0;
  let n = 0;
  for (; n !== 200 && x * x + y * y <= 4; n++) {
    const next = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = next;
  }
  return n;
}
const scale = (i, low) => low + (3 * i) / size;

let sum = 0;
for (let j = 0; j < size; j++) {
  for (let i = 0; i < size; i++) sum += escapeTime(scale(i, -2), scale(j, -1.5));
}
console.log(sum);
