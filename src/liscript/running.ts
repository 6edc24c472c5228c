// Entry point for running Liscript: environments, their threads, their errors and their stored form.
export { createCompiler } from "./compiler/compiler.ts";
export { Environment, type EnvironmentOptions } from "./environment.ts";
export { LIMITS } from "./limits.ts";
export { freeze } from "./machine/freeze.ts";
export type { Globals } from "./machine/globals.ts";
export type { Compiler } from "./machine/hot-spot.ts";
export type { Clock } from "./machine/runtime.ts";
export { Closure, lookUp, type Scope } from "./machine/scope.ts";
export { FORMAT as STORED_FORMAT, VERSION as STORED_VERSION } from "./stored/format.ts";
export { restore, StoredFormError } from "./stored/restore.ts";
export { save } from "./stored/save.ts";
export { formatError, formatWarning } from "./threads/messages.ts";
export type { Warning, Written } from "./threads/outbox.ts";
export { type Caller, plainReport, type Report } from "./threads/report.ts";
export { type OutputPolicy, Scheduler, type Task } from "./threads/scheduler.ts";
export type { Status, Thread } from "./threads/thread.ts";
