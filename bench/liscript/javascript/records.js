function step(ball) {
  const x = ball.x + ball.speed;
  return x >= 0 && x <= 1000
    ? { ...ball, x }
    : { ...ball, speed: -ball.speed, bounces: ball.bounces + 1 };
}

let ball = { x: 0, y: 0, speed: 7, bounces: 0 };
for (let n = 20_000_000; n > 0; n--) ball = step(ball);
console.log(ball.bounces);
