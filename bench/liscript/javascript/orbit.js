// Doubles in a loop, helper functions and sqrt.
const size = 15000000;

const square = (x) => x * x;
const distance = (x, y) => Math.sqrt(square(x) + square(y));
function fly(steps, dt) {
  let x = 1;
  let y = 0;
  let vx = 0;
  let vy = 1.1;
  let travelled = 0;
  for (let i = 0; i < steps; i++) {
    const r = distance(x, y);
    const pull = dt / (r * r * r);
    vx -= x * pull;
    vy -= y * pull;
    x += vx * dt;
    y += vy * dt;
    travelled += dt * distance(vx, vy);
  }
  return travelled;
}

console.log(Math.trunc(fly(size, 0.001)));
