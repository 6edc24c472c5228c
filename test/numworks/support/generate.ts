// Seeded games in the calculator's subset, full of the language's oddities. Most expressions get
// operands of the right type, so that most programs give values and not errors.
import { KEYS } from "../../../src/hosts/numworks/format.ts";
import { Rng } from "../../../src/kernel/rng.ts";

// A capital letter stands for an expression: Integer, Boolean, List, Function of one argument, Text,
// Record, Dict, Key, Anything, or a Statement. N is a name, which may be a variable, a global or neither.
const FORMS = {
  I: `(+ I I)|(- I I I)|(* I I)|(/ I I)|(/ I 7)|(mod I -3)|(modulo I 5)|(- I)|(- I 1)|(+ I -32767)|(+ I 32768)|(abs I)|(min I I I)
    |(max I I)|(length A)|(random 10)|(random 1000000007)|(if B I I)|(foldl + 0 L)|(apply - (cons I L))
    |(spot-x (* I 377))|(spot-y (* I 377))|(spot I I)|(pow I 2)|(round I)|(elem-index I L)|(F I)
    |(compare T T)|(compare L L)|(ntimes 2 F I)|(twice I)|(let (n I) S (+ n 1))|(S I)|(count-down 5 I)
    |(let (n 0 m I) (while (< n 3) (set! n (+ n 1)) (set! m (+ m n)) S) m)|(add-three I)
    |(let (n I) (defn bump () (set! n (+ n 1))) (bump) (bump) n)|((lambda (n) S n) I)`,
  B: `(< I I)|(<= I I I)|(> I I)|(>= I I)|(= I I I)|(/= I I I)|(< I)|(eq? A A)|(eq? L L)|(eq? T T T)
    |(and B B)|(or B B B)|(and)|(or)|(not B)|(xor B B)|(null? A)|(list? A)|(atom? A)|(symbol? A)
    |(string? A)|(bool? A)|(int? A)|(func? F)|(double? A)|(even? I)|(odd? I)|(elem A L)|(all even? L)
    |(on-board? I)|(match A '(N N))|(match L '(N (N) 1))|(match (list I L A) '(N (N N) N))|(eq? F F)
    |(eq? (squares 'red I) (squares "red" (list I)))|(any null? (list A A))
    |(let (n 5) (defn ev (k) (or (= k 0) (od (- k 1)))) (defn od (k) (and (> k 0) (ev (- k 1)))) (ev n))`,
  L: `(list I I I)|(cons I L)|(cons I I)|(cons I I L)|(cons I)|(cons)|(cdr L)|(cdr I)|(map F L)
    |(filter odd? L)|(append L L)|(reverse L)|(take I L)|(drop I L)|(sort L)|(sort-by F L)|(zipwith * L L)
    |(list-from-to 1 (mod I 9))|(replicate 3 I)|(flatten (list L I L))|(concat (list L L))|(if B L L)
    |(mapcar + L L L)|(foldr cons nil L)|(map car (chunks-of 2 L))|(car (span even? L))|(mapa F L)
    |(let (fs nil n 0) (while (< n 3) (let (k n) (set! fs (cons (lambda () (+ k n)) fs))) (set! n (+ n 1))) (map (lambda (f) (f)) fs))`,
  F: `(lambda (n) I)|(lambda (n) S (+ n I))|(lambda (n m) (if (null? m) n I))|(lambda () I)|abs|floor|ceiling
    |add-three|(let (k I) (lambda (n) (- n k)))|(if B abs add-three)`,
  T: `(++ A A)|(++ T I)|(++)|(apply ++ L)|(if B T T)`,
  S: `(def N A)|(def N A N A)|(def N A N)|(if B (def N A))|(begin S S)|(begin)|(defn N (N) A)
    |(assert (or B true))|(unless B S)|(match A '(N N))|(if (= I 2) (refuse "no " I))`,
  A: `I|B|L|T|N|N|N|(N)|(N A)|(N A A)|(car A)|(car A A)|(cdr A)|(cadr A)|(last A)|(list-ref 1 A)|(list A A)
    |(cond B A)|(cond B A B A A)|(cond)|(S S A)|(S N)|(begin S A)|(let (N A N A) S A)|(let ((N A)) N)
    |((lambda (N N) (list N N)))|((lambda (N N) (list N N)) A A A)|((lambda (N) S N) A)|(id A A)
    |((lambda () A) A)|(make '(N (N 1)))|(get N)|(and B A)|(or B A)|(1 A)|(apply pair L)|(pair A)
    |(begin (defn later () (list N N)) S (later))|(first A)|(map 5 L)|S`,
};

