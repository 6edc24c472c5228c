#!/usr/bin/env node
// Starts the bundled command from V8's compiled form, which is kept beside each chunk as Python
// keeps .pyc files. Compiling is otherwise the largest cost before the first frame, and Node 20
// has no compile cache of its own. This file is built on its own, as CommonJS.
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { writeAtomically } from "../store/write-atomically.ts";
import { replacedError } from "./replaced.ts";

const CHUNKS = join(__dirname, "command");
const CACHE_SUFFIX = `.${process.version}-${process.platform}-${process.arch}.cache`;

/** Compiles every function now, since V8 would leave out of the cache those not yet called. */
function writeCache(source: string, filename: string): void {
  accessSync(CHUNKS, constants.W_OK);
  const v8: typeof import("node:v8") = require("node:v8");
  v8.setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename });
  v8.setFlagsFromString("--lazy");
  writeAtomically(filename + CACHE_SUFFIX, script.createCachedData());
}

function compile(filename: string): Script {
  const source = `(function (module, exports, require, __dirname, __filename) {${readFileSync(filename, "utf8")}\n})`;
  try {
    return new Script(source, { filename, cachedData: readFileSync(filename + CACHE_SUFFIX) });
  } catch {
    try {
      writeCache(source, filename);
    } catch {
      // A read-only installation works too, and starts a little more slowly.
    }
    return new Script(source, { filename });
  }
}

interface Chunk {
  exports: object;
}

function installationTime(): number | undefined {
  return statSync(__filename, { throwIfNoEntry: false })?.mtimeMs;
}

const INSTALLED_AT = installationTime();

function run(name: string, chunk: Chunk): void {
  // Another release's chunks have the same names, but do not fit those that are loaded already.
  if (installationTime() !== INSTALLED_AT) throw replacedError();
  const filename = join(CHUNKS, name);
  compile(filename).runInThisContext()(chunk, chunk.exports, load, CHUNKS, filename);
}

/** A deferred chunk runs by then in any case, since an upgrade may replace its file under a long run. */
const MOST_DEFERRAL_MS = 2000;

/** The bundler reads an export at each use. The first such read falls through to this prototype. */
function runAtFirstUse(name: string, chunk: Chunk): void {
  const runNow = (): object => {
    clearTimeout(timer);
    Object.setPrototypeOf(chunk.exports, Object.prototype);
    run(name, chunk);
    return chunk.exports;
  };
  const timer = setTimeout(runNow, MOST_DEFERRAL_MS).unref();
  Object.setPrototypeOf(
    chunk.exports,
    new Proxy({}, { get: (_, key) => Reflect.get(runNow(), key) }),
  );
}

const loaded = new Map<string, Chunk>();

/** Otherwise a second attempt would be given the chunk without its exports. */
function runOrForget(name: string, chunk: Chunk): void {
  try {
    run(name, chunk);
  } catch (error) {
    loaded.delete(name);
    throw error;
  }
}

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  let chunk = loaded.get(name);
  if (!chunk) {
    chunk = { exports: {} };
    loaded.set(name, chunk);
    if (name.startsWith("./deferred-")) runAtFirstUse(name, chunk);
    else runOrForget(name, chunk);
  }
  return chunk.exports;
}

load("./main.cjs");
