// Held keys in a real kitty, under a virtual X server that has no network socket.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { PLAYFOLD, scratchFolder } from "../support/cli.ts";
import { lacksProgram } from "../support/needs.ts";
import { PATIENCE_MS } from "../support/patience.ts";

const run = promisify(execFile);
const eventually = (look) => expect.poll(look, { timeout: PATIENCE_MS, interval: 100 });

function start(program, args, options) {
  const child = spawn(program, args, options);
  onTestFinished(() => child.kill());
  return child;
}

async function startDisplay() {
  const server = start(
    "Xvfb",
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [number] = await once(server.stdout, "data");
  return `:${String(number).trim()}`;
}

test.skipIf(["kitty", "Xvfb", "xdotool"].some(lacksProgram))(
  "a held key slides the piece to the wall, and its release is recorded",
  async () => {
    const home = scratchFolder();
    const [record, socket] = [join(home, "run.json"), `unix:${join(home, "kitty")}`];
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      PLAYFOLD_HOME: home,
      LANG: "C.UTF-8",
      LIBGL_ALWAYS_SOFTWARE: "1",
      DISPLAY: await startDisplay(),
    };
    const settings = [
      "allow_remote_control=socket-only",
      "update_check_interval=0",
      "remember_window_size=no",
      "initial_window_width=90c",
      "initial_window_height=28c",
    ];
    // The pieces are all alike, so it does not matter which one a slow machine has reached.
    const game = [
      "play",
      "tetris",
      "--mode",
      "zen",
      "--queue",
      "OOOOOOOO",
      "--ascii",
      "--color",
      "none",
      "--record",
      record,
    ];
    start(
      "kitty",
      [
        "--config=NONE",
        `--listen-on=${socket}`,
        ...settings.flatMap((each) => ["-o", each]),
        process.execPath,
        PLAYFOLD,
        ...game,
      ],
      { env, stdio: "ignore" },
    );
    const screen = () =>
      run("kitty", ["@", "--to", socket, "get-text"], { env }).then(({ stdout }) => stdout, String);
    const xdotool = (...args) => run("xdotool", args, { env });

    await eventually(screen).toContain("Pieces/s");
    await xdotool("search", "--sync", "--class", "kitty", "windowfocus", "--sync");
    await xdotool("key", "question");
    await eventually(screen).toContain("This terminal reports key releases");
    await xdotool("key", "Return", "Return", "keydown", "Left");
    await eventually(screen).toContain("|::::. . .");
    await xdotool("keyup", "Left", "key", "z", "q");

    await eventually(() => existsSync(record)).toBe(true);
    const moves = JSON.parse(readFileSync(record, "utf8")).inputs.map((row) =>
      row.slice(2).join(" "),
    );
    // The keyboard's own repeats are no presses, and the release comes before the next key.
    expect(moves.slice(0, 3)).toEqual(["hold left", "release left", "hold anticlockwise"]);
  },
);
