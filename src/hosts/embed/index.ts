// `playfold/liscript`. It runs in Node and in browsers.
export type { Warning } from "../../liscript/machine/outbox.ts";
export type { Caller, Report } from "../../liscript/machine/report.ts";
export { StoredFormError } from "../../liscript/stored/restore.ts";
export type { Position } from "../../liscript/syntax/place.ts";
export { type Data, type HostFunction, LiscriptSymbol, Opaque } from "./convert.ts";
export type { RunOptions, Transcript } from "./driver.ts";
export {
  type Done,
  type EvaluateOptions,
  type Failed,
  Liscript,
  type LiscriptOptions,
  type Reading,
  type Result,
} from "./liscript.ts";
export { formatError, formatWarning } from "./messages.ts";
