// The rules of examples/four.liscript.
const ROW = 1000;
const [WIDTH, HEIGHT] = [7, 7];
const SLANTS = [1, ROW, ROW + 1, 1 - ROW];

export const init = () => ({ owners: new Map(), discs: [] });

const owner = (at, { owners }) => owners.get(at) ?? 0;

function landing(column, state) {
  let at = column - 1;
  while (at + ROW < HEIGHT * ROW && owner(at + ROW, state) === 0) at += ROW;
  return at;
}

export function move(state, column) {
  const at = landing(column, state);
  if (at < ROW) return state;
  const player = 1 + (state.owners.size % 2);
  return { owners: new Map(state.owners).set(at, player), discs: [at, ...state.discs] };
}

function runFrom(at, step, state) {
  const run = [];
  for (let next = at + step; owner(next, state) === owner(at, state); next += step) run.push(next);
  return run;
}

function winningDiscs(state) {
  const [at] = state.discs;
  if (at === undefined) return [];
  return SLANTS.map((step) => [at, ...runFrom(at, step, state), ...runFrom(at, -step, state)])
    .filter((line) => line.length >= 4)
    .flat();
}

export const isOver = (state) =>
  winningDiscs(state).length > 0 || state.discs.length === WIDTH * (HEIGHT - 1);
export const measure = ({ owners }) => owners.size;
