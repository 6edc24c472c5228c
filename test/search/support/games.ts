// Cartridges in edition 1, as other people have written them: no records, no levels and no list of moves.

/** The whole map is in the state, and a push into a corner is not foreseen. */
export function sokoban(rows) {
  const spots = (characters) =>
    `'(${rows.flatMap((row, y) => [...row].flatMap((cell, x) => (characters.includes(cell) ? 1000 * y + x : []))).join(" ")})`;
  return `(def title "Crates" width ${Math.max(...rows.map((row) => row.length))} height ${rows.length})
    (def bricks ${spots("#")} goals ${spots(".*")})
    (defn init () (list (car ${spots("@")}) ${spots("$*")}))
    (defn way (key) (cond (eq? key 'left) -1 (eq? key 'right) 1 (eq? key 'up) -1000 (eq? key 'down) 1000 0))
    (defn on-key (state key)
      (def hero (car state))
      (def next (+ hero (way key)) beyond (+ next (way key)) boxes (cadr state))
      (cond (elem next bricks) state
            (noelem next boxes) (list next boxes)
            (or (elem beyond bricks) (elem beyond boxes)) state
            (list next (sort (map (lambda (box) (if (= box next) beyond box)) boxes)))))
    (defn outcome (state) (if (all (lambda (box) (elem box goals)) (cadr state)) (win "Done.") false))
    (defn view (state) (list (walls 'gray bricks) (squares 'orange (cadr state)) (discs 'cyan (car state))))`;
}

export const MILL = [
  " #######",
  " #  #  #",
  "## .$ $##",
  "# $.#.$ #",
  "#@  .   #",
  "###   ###",
  "  #####",
];

const NOUGHTS = `(def title "Noughts" width 3 height 3 players 2)
  (def lines '((0 1 2) (3 4 5) (6 7 8) (0 3 6) (1 4 7) (2 5 8) (0 4 8) (2 4 6)))
  (defn marks (state) (car state))
  (defn init () (list (replicate 9 0) 4))
  (defn free (state) (length (filter (lambda (mark) (= mark 0)) (marks state))))
  (defn whose-turn (state) (if (odd? (free state)) 1 2))
  (defn put (cell state player)
    (if (/= (list-ref cell (marks state)) 0) (refuse "Taken."))
    (list (zipwith (lambda (at mark) (if (= at cell) player mark)) (list-from-to 0 8) (marks state)) (cadr state)))
  (defn has-line (player state) (any (lambda (line) (all (lambda (at) (= (list-ref at (marks state)) player)) line)) lines))
  (defn outcome (state)
    (cond (has-line 1 state) (winner 1 "Line.") (has-line 2 state) (winner 2 "Line.") (= (free state) 0) (lose "Draw.") false))
  (defn view (state) nil)`;

export const TYPED_NOUGHTS = `${NOUGHTS} (def buttons '(0 1 2 3 4 5 6 7 8))
  (defn on-text (state text player) (put (string->number text) state player))`;

/** The arrows move a cursor, which is part of the state. */
export const CURSOR_NOUGHTS = `${NOUGHTS}
  (defn on-key (state key player)
    (def step (cond (eq? key 'left) -1 (eq? key 'right) 1 (eq? key 'up) -3 (eq? key 'down) 3 0))
    (if (eq? key 'ok) (put (cadr state) state player) (list (marks state) (modulo (+ (cadr state) step) 9))))`;

/** Roll as often as you dare, and hold to keep the sum. A one loses it. */
export const PIG = `(def title "Pig" width 3 height 3 players 2 buttons '(roll hold))
  (defn init () '(1 0 0 0))
  (defn whose-turn (state) (car state))
  (defn score (state player) (list-ref (+ player 1) state))
  (defn passed (state kept player)
    (list (- 3 player) 0 (+ (score state 1) (if (= player 1) kept 0)) (+ (score state 2) (if (= player 2) kept 0))))
  (defn on-text (state text player)
    (if (eq? text "hold") (passed state (cadr state) player)
        (let (die (+ 1 (random 6)))
          (if (= die 1) (passed state 0 player) (cons player (+ (cadr state) die) (cddr state))))))
  (defn outcome (state) (cond (>= (score state 1) 30) (winner 1 "") (>= (score state 2) 30) (winner 2 "") false))
  (defn view (state) nil)`;
