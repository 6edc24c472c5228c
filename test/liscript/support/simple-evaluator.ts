// Liscript as plainly as it can be written, sharing no code with the machine. It is slow, recurses
// on the JavaScript stack, and knows only as much of the library as generated programs use.
//
// An integer is a bigint, a double a number, a symbol a string, and a list an array.

class ProgramError extends Error {}
export class TooLong extends Error {}

const KEYWORDS =
  "+ - * / mod < <= > >= = /= ++ eq? def set! get symbol cons car cdr quote cond eval eval-in typeof print read lambda macro macroexpand begin".split(
    " ",
  );
const OK = { text: "OK" };
const MOST_STEPS = 60_000;
const MOST_DEPTH = 600;

function fail(why) {
  throw new ProgramError(why);
}

function atom(token) {
  if (token.startsWith('"')) return { text: token.slice(1, -1) };
  if (token === "true" || token === "false") return token === "true";
  if (/^-?\d+$/.test(token)) return BigInt(token);
  if (/^-?\d+\.\d+$/.test(token)) return Number(token);
  return KEYWORDS.includes(token) ? { form: token } : token;
}

function parse(text) {
  const tokens = text.match(/"[^"]*"|[()']|[^\s()"]+/g) ?? [];
  const datum = () => {
    const token = tokens.shift();
    if (token === "'") return [{ form: "quote" }, datum()];
    return token === "(" ? list() : atom(token);
  };
  const list = () => {
    const items = [];
    while (tokens.length > 0 && tokens[0] !== ")") items.push(datum());
    tokens.shift();
    return items;
  };
  const all = list();
  return all.length === 1 ? all[0] : all;
}

function writeDouble(x) {
  if (!Number.isFinite(x)) return String(x);
  if (Object.is(x, -0)) return "-0.0";
  const isPlain = x === 0 || (Math.abs(x) >= 0.001 && Math.abs(x) < 1e7);
  const [digits, exponent] = isPlain ? [String(x)] : x.toExponential().split("e");
  return (digits.includes(".") ? digits : `${digits}.0`) + (isPlain ? "" : `E${Number(exponent)}`);
}

function write(value) {
  if (Array.isArray(value)) return `(${value.map(write).join(" ")})`;
  if (typeof value === "number") return writeDouble(value);
  if (typeof value !== "object") return String(value);
  if (value.body) return write([value.frame ? "lambda" : "macro", value.params, value.body]);
  return value.form ?? `"${value.text}"`;
}

function display(value) {
  const text = value.text ?? write(value);
  if (text.length > MOST_STEPS) throw new TooLong();
  return text;
}

function typeOf(value) {
  if (Array.isArray(value)) return "ConsList";
  if (value.body) return value.frame ? "Func" : "Macr";
  if (value.form) return "SpecialForm";
  return {
    bigint: "Integer",
    number: "Double",
    boolean: "Boolean",
    string: "Symbol",
    object: "String",
  }[typeof value];
}

function isEqual(a, b) {
  if (typeOf(a) !== typeOf(b)) return false;
  if (Array.isArray(a))
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  return typeof a !== "object" || a.frame ? Object.is(a, b) : write(a) === write(b);
}

const number = (value) =>
  typeof value === "bigint" || typeof value === "number" ? value : fail("not a number");
const truth = (value) => (typeof value === "boolean" ? value : fail("not a Boolean"));
const asList = (value) => (Array.isArray(value) ? value : [value]);

const ARITHMETIC = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  mod: (a, b) => a % b,
};
const same = (a, b) => a <= b && a >= b;
const COMPARISONS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": same,
  "/=": (a, b) => !same(a, b),
};

function calculate(name, a, b) {
  if (typeof number(a) === "number" || typeof number(b) === "number")
    return ARITHMETIC[name](Number(a), Number(number(b)));
  if (b === 0n && (name === "/" || name === "mod")) fail("division by zero");
  const result = ARITHMETIC[name](a, b);
  if (BigInt.asIntN(4096, result) !== result) throw new TooLong();
  return result;
}

function normalized(body) {
  return body.length === 1 && Array.isArray(body[0]) ? normalized(body[0]) : body;
}

