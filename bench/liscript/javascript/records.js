function step({ x, y, speed, bounces }) {
  const next = x + speed;
  return next >= 0 && next <= 1000
    ? { x: next, y, speed, bounces }
    : { x, y, speed: -speed, bounces: bounces + 1 };
}

let ball = { x: 0, y: 0, speed: 7, bounces: 0 };
for (let n = 20_000_000; n > 0; n--) ball = step(ball);
console.log(ball.bounces);
