// Builds, splits, changes and searches sentences.
const size = 150000;

const capitalised = (word) => word.slice(0, 1).toUpperCase() + word.slice(1);
const isVowel = (letter) => "aeiou".indexOf(letter) >= 0;
function score(n) {
  const sentence = `the ${n} quick brown foxes jump over ${n % 97} lazy dogs`;
  const title = sentence.split(" ").map(capitalised).join("-");
  return title.indexOf("Lazy") + [...title].filter(isVowel).length;
}

let sum = 0;
for (let n = 0; n < size; n++) sum += score(n);
console.log(sum);
