import type { Value } from "./values.ts";

export type ErrorKind = "syntax" | "runtime" | "fuel" | "memory" | "interrupted";

/**
 * Why an evaluation fails. The machine adds where. It is no Error, since a JavaScript stack trace
 * would be slow to take and of no use.
 */
export class Fault {
  readonly message: string;
  readonly kind: ErrorKind;

  constructor(message: string, kind: ErrorKind = "runtime") {
    this.message = message;
    this.kind = kind;
  }
}

/** Its message is what was needed, such as "a number". */
export class WrongValue extends Fault {
  readonly got: Value;
  /** The name of what needed it. */
  needer: string;

  constructor(needed: string, got: Value, needer = "") {
    super(needed);
    this.got = got;
    this.needer = needer;
  }
}

/** An operand that is taken as it is written, so that no definition would have helped. */
export class WrongOperand extends WrongValue {}

/** How a host's function ends an evaluation on purpose. Nobody reads its report, so no time goes into one. */
export class Exit extends Fault {}