function pairUp(params, values) {
  const valueFor = (index) =>
    index === params.length - 1 && values.length > params.length
      ? values.slice(index)
      : (values[index] ?? []);
  return new Map(params.map((name, index) => [name, valueFor(index)]));
}

function expand({ params, body }, operands) {
  const bindings = pairUp(params, operands);
  const substitute = (part) =>
    Array.isArray(part) ? part.map(substitute) : (bindings.get(part) ?? part);
  return substitute(body);
}

const newFrame = (outer, variables = new Map()) => ({ outer, variables });

function ownerOf(name, frame) {
  return !frame || frame.variables.has(name) ? frame : ownerOf(name, frame.outer);
}

const lookUp = (name, frame) => ownerOf(name, frame)?.variables.get(name) ?? name;

function matches(values, pattern, frame) {
  if (values.length === 0 || pattern.length === 0) return values.length === pattern.length;
  const [part, ...parts] = pattern;
  const takesAll = typeof part === "string" && parts.length === 0 && values.length > 1;
  if (typeof part === "string") frame.variables.set(part, takesAll ? values : values[0]);
  else if (
    Array.isArray(part)
      ? !(Array.isArray(values[0]) && matches(values[0], part, frame))
      : !isEqual(part, values[0])
  )
    return false;
  return takesAll || matches(values.slice(1), parts, frame);
}

class Run {
  output = "";
  steps = 0;
  depth = 0;
  top = newFrame(undefined, new Map([["nil", []]]));

  constructor(input) {
    this.input = [...input];
    for (const name of Object.keys(LIBRARY)) this.top.variables.set(name, { form: name });
  }

  evaluate(expression, frame) {
    if (typeof expression === "string") return lookUp(expression, frame);
    if (!Array.isArray(expression) || expression.length === 0) return expression;
    if (++this.steps > MOST_STEPS || ++this.depth > MOST_DEPTH) throw new TooLong();
    const value = this.actOn(this.evaluate(expression[0], frame), expression.slice(1), frame);
    this.depth--;
    return value;
  }

  actOn(head, operands, frame) {
    const value = (expression) => this.evaluate(expression ?? fail("missing operand"), frame);
    if (head.form)
      return (FORMS[head.form] ?? LIBRARY[head.form])({ run: this, operands, frame, value });
    if (head.frame)
      return this.evaluate(
        head.body,
        newFrame(head.frame, pairUp(head.params, operands.map(value))),
      );
    return head.body
      ? value(expand(head, operands))
      : operands.reduce((_, operand) => value(operand), head);
  }

  call(callee, values) {
    return this.actOn(
      callee,
      values.map((each) => [{ form: "quote" }, each]),
      newFrame(this.top),
    );
  }
}

const folding =
  (name) =>
  ({ operands, value }) => {
    if (operands.length === 1) return number(value(operands[0]));
    return operands
      .slice(1)
      .reduce((sum, operand) => calculate(name, sum, value(operand)), value(operands[0]));
  };

const chained =
  (test) =>
  ({ operands, value }) => {
    let before = value(operands[0]);
    return operands.slice(1).every((operand) => {
      const [a, b] = [before, value(operand)];
      before = b;
      return test(a, b);
    });
  };

const nameFrom = (operand, value) =>
  typeof operand === "string" ? operand : display(value(operand));

const storing =
  (frameFor) =>
  ({ operands, frame, value }) => {
    for (let index = 0; index + 1 < operands.length; index += 2) {
      const name = nameFrom(operands[index], value);
      const stored = value(operands[index + 1]);
      frameFor(name, frame)?.variables.set(name, stored);
    }
    return OK;
  };

const strict =
  (action) =>
  ({ run, operands, value, frame }) =>
    action(operands.map(value), run, frame);
const mapValues = (table, change) =>
  Object.fromEntries(Object.keys(table).map((name) => [name, change(name)]));

