import { expect } from "vitest";
import { Liscript } from "../../../src/hosts/embed/index.ts";
import { releasedNames, releasedText } from "./files.ts";

export const PROGRAMS = releasedNames("programs", ".liscript");

export async function openProgram(name, liscript = new Liscript()) {
  const { status, output } = await liscript.evaluate(releasedText(`programs/${name}.liscript`));
  expect({ status, output }, name).toEqual({
    status: "done",
    output: releasedText(`programs/${name}.txt`),
  });
}
