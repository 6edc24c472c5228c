// `playfold/liscript`. It runs in Node and in browsers.
export type { Caller, Report, Warning } from "../../liscript/running.ts";
export { StoredFormError } from "../../liscript/running.ts";
export type { Position } from "../../liscript/tooling.ts";
export { type Data, type HostFunction, LiscriptRecord, LiscriptSymbol, Opaque } from "./convert.ts";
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
export { packFiles } from "./pack-files.ts";
