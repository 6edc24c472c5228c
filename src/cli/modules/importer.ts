// Imports a user's module. This file is built on its own, since the command's chunks run from V8's
// cache, where `import()` is not to be had.
import * as modules from "node:module";

type Resolve<Result> = (specifier: string, context: unknown) => Result;
type Hooks = {
  resolve<Result>(specifier: string, context: unknown, next: Resolve<Result>): Result;
};

/** For a Node without `registerHooks`. Such hooks run on a thread of their own, and so are text. */
const THREADED_HOOKS = `
process.removeAllListeners("warning");
let entries;
export const initialize = (data) => void (entries = data);
export async function resolve(specifier, context, next) {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (Object.hasOwn(entries, specifier)) return next(entries[specifier], context);
    throw error;
  }
}`;

/** Lets a module import "playfold" where that is not installed beside it. `entries` are URLs by specifier. */
export function offerEntries(entries: Readonly<Record<string, string>>): void {
  const { registerHooks } = modules as { registerHooks?(hooks: Hooks): void };
  if (!registerHooks) {
    modules.register(`data:text/javascript,${encodeURIComponent(THREADED_HOOKS)}`, {
      data: entries,
    });
    return;
  }
  registerHooks({
    resolve(specifier, context, next) {
      try {
        return next(specifier, context);
      } catch (error) {
        if (Object.hasOwn(entries, specifier)) return next(entries[specifier] as string, context);
        throw error;
      }
    },
  });
}

export function importModule(url: string): Promise<Record<string, unknown>> {
  return import(url);
}
