// The rules of examples/sokoban.liscript, on its level 9.
const LEVEL = [
  " #######",
  " #  #  #",
  "## .$ $##",
  "# $.#.$ #",
  "#@  .   #",
  "###   ###",
  "  #####",
];
const STEPS = { up: -1000, down: 1000, left: -1, right: 1 };

const spotsOf = (characters) =>
  LEVEL.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (characters.includes(cell) ? [x + 1000 * y] : [])),
  );
const [walls, goals] = [spotsOf("#"), spotsOf(".*+")];

export const init = () => ({ hero: spotsOf("@+")[0], crates: spotsOf("$*"), looking: "down" });

const isFree = (spot, { crates }) => !walls.includes(spot) && !crates.includes(spot);

export function move(state, key) {
  const ahead = state.hero + STEPS[key];
  const beyond = ahead + STEPS[key];
  if (isFree(ahead, state)) return { hero: ahead, crates: state.crates, looking: key };
  if (!state.crates.includes(ahead) || !isFree(beyond, state)) return state;
  const crates = [beyond, ...state.crates.filter((crate) => crate !== ahead)];
  return { hero: ahead, crates: crates.sort((a, b) => a - b), looking: key };
}

export const isOver = ({ crates }) => crates.every((crate, index) => crate === goals[index]);
export const measure = ({ hero, crates }) => hero + crates[0];