const FORMS = {
  ...mapValues(ARITHMETIC, folding),
  ...mapValues(COMPARISONS, (name) => chained((a, b) => COMPARISONS[name](number(a), number(b)))),
  "eq?": chained(isEqual),
  "++": strict((values) => ({ text: values.map(display).join("") })),
  symbol: strict(([name]) => display(name)),
  typeof: strict(([item]) => ({ text: typeOf(item) })),
  cons: strict((values) => [...values.slice(0, -1), ...asList(values.at(-1) ?? [])]),
  car: strict(([list]) => asList(list)[0] ?? []),
  cdr: strict(([list]) => asList(list).slice(1)),
  quote: ({ operands }) => operands[0],
  begin: strict((values) => values.at(-1) ?? OK),
  def: storing((_, frame) => frame),
  "set!": storing(ownerOf),
  get: ({ operands, value, frame }) => lookUp(nameFrom(operands[0], value), frame),
  lambda: ({ operands: [params, ...body], frame }) => ({ params, body: normalized(body), frame }),
  macro: ({ operands: [params, ...body] }) => ({ params, body: normalized(body) }),
  eval: ({ operands, value }) => value(value(operands[0])),
  "eval-in": ({ run, operands: [func, ...rest], value }) =>
    run.evaluate(rest, value(func).frame ?? fail("not a function")),
  macroexpand: ({ operands: [macro, ...rest], value }) => expand(value(macro), rest),
  cond({ operands, value }) {
    let index = 0;
    while (index + 1 < operands.length && !truth(value(operands[index]))) index += 2;
    return index < operands.length ? value(operands[index + 1] ?? operands[index]) : OK;
  },
  print({ run, operands, value }) {
    for (const operand of operands) {
      const text = display(value(operand));
      run.output += text;
    }
    return OK;
  },
  read(use) {
    FORMS.print(use);
    if (use.run.input.length === 0) throw new TooLong();
    return parse(use.run.input.shift());
  },
};

const oneBody = (operands) => (operands.length === 1 ? operands[0] : operands);
const definer =
  (form) =>
  ({ operands: [name, ...rest], value }) =>
    value([{ form: "def" }, name, [{ form }, ...rest]]);
const filledIn = (part, frame) =>
  Array.isArray(part) ? part.map((each) => filledIn(each, frame)) : lookUp(part, frame);

const LIBRARY = {
  defn: definer("lambda"),
  defmacro: definer("macro"),
  if: FORMS.cond,
  and: ({ operands: [a, b], value }) => truth(value(a)) && value(b),
  or: ({ operands: [a, b], value }) => truth(value(a)) || value(b),
  not: strict(([test]) => !truth(test)),
  "null?": strict(([item]) => isEqual(item, [])),
  "int?": strict(([item]) => typeof item === "bigint"),
  "list?": strict(([item]) => Array.isArray(item)),
  list: strict((values) => values),
  length: strict(([list]) => BigInt(asList(list).length)),
  reverse: strict(([list]) => asList(list).toReversed()),
  sqrt: strict(([x]) => Math.sqrt(Number(number(x)))),
  map: strict(([f, list], run) => asList(list).map((item) => run.call(f, [item]))),
  filter: strict(([f, list], run) => asList(list).filter((item) => truth(run.call(f, [item])))),
  foldl: strict(([f, first, list], run) =>
    asList(list).reduce((sum, item) => run.call(f, [item, sum]), first),
  ),
  apply: strict(([f, list], run) => run.call(f, Array.isArray(list) ? list : fail("not a list"))),
  match: strict(([values, pattern], _, frame) => matches(asList(values), asList(pattern), frame)),
  make: strict(([template], _, frame) => filledIn(template, frame)),
  while({ operands: [test, ...body], value }) {
    while (truth(value(test))) value(oneBody(body));
    return OK;
  },
  let: ({ run, operands: [bindings, ...body], frame }) =>
    run.evaluate(
      [{ form: "begin" }, [{ form: "def" }, ...bindings], oneBody(body)],
      newFrame(frame),
    ),
};

/** Gives the output, and the value unless there was an error. Throws TooLong for a program that it cannot finish. */
export function evaluateSimply(source, input = []) {
  const run = new Run(input);
  try {
    const value = display(run.evaluate(parse(source), run.top));
    return { output: run.output, value };
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    return { output: run.output, value: undefined };
  }
}
