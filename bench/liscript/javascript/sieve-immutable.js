// The sieve on a vector that never changes, as Liscript's is.
import { Repeat } from "immutable";

const size = 300000;

let candidates = Repeat(true, size + 1).toList();
let count = 0;
for (let n = 2; n <= size; n++) {
  if (!candidates.get(n)) continue;
  count++;
  for (let multiple = n * n; multiple <= size; multiple += n)
    candidates = candidates.set(multiple, false);
}

console.log(count);
