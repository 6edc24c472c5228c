// Statements, branches and loops in generated code, with what is known along each path.
import type { Variable } from "./activation.ts";
import { Knowledge } from "./knowledge.ts";
import { assignment, isSame, join, NEVER, type Operand, type Type } from "./operand.ts";
import { Writer } from "./writer.ts";

interface Arrival {
  readonly operand: Operand;
  readonly knowledge: Knowledge;
  /** Its line is written last, when it is clear whether the value needs boxing. */
  readonly line: number;
}

/** Ends a path with its value. */
export type Arrive = (operand: Operand) => void;

export class Flow {
  readonly writer = new Writer();
  knowledge = new Knowledge();

  do(statement: string): void {
    if (!this.knowledge.isUnreachable) this.writer.write(`${statement};`);
  }

  /** For a statement after which nothing follows, such as `return`. */
  leave(statement: string): Operand {
    this.do(statement);
    this.knowledge.isUnreachable = true;
    return NEVER;
  }

  compute(expression: string, type: Type = "any"): Operand {
    if (this.knowledge.isUnreachable) return NEVER;
    const code = this.writer.newVariable();
    this.do(`var ${code} = ${expression}`);
    return { code, type };
  }

  copy(operand: Operand, type = operand.type): Operand {
    if (this.knowledge.isUnreachable) return NEVER;
    const copy = this.writer.newOperand(type);
    this.do(assignment(copy, operand));
    return copy;
  }

  /** The branch must end by leaving or arriving. */
  when(condition: string, branch: () => void): void {
    if (this.knowledge.isUnreachable || condition === "false") return;
    if (condition === "true") {
      branch();
      return;
    }
    const before = new Knowledge(this.knowledge);
    this.writer.write(`if (${condition}) {`);
    branch();
    this.writer.write("}");
    this.knowledge = before;
  }

  /** A `when` whose branch learns nothing and only gives the statement with which it leaves. */
  leaveIf(condition: string, statement: () => string): void {
    if (!this.knowledge.isUnreachable) this.writer.write(`if (${condition}) { ${statement()}; }`);
  }

  /** Paths that part and meet again. The last one arrives with what `paths` gives. */
  choose(paths: (arrive: Arrive) => Operand): Operand {
    if (this.knowledge.isUnreachable) return NEVER;
    const { writer } = this;
    const label = writer.newLabel();
    const arrivals: Arrival[] = [];
    const arrive: Arrive = (operand) => {
      const { knowledge } = this;
      if (knowledge.isUnreachable) return;
      arrivals.push({
        operand: knowledge.of(operand),
        knowledge: new Knowledge(knowledge),
        line: writer.write(""),
      });
      knowledge.isUnreachable = true;
    };
    writer.write(`${label}: {`);
    arrive(paths(arrive));
    writer.write("}");
    this.knowledge = Knowledge.meet(arrivals.map(({ knowledge }) => knowledge));
    return this.#merge(arrivals, label);
  }

  #merge(arrivals: readonly Arrival[], label: string): Operand {
    const { writer } = this;
    const [{ operand: first } = { operand: NEVER }] = arrivals;
    const isAlike = arrivals.every(({ operand }) => isSame(first, operand));
    const type = arrivals.reduce((all: Type, { operand }) => join(all, operand.type), "never");
    const result: Operand = isAlike ? first : writer.newOperand(type);
    for (const { operand, line } of arrivals) {
      writer.lines[line] = `${isAlike ? "" : `${assignment(result, operand)}; `}break ${label};`;
    }
    return result;
  }

  /** The body gets a way to go round again, and ends the loop by giving its value. It may change those variables. */
  loop(changing: Iterable<Variable>, body: (again: () => Operand) => Operand): Operand {
    return this.choose((arrive) => {
      const label = this.writer.newLabel();
      this.writer.write(`${label}: for (;;) {`);
      for (const variable of changing) this.knowledge.values.delete(variable);
      arrive(body(() => this.leave(`continue ${label}`)));
      this.writer.write("}");
      return NEVER;
    });
  }
}
