import { openProgram, PROGRAMS } from "./programs.ts";
import { FRAMES, openFrames, openReplay, openSave, REPLAYS, SAVES } from "./replays.ts";
import { openRoom, STORED_ROOMS } from "./rooms.ts";

/**
 * Opens all that can be opened in this process, and so under a test's own changes to the games or
 * to Liscript. `findGame` gives a replay's game, and `rooms` replaces parts of the rooms' setup.
 */
export async function openEveryFixture({ findGame, rooms } = {}) {
  for (const name of REPLAYS) await openReplay(name, findGame);
  for (const name of Object.keys(FRAMES)) await openFrames(name, findGame);
  for (const name of SAVES) await openSave(name, findGame);
  for (const name of PROGRAMS) await openProgram(name);
  for (const name of STORED_ROOMS) await openRoom(name, rooms);
}
