// Entry point for functions and classes that a host adds: checking their arguments, failing, and
// paying for their work in fuel and memory. Call these only while a thread is running.
export { expectObject, instanceOf } from "./java/reflection.ts";
export { expectBoolean, expectInteger, expectString } from "./values/expect.ts";
export { Exit, Fault, WrongValue } from "./values/fault.ts";
export {
  allocate,
  BYTES,
  spend,
  spendEffort,
  spendOnItems,
  takeFromSlice,
} from "./values/meter.ts";
export { checkedInteger } from "./values/numbers.ts";
export { newText, withDisplay } from "./values/print.ts";
export { isJob, type Job, type Method } from "./values/values.ts";
