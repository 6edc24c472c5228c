// Brings a checkout up to date: installs and builds, each only when its inputs have changed.
// It runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

async function whenChanged(inputs, stampFile, step) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  await step();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, stamp);
}

function install() {
  // npm runs this script as the last step of its own install.
  if (["install", "ci"].includes(process.env.npm_command)) return;
  console.error("Installing dependencies...");
  // The last two flags undo what an outer `npm pack --dry-run` or `npm -g` hands down.
  execSync("npm install --no-save --include=dev --ignore-scripts --no-dry-run --no-global", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}

async function build() {
  const { buildPackage } = await import("./build.js");
  await buildPackage();
}

await whenChanged(["package-lock.json"], "node_modules/.playfold-stamp", install);
await whenChanged(
  [
    "src",
    "scripts",
    "docs",
    "examples",
    "device/numworks/built",
    "package.json",
    "package-lock.json",
  ],
  "dist/.stamp",
  build,
);
