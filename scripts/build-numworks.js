// Rebuilds device/numworks/built: the player for the calculator, and its machine as WebAssembly.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { icon } from "./numworks-icon.js";
import { filesIn, HASH_FILE, sourceHash } from "./numworks-sources.js";

const BUILT = "device/numworks/built";
const SCRATCH = ".cache/numworks";
const NWLINK = "node_modules/nwlink";
const STRICT = ["-std=c11", "-O2", "-Wall", "-Wextra", "-Wconversion", "-Werror"];

function run(program, ...args) {
  try {
    execFileSync(program, args.flat(), { stdio: "inherit" });
  } catch (error) {
    if (error.code === "ENOENT")
      console.error(`${program} is missing: see docs/authors/numworks.md`);
    process.exit(1);
  }
}

function buildPlayer() {
  const [picture, object] = [`${SCRATCH}/icon.png`, `${SCRATCH}/icon.o`];
  writeFileSync(picture, icon());
  run(process.execPath, `${NWLINK}/bin/nwlink`, "png-icon-o", picture, object);
  run(
    "arm-none-eabi-gcc",
    STRICT,
    // What `nwlink eadk-cflags-device` prints.
    ["-mthumb", "-mfloat-abi=hard", "-mcpu=cortex-m7", "-mfpu=fpv5-sp-d16", "-DPLATFORM_DEVICE=1"],
    ["-isystem", `${NWLINK}/dist/eadk`],
    ["-ffunction-sections", "-fdata-sections"],
    // Otherwise the loops in strings.c would become calls of the functions that they are in.
    "-fno-tree-loop-distribute-patterns",
    ["-nostdlib", "-Wl,--relocatable,--gc-sections"],
    "-Wl,-e,main,-u,eadk_app_name,-u,eadk_app_icon,-u,eadk_api_level",
    filesIn(["runtime", "machine", "picture", "player"], ".c"),
    [object, "-o", `${BUILT}/playfold.nwa`],
  );
}

function buildProbe() {
  const exported = [
    "game_bytes",
    "load",
    "use_defaults",
    "set_option",
    "set_level",
    "start",
    "step",
    "snapshot",
    "usage",
  ];
  run(
    "clang",
    STRICT,
    ["--target=wasm32", "-mbulk-memory", "-ffreestanding", "-nostdlib", "-DMEASURES_PEAKS"],
    "-Wl,--no-entry,--strip-all",
    exported.map((name) => `-Wl,--export=probe_${name}`),
    filesIn(["runtime", "machine", "picture", "probe"], ".c"),
    ["-o", `${BUILT}/probe.wasm`],
  );
  chmodSync(`${BUILT}/probe.wasm`, 0o644);
}

mkdirSync(SCRATCH, { recursive: true });
buildPlayer();
buildProbe();
writeFileSync(HASH_FILE, `${sourceHash()}\n`);
