// Seeded random programs. They are mostly well typed, so that they run long, and they do all the
// things that make Liscript hard to run fast: open frames, eval, and redefinition in mid-call.

function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

const NUMBER_NAMES = ["a", "b", "c", "g", "h"];
const EDGES = [
  "2147483647",
  "-2147483648",
  "65536",
  "9007199254740991",
  "-9007199254740990",
  "94906267",
];
const DOUBLES = ["0.5", "2.0", "-1.5", "0.0", "0.25", "100.0"];
const FUNCTIONS = 4;

export const INPUT = Array.from({ length: 400 }, (_, index) => String((index * 7) % 11));

class Writer {
  /** Functions below this number may be called, so that no call goes round for ever. */
  callable = 0;

  constructor(seed, edition) {
    this.isNewer = edition > 1;
    this.below = generator(seed);
    // A program that used every feature would never take the paths that are kept for those without.
    this.isWild = seed % 3 === 0;
    this.hasClosures = seed % 3 !== 1;
    this.hasDoubles = this.below(2) === 0;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  name() {
    return this.pick(NUMBER_NAMES);
  }

  leaf() {
    const roll = this.below(400);
    if (roll === 0) return this.pick(['"text"', "unbound", "nil", "true"]);
    if (roll < 14) return this.pick(EDGES);
    if (roll < 70 && this.hasDoubles) return this.pick(DOUBLES);
    return roll < 170 ? String(this.below(12) - 2) : this.name();
  }

  call(size) {
    if (this.callable === 0) return this.leaf();
    const count = this.below(60) === 0 ? this.pick([1, 3]) : 2;
    const args = Array.from({ length: count }, () => this.number(size));
    return `(f${this.below(this.callable)} ${this.below(4)} ${args.join(" ")})`;
  }

  number(size) {
    if (size <= 0) return this.leaf();
    const n = () => this.number(size - 1 - this.below(2));
    const test = () => this.test(size - 1);
    const list = () => this.list(size - 1);
    const plain = [
      () => `(${this.pick(["+", "-", "*"])} ${n()} ${n()})`,
      () => `(${this.pick(["+", "-"])} ${n()} ${n()})`,
      () => `(${this.pick(["+", "-", "*"])} ${n()} ${n()} ${n()})`,
      () =>
        `(${this.pick(["/", "mod"])} ${n()} ${this.below(12) === 0 ? n() : this.pick(["3", "7", "-2", "8"])})`,
      () => `(cond ${test()} ${n()} ${test()} ${n()} ${n()})`,
      () => `(if ${test()} ${n()} ${n()})`,
      () => `(${this.pick(["begin", "0"])} ${this.statement(size - 1)} ${n()})`,
      () => this.call(size - 2),
      () => this.call(size - 2),
      () => `(twice ${n()})`,
      () => `(op ${n()} ${n()})`,
      () => `(length ${list()})`,
      () => `(car (cons ${n()} ${list()}))`,
      () => `(foldl ${this.pick(["+", "op", "-"])} ${n()} ${list()})`,
      () => (this.hasDoubles ? `(sqrt ${n()})` : n()),
      () => (this.below(3) === 0 ? '(read "?")' : n()),
    ];
    const closing = [
      () => `((lambda (a) ${n()}) ${n()})`,
      () => `(let (${this.name()} ${n()} c ${n()}) ${n()})`,
      () => `(foldl (lambda (a b) ${n()}) ${n()} ${list()})`,
      () =>
        `(begin (defn inner (b) ${this.statement(size - 2)} ${n()}) (+ (inner ${n()}) (inner 1)))`,
    ];
    const wild = [
      () => `(eval '${n()})`,
      () => `(eval (list + ${n()} '${this.name()}))`,
      () => `(eval-in (lambda () 0) begin ${this.statement(size - 2)} ${n()})`,
      () => `(get (++ "${this.name()}"))`,
      () => `(apply + (cons 0 ${list()}))`,
      () => `((cond ${test()} + ${test()} op *) ${n()} ${n()})`,
    ];
    const record = () => this.record(size - 1);
    const newer = [
      () => `${record()}.${this.field()}`,
      () => `point.${this.field()}`,
      () => `(begin (set! point ${record()}) point.x)`,
      () => `(begin (when ${test()} ${this.statement(size - 1)}) ${n()})`,
      () => `(sum (for c ${list()} ${n()}))`,
      () => `(count (lambda (a) ${test()}) (remove ${n()} (shuffle ${list()})))`,
      () => `(find-index (lambda (b) ${test()}) (map-indexed op (range 1 4)))`,
      () => `(pick (list-set ${this.below(3)} ${n()} (range 3)))`,
      () => `(if (eq? ${record()} point) 1 0)`,
    ];
    return this.pick([
      ...plain,
      ...(this.isNewer ? newer : []),
      ...(this.hasClosures ? closing : []),
      ...(this.isWild ? wild : []),
    ])();
  }

  field() {
    return this.below(300) === 0 ? "z" : this.pick(["x", "y"]);
  }

  /** Its fields `x` and `y` are at varying indices. */
  record(size) {
    const n = () => this.number(size - 1);
    if (size <= 0) return this.below(300) === 0 ? "a" : "point";
    return this.pick([
      () => `(record y ${n()} x ${n()})`,
      () => `(record x ${n()} extra ${n()} y ${n()})`,
      () => `(with ${this.record(size - 1)} ${this.field()} ${n()})`,
      () => `(with ${this.record(size - 1)} y ${n()} x point.y)`,
    ])();
  }

  test(size) {
    const n = () => this.number(size - 1);
    const simple = () => `(${this.pick(["<", "<=", ">", ">=", "=", "/=", "eq?"])} ${n()} ${n()})`;
    if (size <= 0) return simple();
    return this.pick([
      simple,
      simple,
      () => `(${this.pick(["<", "<=", "eq?"])} ${n()} ${n()} ${n()})`,
      () => `(${this.pick(["and", "or"])} ${this.test(size - 1)} ${this.test(size - 1)})`,
      () => `(not ${this.test(size - 1)})`,
      () => `(null? ${this.list(size - 1)})`,
      () => `(int? ${n()})`,
      () => `(eq? ${this.list(size - 1)} ${this.list(size - 1)})`,
      () =>
        `(match ${this.list(size - 1)} '(${this.pick(["c 1", "a b 2", "1 c 3", "b (p q) 0"])}))`,
    ])();
  }

  list(size) {
    const n = () => this.number(size - 1);
    if (size <= 0) return this.pick(["nil", "'(1 2 3)", "items", "'(4 1)"]);
    return this.pick([
      () => `(cons ${n()} ${this.list(size - 1)})`,
      () => `(cons ${n()} ${n()})`,
      () => `(list ${n()} ${n()} ${n()})`,
      () => `(cdr ${this.list(size - 1)})`,
      () => `(reverse ${this.list(size - 1)})`,
      () => `(make '(${this.name()} 1 ${this.name()}))`,
      () => `(map ${this.hasClosures ? `(lambda (c) ${n()})` : "twice"} ${this.list(size - 1)})`,
      () =>
        this.hasClosures
          ? `(filter (lambda (a) ${this.test(size - 1)}) ${this.list(size - 1)})`
          : "items",
    ])();
  }

  statement(size) {
    const n = () => this.number(size - 1);
    const counter = `i${size}`;
    const plain = [
      () => `(def ${this.name()} ${n()})`,
      () => `(set! ${this.name()} ${n()})`,
      () => `(set! ${this.name()} (mod ${n()} 100) ${this.name()} ${n()})`,
      () => `(cond ${this.test(size - 1)} (def ${this.name()} ${n()}))`,
      () => `(print ${n()} " ")`,
      () => `(print (++ (typeof ${n()}) ${this.list(size - 1)}))`,
      () => `(bump ${this.name()})`,
      () => `(match (list ${n()} (cons ${n()} 5)) '(${this.name()} (${this.name()} 5)))`,
      () =>
        `(begin (def ${counter} 0) (while (< ${counter} ${this.below(6)}) (set! ${counter} (+ ${counter} 1)) ${size > 0 ? this.statement(size - 1) : 0}))`,
      () =>
        `(begin (def ${counter} 0) (repeat (< ${counter} 3) (begin (bump ${counter}) (set! ${this.name()} ${n()}))))`,
      () => `(set! items ${this.list(1)})`,
      () => `(set! op ${this.pick(["+", "-", "subtract", "(macro (x y) (+ y x))"])})`,
      () =>
        `(${this.pick(["def", "set!"])} twice (macro (x) (${this.pick(["+ x x", "* 2 x", "- x 1"])})))`,
    ];
    const wild = [
      () => `(def (++ "${this.name()}") ${n()})`,
      () => `(set! (symbol "${this.name()}") ${n()})`,
      () => `(eval '(def ${this.name()} ${n()}))`,
      () => `(set! f0 (lambda (n a b) (+ a ${this.below(5)})))`,
      () => `(match ${this.list(1)} (list '${this.name()} 'others))`,
    ];
    return this.pick([...plain, ...(this.isWild ? wild : [])])();
  }

  definition(index) {
    const again = () => `(f${index} (- n 1) ${this.number(1)} ${this.number(2)})`;
    const step = this.pick([
      () => `(relay f${index} (- n 1) ${this.number(1)} ${this.number(2)})`,
      () => `(via${index} (- n 1) ${this.number(1)} ${this.number(2)})`,
      again,
      again,
      () => `(+ ${this.number(1)} ${again()})`,
      () => `(begin ${this.statement(2)} ${again()})`,
    ])();
    const before = Array.from({ length: this.below(3) }, () => this.statement(2));
    return `(defn via${index} (n a b) (f${index} n b a))
(defn f${index} (n a b) ${before.join(" ")} (cond (<= n 0) ${this.number(3)} ${step}))`;
  }
}

const PRELUDE = `(def a 1 b 2 c 3 g 4 h 5 items '(3 1))
(defn subtract (x y) (- x y))
(defn relay (f n a b) (f n a b))
(def op subtract)
(defmacro twice (x) (+ x x))
(defmacro bump (v) (set! v (+ v 1)))
(defmacro repeat (test body) (cond test (begin body (repeat test body))))`;

export function generateProgram(seed, edition = 1) {
  const writer = new Writer(seed, edition);
  const lines =
    edition > 1 ? [`(edition ${edition}) (def point (record x 1 y 2))`, PRELUDE] : [PRELUDE];
  for (; writer.callable < FUNCTIONS; writer.callable++)
    lines.push(writer.definition(writer.callable));
  for (let count = 0; count < 6; count++)
    lines.push(writer.statement(2), `(print ${writer.call(1)} " ")`);
  return [...lines, `(list a b c g h ${writer.number(3)})`].join("\n");
}
