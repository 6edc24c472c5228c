// A database that an earlier release wrote must go on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { playfold, ROOT, scratchFolder } from "../support/cli.ts";

function databaseFrom(fixture) {
  const path = join(scratchFolder(), "rooms.db");
  const database = new Database(path);
  database.exec(readFileSync(join(ROOT, "test/fixtures", fixture), "utf8"));
  database.close();
  return path;
}

/** The clock stands where it stood when the room was stored, so that no turn has run out. */
function answersIn(fixture, lines) {
  const env = { NODE_OPTIONS: "--import=data:text/javascript,Date.now=()=>1700000000000" };
  const args = ["bot", "--console", "--database", databaseFrom(fixture)];
  const { status, stdout, stderr } = playfold(args, { input: lines.join("\n"), env });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

test("version 1 keeps its definition, its parked evaluation and its match", () => {
  const path = databaseFrom("rooms-v1.sql");
  const input = ["!source square", "<cy> 6", "<bob> right", "<ann> up"].join("\n");
  const answers = [
    "(defn square (x) (* x x))",
    "cy: 42",
    "ann: bob goes right: a wall. Your turn.",
    "bob: ann goes up: dry land. Your turn.",
  ];
  expect(playfold(["bot", "--console", "--database", path], { input })).toEqual({
    status: 0,
    stdout: `${answers.join("\n")}\n`,
    stderr: "",
  });
});

test("a room keeps its edition, its best results in levels, and a player's planned steps", () => {
  const lines = ["<cy> ,4", "!edition", "!levels sokoban", "<bob> ,wait*3"];
  const answers = answersIn("rooms-v1-levels.sql", lines);
  expect(answers).toMatch(/^cy: 7\ncy: This room uses edition 2/);
  expect(answers).toContain("1. First push: 3 moves by ann");
  expect(answers).toContain("Light Cycles");
  expect(answers).not.toContain("Waiting for ann");
});

test("a room keeps the computer in its seat", () => {
  const answers = answersIn("rooms-v1-computer.sql", ["<ann> ,2 1"]);
  expect(answers).toMatch(/^ann takes 1 from row 2\.\n.*^Computer takes \d from row \d\./ms);
});
