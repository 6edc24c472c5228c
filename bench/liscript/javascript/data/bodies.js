// Five bodies that pull at each other.
const size = 200000;
const dt = 0.001;

const body = (n) => ({ x: 1.5 * n, y: 0.5 * n * n, vx: 0.1 * n, vy: 0.3 - 0.2 * n, mass: 1 + n });
function pulled({ x, y, vx, vy, mass }, other) {
  const dx = other.x - x;
  const dy = other.y - y;
  const squared = dx * dx + dy * dy + 0.01;
  const pull = (other.mass * dt) / (squared * Math.sqrt(squared));
  return { x, y, vx: vx + dx * pull, vy: vy + dy * pull, mass };
}
const moved = ({ x, y, vx, vy, mass }) => ({ x: x + vx * dt, y: y + vy * dt, vx, vy, mass });
const step = (bodies) => bodies.map((one) => moved(bodies.reduce(pulled, one)));

let bodies = [0, 1, 2, 3, 4].map(body);
for (let i = 0; i < size; i++) bodies = step(bodies);
console.log(Math.trunc(1000 * bodies[0].x));
