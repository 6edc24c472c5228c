// Reads a command's shape from its help.
import { playfold } from "../../support/cli.ts";

const FLAG = /^ {2}(?:(-\w), )?(--[\w-]+)(?: ([<[])\S+)? +(.*)$/gm;
const VALUES = { "<": "required", "[": "optional" };

function flagFrom([, short, long, bracket, description]) {
  const choices = /choices: (".*?")(?:, default|\))/.exec(description)?.[1];
  const shape = {
    value: VALUES[bracket] ?? "none",
    short,
    choices: choices && JSON.parse(`[${choices}]`),
    default: /default: "?([\w.]+)"?\)$/.exec(description)?.[1],
  };
  return [long, shape];
}

/** `command` is what follows `playfold`, such as "play snake". */
export function shapeOf(command) {
  const { stdout, stderr, status } = playfold([...command.split(" ").filter(Boolean), "--help"]);
  if (status !== 0) throw new Error(stderr);
  const unwrapped = stdout.replace(/\n {8,}/g, " ");
  const [, name, operands] = /^Usage: (.*?) \[options\](.*)$/m.exec(unwrapped);
  return {
    name,
    operands: operands.split(" ").filter(Boolean),
    flags: Object.fromEntries([...unwrapped.matchAll(FLAG)].map(flagFrom)),
  };
}
