// The special forms that reach the host: text in and out, and emulated classes.

import { type Edition, perEdition } from "../editions.ts";
import { callMember, classNamed } from "../java/reflection.ts";
import { cpu, stopFor } from "../machine/cpu.ts";
import type { Arity } from "../machine/warnings.ts";
import { Fault } from "../values/fault.ts";
import { use } from "../values/forms.ts";
import { listOf } from "../values/kinds.ts";
import { withDisplay } from "../values/print.ts";
import { type Job, OK, type Value } from "../values/values.ts";
import { operation, type Rule, type Rules, rewrite } from "./rule.ts";

function writer(name: string, kind: "print" | "prompt"): Rule {
  return operation(name, {
    min: 1,
    run: (args) =>
      withDisplay(args, ({ value }) => {
        cpu.runtime.write(kind, value);
        return OK;
      }),
  });
}

/** An operation that is told the edition of the code that it stands in. */
function byEdition(
  name: string,
  arity: Arity,
  run: (args: readonly Value[], edition: Edition) => Value | Job | undefined,
): Rule {
  const ruleFor = (edition: () => Edition): Rule =>
    operation(name, { ...arity, run: (args) => run(args, edition()) });
  const inPrograms = perEdition((edition) => ruleFor(() => edition));
  const inLibrary = ruleFor(() => cpu.runtime.runningEdition);
  return {
    ...arity,
    analyse(operands, site) {
      const { globals, edition } = site.context.code;
      return (globals.isLibrary ? inLibrary : inPrograms[edition]).analyse(operands, site);
    },
  };
}

const PRINT_ONE = writer("print", "print");

export const HOST_RULES: Rules = {
  print: {
    min: 0,
    analyse(operands, site) {
      if (operands.length === 1) return PRINT_ONE.analyse(operands, site);
      return rewrite(
        use(
          "begin",
          operands.map((operand) => use("print", [operand])),
        ),
        site,
      );
    },
  },
  read: {
    min: 0,
    analyse(operands, site) {
      const prompts = operands.map((operand) => use("%prompt", [operand]));
      return rewrite(use("begin", [...prompts, use("%read", [])]), site);
    },
  },
  "%prompt": writer("read", "prompt"),
  "%read": operation("read", { min: 0, run: () => stopFor({ kind: "read" }) }),
  // Gives a list of the value and its display form, which may take a thread long to make.
  "%show": operation("the result", {
    min: 1,
    run: (args) => withDisplay(args, (text) => listOf([...args, text])),
  }),
  class: byEdition("class", { min: 1, max: 1 }, ([name = null], edition) =>
    classNamed(name, edition),
  ),
  java: byEdition("java", { min: 2, max: Infinity }, callMember),
  compile: {
    min: 0,
    analyse() {
      throw new Fault("compile is not available: there is no Java here");
    },
  },
};
