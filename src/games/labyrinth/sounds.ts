// What a turn sounds like. Everyone hears it, so it follows only from what everyone is told.
import { melody, type Sound } from "../../kernel/sound.ts";
import type { Answer } from "./maze.ts";
import type { Player } from "./state.ts";

const ANSWERS: Partial<Record<Answer, Sound>> = {
  land: { effect: "step" },
  wall: { effect: "bump" },
  exit: { effect: "jump" },
  arsenal: { effect: "power" },
  river: melody("sine", [81, 76, 79, 74, 76, 71, 74, 69], 0.05),
};
const PIT = melody("triangle", [76, 72, 67, 62, 55, 48, 60, 72], 0.05);

export function soundsOfTurn(before: Player, after: Player, hasWon: boolean): Sound[] {
  const sounds: Sound[] = [];
  const step = after.path[before.path.length];
  if (after.grenades < before.grenades) sounds.push({ effect: "explode" });
  if (step) sounds.push(ANSWERS[step.answer] ?? PIT);
  if (after.carrying && !before.carrying) sounds.push({ effect: "coin" });
  if (after.wrongMaps > before.wrongMaps) sounds.push({ effect: "lose" });
  if (hasWon) sounds.push({ effect: "win" });
  return sounds;
}
