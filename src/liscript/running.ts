// Entry point for running Liscript: environments, their threads, their errors and their stored form.
export { createCompiler } from "./compiler/compiler.ts";
export { Environment, type EnvironmentOptions } from "./environment.ts";
export { LIMITS } from "./limits.ts";
export { freeze } from "./machine/freeze.ts";
export type { Globals } from "./machine/globals.ts";
export type { Compiler } from "./machine/hot-spot.ts";
export type { Warning } from "./machine/outbox.ts";
export { type Caller, plainReport, type Report } from "./machine/report.ts";
export type { Clock } from "./machine/runtime.ts";
export { lookUp, type Scope } from "./machine/scope.ts";
export type { Status, Thread } from "./machine/thread.ts";
export { formatError, formatWarning } from "./messages.ts";
export { FORMAT as STORED_FORMAT, VERSION as STORED_VERSION } from "./stored/format.ts";
export { restore, StoredFormError } from "./stored/restore.ts";
export { save } from "./stored/save.ts";
