// A bouncing ball whose state is a list of lists.
const size = 12000000;

class Pair {
  constructor(car, cdr) {
    this.car = car;
    this.cdr = cdr;
  }
}
const two = (a, b) => new Pair(a, new Pair(b, null));
const pack = (place, speed, hits) => new Pair(place, two(speed, hits));
const bounce = (position, speed, limit) =>
  position + speed >= 0 && position + speed <= limit ? speed : -speed;
function step(state) {
  const place = state.car;
  const speed = state.cdr.car;
  const hits = state.cdr.cdr.car;
  const dx = bounce(place.car, speed.car, 79);
  const dy = bounce(place.cdr.car, speed.cdr.car, 23);
  return pack(
    two(place.car + dx, place.cdr.car + dy),
    two(dx, dy),
    dx === speed.car ? hits : hits + 1,
  );
}

let state = pack(two(0, 0), two(1, 1), 0);
for (let i = 0; i < size; i++) state = step(state);
console.log(state.cdr.cdr.car);
