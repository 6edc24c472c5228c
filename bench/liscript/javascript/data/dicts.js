// Counts with Maps, whose keys are numbers, strings and pairs that are written as strings.
const size = 400;

function mostCommon(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return Math.max(...counts.values());
}
function score(seed) {
  const numbers = Array.from({ length: 3000 }, (_, i) => ((i + seed) * (i + 7)) % 499);
  return (
    mostCommon(numbers) +
    mostCommon(numbers.map((n) => `word${n}`)) +
    mostCommon(numbers.map((n) => `${Math.trunc(n / 20)},${n % 20}`))
  );
}

let sum = 0;
for (let seed = 0; seed < size; seed++) sum += score(seed);
console.log(sum);
