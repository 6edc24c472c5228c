// Many of the built-in functions on arrays.
const size = 12000;

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
function chunksOf(count, items) {
  const chunks = [];
  for (let start = 0; start < items.length; start += count)
    chunks.push(items.slice(start, start + count));
  return chunks;
}
function score(seed) {
  const numbers = range(200).map((i) => ((i + seed) * 7919) % 1009);
  const sorted = numbers.toSorted((a, b) => a - b);
  const gaps = sorted.slice(1).map((n, index) => n - sorted[index]);
  const ends = sorted.slice(0, 20).concat(sorted.slice(180).reverse());
  return (
    gaps.reduce((most, gap) => Math.max(most, gap), 0) +
    sum(ends) +
    numbers.filter((n) => ends.includes(n)).length +
    [].concat(
      ...chunksOf(
        7,
        gaps.filter((gap) => gap % 2 === 0),
      ),
    ).length +
    sorted[100]
  );
}

console.log(sum(range(size).map(score)));
