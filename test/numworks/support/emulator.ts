// Links the shipped player with a game, as the installer does, and runs it with scripted keys.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KEY_NUMBERS } from "../../../src/hosts/numworks/bindings.ts";

const FLASH_START = 0x9020_0000;
const KEY_BITS = {
  ...Object.fromEntries(
    Object.entries(KEY_NUMBERS).map(([name, bit]) => [name.toLowerCase(), bit]),
  ),
  home: 6,
  onOff: 8,
  pause: KEY_NUMBERS.Backspace,
};
const UNTIL_FRAME = 0xffff_ffff;
const SUPPORT = "test/numworks/support";

export const run = (program, args, input) =>
  execFileSync(program, args, { input, maxBuffer: 2 ** 30, timeout: 600_000 });

export const words = (numbers) => Buffer.from(Uint32Array.from(numbers).buffer);

/** A script is a list of these: the keys that are down, and for how many milliseconds. */
export const wait = (milliseconds) => [[0, milliseconds]];
export const hold = (key, milliseconds) => [[2 ** KEY_BITS[key], milliseconds], ...wait(0)];

/** A tap is seen by a single scan. Time passes only for a tick. */
export const scriptFor = (moves) =>
  moves.flatMap((move) => (move === "tick" ? wait(UNTIL_FRAME) : hold(move, 0)));

/** Linking fails if the player needs over 80 KiB. */
export function link(gameData, folder) {
  const [data, elf, bin] = ["game.bin", "app.elf", "app.bin"].map((name) => join(folder, name));
  writeFileSync(data, gameData);
  run(process.execPath, [
    ...["node_modules/nwlink/bin/nwlink", "nwa-elf", "--external-data", data],
    ...["--flash-start", `0x${FLASH_START.toString(16)}`, "--ram-length", "80K"],
    ...["device/numworks/built/playfold.nwa", elf],
  ]);
  run("arm-none-eabi-objcopy", ["-O", "binary", elf, bin]);
  const symbols = String(run("arm-none-eabi-nm", [elf]));
  const ramEnd = Number.parseInt(symbols.match(/(\w+) . _bss_section_end_ram/)[1], 16);
  return { elf, image: readFileSync(bin), ramBytes: ramEnd - 0x2000_0000 };
}

/** What calculator.c reads. */
export function emulatorInput(image, seed, script) {
  const inWords = ([keys, milliseconds]) => [keys % 2 ** 32, keys / 2 ** 32, milliseconds];
  const entries = [...wait(0), ...script].map(inWords);
  return Buffer.concat([
    words([image.length]),
    image,
    words([seed, entries.length, ...entries.flat()]),
  ]);
}

/** Under qemu-arm an `svc` would call Linux, so each becomes a `udf`. */
function withTraps({ elf, image }) {
  const patched = Buffer.from(image);
  const listing = String(run("arm-none-eabi-objdump", ["-d", elf]));
  for (const [, address] of listing.matchAll(/^(\w+):\tdf\w\w +\tsvc/gm))
    patched[Number.parseInt(address, 16) - FLASH_START + 1] = 0xde;
  return patched;
}

/** Gives a function from a linked app, a seed and a script to the log. */
export function buildQemuHost(folder) {
  const host = join(folder, "host");
  run("arm-none-eabi-gcc", [
    ...["-O1", "-marm", "-mcpu=cortex-a7", "-ffreestanding", "-nostdlib", "-Wl,-Ttext=0x400000"],
    ...[`${SUPPORT}/qemu.c`, `${SUPPORT}/calculator.c`, "-o", host],
  ]);
  return (app, seed, script) =>
    run("qemu-arm", ["-cpu", "max", host], emulatorInput(withTraps(app), seed, script));
}