/** What edition 2 adds to those. */
const LATER_FORMS = {
  I: `R.x|R.y|R.y|(sum L)|(count odd? L)|(find-index even? L)|(pick (cons I L))|(dict-size D)
    |(dict-get-or K I D)|(direction N)|(direction 'left)|(compare I R.x)`,
  B: "(eq? R R)|(record? A)|(atom? R)|(eq? D D)|(dict-has? K D)|(dict? A)",
  L: `(range (mod I 6))|(range -2 (mod I 4))|(for n L S (+ n I))|(shuffle L)|(remove I L)|(map-indexed + L)
    |(list-set (mod I 3) I L)|(neighbours (mod I 3000))|(around (spot 1 1))|(all-spots)|(dict-values D)`,
  T: "(++ R)|(++ D)",
  S: "(when B S S)",
  A: "R|D|(find odd? L)|(dict-keys D)|(dict-get K D)|N.x|(record b A a A)|(record f F).f|((record f F).f I)",
  R: "(record y I x I)|(record x I more A y I)|(with R x I)|(with R y I x I)|(if B R R)",
  D: "(dict K I K I K I)|(dict-set K I D)|(dict-set K I D)|(dict-remove K D)|(dict-update K F I D)",
};

const LEAVES = {
  R: "(record x 1 y 2)|origin",
  D: "(dict)|table",
  K: "0|1|-4|12|'a|'a!|'ab|'Z",
  I: "0|1|2|3|-1|-7|12|499|three",
  B: "true|false",
  L: "nil|'(1 2 3)|'(5)|numbers",
  F: "abs|add-three",
  T: `"a"|"OK"|"b c"|""`,
  S: "(def N 4)|(def N '(6))",
  A: `N|N|1|'a|"s"|nil|true|'(a (b "c") ())`,
};

const LATER_PRELUDE = "(edition 2) (def origin (record y 0 x 0) table (dict 'ab 1 12 2 'a! 3))";

const PRELUDE = `(def title "Generated" width 4 height 3 three 3 numbers '(4 -2 9 9) b 'global first car)
(def add-three (let (amount 3) (lambda (n) (+ n amount))))
(defmacro twice (e) (+ e e))
(defmacro unless (test body) (cond test nil body))
(defn pair (x y) (list y x))
(defn count-down (n total) (if (= n 0) total (count-down (- n 1) (+ total n))))
(defn init () 0)
(defn view (state) (list (label 'state state) (caption state)))`;

/** Each key makes the value of another expression the state. */
export function generateGame(seed) {
  const isLater = seed % 2 === 1;
  const formsOf = (type) => [FORMS[type], isLater && LATER_FORMS[type]].filter(Boolean).join("|");
  const rng = new Rng(seed);
  const choose = (choices) => rng.pick(choices.split("|")).trim();
  const expression = (wanted, depth) => {
    if (wanted === "N") return rng.pick(["a", "b", "c"]);
    const isSlip = "IBL".includes(wanted) && rng.below(60) === 0;
    const type = isSlip ? "A" : wanted;
    const isLeaf = depth <= 0 || rng.below(8) === 0 || type === "K";
    const template = choose(isLeaf ? LEAVES[type] : formsOf(type));
    return template.replace(/\b[IBLFTRDKASN]\b/g, (part) => expression(part, depth - 1));
  };
  const cases = KEYS.map((key) => {
    const body = `${expression("S", 2)} (list ${expression("A", 4)} ${expression("I", 3)} a b)`;
    return `(eq? key '${key}) (begin ${body})`;
  });
  return `${isLater ? LATER_PRELUDE : ""}${PRELUDE}\n(defn on-key (state key) (cond\n${cases.join("\n")}))`;
}
