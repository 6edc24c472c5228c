// The commands and keys of the workbench's REPL.
import { SHARED_COMMANDS } from "../../../../repl/commands.ts";
import type { Manual } from "../../../../repl/help.ts";

export const MANUAL: Manual = {
  commands: [
    ...SHARED_COMMANDS,
    {
      name: "!seed",
      operand: "N",
      summary: "resets the REPL, with the random numbers of --seed N",
    },
    { name: "!quit", operand: "", summary: "closes the tab" },
  ],
  keys: [
    ["Tab", "completes a name"],
    ["Shift+Enter", "starts a new line without evaluating"],
    ["Up, Down", "move between lines, and then between earlier entries"],
    ["Ctrl+C", "interrupts an evaluation, unless text is selected"],
  ],
};
