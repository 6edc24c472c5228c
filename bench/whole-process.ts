// Measures a program from its start to its end.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "./figure.ts";
import { scratchFolder } from "./scratch.ts";

export interface Run {
  readonly output: string;
  /** CPU time, on all threads. */
  readonly milliseconds: number;
  /** The most that was resident at once. */
  readonly megabytes: number;
}

// The peak comes from /proc because the one in resourceUsage() includes the parent's at the fork.
const probe = join(scratchFolder(), "probe.cjs");
writeFileSync(
  probe,
  `const fs = require("node:fs");
  process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    const peak = /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"))[1];
    fs.writeSync(3, JSON.stringify({ milliseconds: (user + system) / 1000, megabytes: peak / 1024 }));
  });`,
);

export function runNode(
  args: readonly string[],
  { keepsOutput = true, expectedStatus = 0 } = {},
): Run {
  const { status, output } = spawnSync(process.execPath, ["-r", probe, ...args], {
    stdio: ["ignore", keepsOutput ? "pipe" : "ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 29,
    env: { PLAYFOLD_HOME: scratchFolder() },
  });
  if (status !== expectedStatus) throw new Error(`node ${args.join(" ")} failed: ${output[2]}`);
  return { output: output[1]?.trim() ?? "", ...JSON.parse(output[3] ?? "") };
}

/** A program that is no script for Node, with its arguments. */
export interface NativeProgram {
  readonly command: readonly string[];
}

/** Bash's `time` gives the CPU time to a millisecond. The memory is not measured. */
function runNative({ command }: NativeProgram): Run {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@"';
  const { status, stdout, stderr } = spawnSync(
    "bash",
    ["--norc", "-c", script, "bash", ...command],
    {
      encoding: "utf8",
      env: { PATH: process.env.PATH },
    },
  );
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  const [user = Number.NaN, system = Number.NaN] = stderr.split(" ").map(Number);
  return { output: stdout.trim(), milliseconds: (user + system) * 1000, megabytes: Number.NaN };
}

/** Runs the programs in turn, so that all meet the same load, and gives each one's medians. */
export function race(
  programs: readonly (readonly string[] | NativeProgram)[],
  rounds: number,
): Run[] {
  const run = (program: (typeof programs)[number]): Run =>
    "command" in program ? runNative(program) : runNode(program);
  const results = Array.from({ length: rounds }, () => programs.map(run));
  return programs.map((_, index) => {
    const runs = results.map((round) => round[index] as Run);
    return {
      output: runs[0]?.output ?? "",
      milliseconds: median(runs.map((run) => run.milliseconds)),
      megabytes: median(runs.map((run) => run.megabytes)),
    };
  });
}
