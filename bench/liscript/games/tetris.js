// The rules of examples/tetris.liscript.
const ROW = 1000;
const [WIDTH, HEIGHT] = [10, 20];

const spot = (x, y) => x + ROW * y;
const rowOf = (at) => Math.floor((at + ROW / 2) / ROW);
const columnOf = (at) => at - rowOf(at) * ROW;

const SHAPES = [
  { colour: "cyan", side: 4, blocks: [1000, 1001, 1002, 1003] },
  { colour: "yellow", side: 2, blocks: [0, 1, 1000, 1001] },
  { colour: "purple", side: 3, blocks: [1, 1000, 1001, 1002] },
  { colour: "green", side: 3, blocks: [1, 2, 1000, 1001] },
  { colour: "red", side: 3, blocks: [0, 1, 1001, 1002] },
  { colour: "blue", side: 3, blocks: [0, 1000, 1001, 1002] },
  { colour: "orange", side: 3, blocks: [2, 1000, 1001, 1002] },
];
const NUDGES = [0, -1, 1, -ROW, -2, 2];
const POINTS = [0, 100, 300, 500, 800];
const EMPTY_ROW = Array.from({ length: WIDTH }, () => null);

const turned = ({ colour, side, blocks }) => ({
  colour,
  side,
  blocks: blocks.map((block) => spot(side - 1 - rowOf(block), columnOf(block))),
});

function shuffled(rng) {
  const left = [...SHAPES];
  return SHAPES.map(() => left.splice(rng.below(left.length), 1)[0]);
}

const moved = (step, { shape, corner }) => ({ shape, corner: corner + step });
const covered = ({ shape, corner }) => shape.blocks.map((block) => block + corner);

function isFree(at, pile) {
  const [x, y] = [columnOf(at), rowOf(at)];
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && pile[y][x] === null;
}

const fits = (piece, pile) => covered(piece).every((at) => isFree(at, pile));

function dropped(piece, pile) {
  return fits(moved(ROW, piece), pile) ? dropped(moved(ROW, piece), pile) : piece;
}

function deal([shape, ...rest], pile, lines, score, rng) {
  const falling = { shape, corner: Math.trunc((WIDTH - shape.side) / 2) };
  return { falling, queue: rest.length > 0 ? rest : shuffled(rng), pile, lines, score };
}

const emptyRows = (count) => Array.from({ length: count }, () => EMPTY_ROW);

export const init = (rng) => deal(shuffled(rng), emptyRows(HEIGHT), 0, 0, rng);

function land(piece, { queue, pile, lines, score }, rng) {
  const kept = covered(piece)
    .reduce(
      (rows, at) => rows.with(rowOf(at), rows[rowOf(at)].with(columnOf(at), piece.shape.colour)),
      pile,
    )
    .filter((row) => row.includes(null));
  const cleared = HEIGHT - kept.length;
  const points = (1 + Math.trunc(lines / 10)) * POINTS[cleared];
  return deal(queue, emptyRows(cleared).concat(kept), lines + cleared, score + points, rng);
}

function tryPieces(pieces, state) {
  const { queue, pile, lines, score } = state;
  const falling = pieces.find((piece) => fits(piece, pile));
  return falling ? { falling, queue, pile, lines, score } : state;
}

const shift = (step, state) => tryPieces([moved(step, state.falling)], state);

function rotate(quarters, state) {
  let { shape, corner } = state.falling;
  for (let left = quarters; left > 0; left--) shape = turned(shape);
  return tryPieces(
    NUDGES.map((nudge) => ({ shape, corner: corner + nudge })),
    state,
  );
}

function onKey(state, key, rng) {
  if (key === "left") return shift(-1, state);
  if (key === "right") return shift(1, state);
  if (key === "down") return shift(ROW, state);
  if (key === "up") return rotate(1, state);
  if (key === "back") return rotate(3, state);
  return land(dropped(state.falling, state.pile), state, rng);
}

function onTick(state, rng) {
  const { falling, pile } = state;
  return fits(moved(ROW, falling), pile) ? shift(ROW, state) : land(falling, state, rng);
}

export const move = (state, key, rng) => onTick(onKey(state, key, rng), rng);
export const isOver = ({ falling, pile }) => !fits(falling, pile);
export const measure = ({ falling }) => falling.corner;
