// The forms behind `record`, `with` and `a.b`.
import { spendOnAnalysis } from "../machine/measure.ts";
import { MakeRecord, ReadField, UpdateRecord } from "../nodes/records.ts";
import { Fault, WrongOperand } from "../values/fault.ts";
import { sketch } from "../values/print.ts";
import { checkFieldNames, FIELD_FORM, fieldAccessIn } from "../values/records.ts";
import { Form, type Value } from "../values/values.ts";
import { childrenOf, quotedIn, type Rules } from "./rule.ts";

function fieldName(operand: Value, needer: string): string {
  if (typeof operand === "string") return operand;
  // A keyword, such as `class`, cannot name a variable, but does no harm as a field.
  if (operand instanceof Form) return operand.name;
  const quoted = quotedIn(operand);
  if (typeof quoted === "string")
    throw new Fault(`${needer} takes a field's name without a quote: write ${sketch(quoted)}`);
  const access = fieldAccessIn(operand);
  if (access && needer === "with") {
    throw new Fault(
      `with needs a field's name, but got ${sketch(operand)}; a record inside a record takes a with of its own, as in (with a b (with a.b c 1))`,
    );
  }
  throw new WrongOperand("a field's name", operand, needer);
}

export interface NamedValues {
  readonly names: readonly string[];
  readonly values: readonly Value[];
}

/** Parts the operands `name value ...`. Throws a Fault if they are malformed. */
export function namedValuesIn(operands: readonly Value[], needer: "record" | "with"): NamedValues {
  const names = operands.filter((_, at) => at % 2 === 0).map((name) => fieldName(name, needer));
  if (operands.length % 2 === 1) {
    throw new Fault(
      `${needer} takes names and values in pairs, but ${sketch(names.at(-1) ?? null)} has no value`,
    );
  }
  checkFieldNames(names, needer);
  return { names, values: operands.filter((_, at) => at % 2 === 1) };
}

export const RECORD_RULES: Rules = {
  "%record": {
    min: 0,
    analyse(operands, site) {
      const { names, values } = namedValuesIn(operands, "record");
      // The names are sorted anew each time.
      spendOnAnalysis(operands.length, site.context.origin);
      return new MakeRecord(site, names, childrenOf(values, site));
    },
  },
  "%with": {
    min: 1,
    analyse([record = null, ...operands], site) {
      const { names, values } = namedValuesIn(operands, "with");
      return new UpdateRecord(site, names, childrenOf([record, ...values], site));
    },
  },
  [FIELD_FORM]: {
    min: 2,
    analyse(operands, site) {
      const access = fieldAccessIn(site.expression);
      if (!access) throw new WrongOperand("a field's name", operands[1] ?? null, "a.b");
      return new ReadField(site, access.field, childrenOf([access.target], site));
    },
  },
};
