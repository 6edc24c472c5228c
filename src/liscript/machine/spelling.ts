// Which name was meant by one that is not defined.
import distance from "damerau-levenshtein";

/** Our names, each with what those who know another language reach for. */
export const FOREIGN_NAMES: Readonly<Record<string, readonly string[]>> = {
  def: ["define"],
  defn: ["defun"],
  lambda: ["fn"],
  "set!": ["setq", "setf"],
  begin: ["progn", "do"],
  let: ["let*"],
  print: ["display", "println"],
  true: ["#t"],
  false: ["#f"],
  "eq?": ["equal?", "eqv?"],
  "=": ["=="],
  "/=": ["!=", "not="],
  mod: ["%", "remainder"],
  pow: ["expt"],
  car: ["first", "head"],
  cdr: ["rest", "tail"],
  cadr: ["second"],
  "list-ref": ["nth"],
  "null?": ["empty?", "nil?"],
  length: ["len"],
  elem: ["member", "member?", "contains?", "includes?", "in?"],
  "elem-index": ["index-of"],
  any: ["some", "ormap"],
  all: ["every", "every?", "andmap"],
  foldl: ["reduce", "fold"],
  "list-from-to": ["iota"],
  replicate: ["repeat", "make-list"],
  nub: ["distinct", "remove-duplicates"],
  "++": ["string-append", "str", "number->string"],
};

/** The same for the handlers and drawings of a game, which are suggested only where they exist. */
const FOREIGN_GAME_NAMES: Readonly<Record<string, readonly string[]>> = {
  init: ["setup", "start"],
  view: ["draw", "render", "to-draw"],
  "on-tick": ["tick", "update", "step"],
  "on-key": ["key", "keypress", "handle-key"],
  outcome: ["game-over", "game-over?", "stop-when"],
  squares: ["rect", "rectangle", "rectangles", "box", "boxes"],
  discs: ["circle", "circles"],
  letters: ["text"],
};

const OUR_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ ...FOREIGN_NAMES, ...FOREIGN_GAME_NAMES }).flatMap(([ours, theirs]) =>
    theirs.map((name) => [name, ours]),
  ),
);

const LONGEST_NAME_TO_GUESS = 40;
/** Comparing two names takes the product of their lengths. */
const MOST_LETTER_PAIRS = 100_000;

function nearestName(name: string, names: readonly string[]): string | undefined {
  if (name.length > LONGEST_NAME_TO_GUESS) return undefined;
  let nearest: string | undefined;
  let fewestEdits = Math.min(Math.floor(name.length / 3), 3) + 1;
  const candidates = names.filter(
    (known) => known !== name && Math.abs(known.length - name.length) < fewestEdits,
  );
  for (const known of candidates.slice(0, MOST_LETTER_PAIRS / (name.length + 1) ** 2)) {
    const { steps } = distance(name.toLowerCase(), known.toLowerCase());
    if (steps < fewestEdits) [nearest, fewestEdits] = [known, steps];
  }
  return nearest;
}

/** One of `names`, if any is likely. */
export function nameMeantBy(name: string, names: readonly string[]): string | undefined {
  const ours = OUR_NAMES.get(name);
  return ours !== undefined && names.includes(ours) ? ours : nearestName(name, names);
}
