// A search tree that never changes: inserting, and measuring the result.
const size = 1000;

function insert(key, tree) {
  if (tree === null) return { key, left: null, right: null };
  if (key < tree.key) return { key: tree.key, left: insert(key, tree.left), right: tree.right };
  if (key > tree.key) return { key: tree.key, left: tree.left, right: insert(key, tree.right) };
  return tree;
}
const height = (tree) => (tree === null ? 0 : 1 + Math.max(height(tree.left), height(tree.right)));

let sum = 0;
for (let first = 0; first < size; first++) {
  let tree = null;
  for (let n = 2000, seed = first; n > 0; n--, seed = (seed * 75 + 74) % 65537)
    tree = insert(seed, tree);
  sum += height(tree);
}
console.log(sum);
