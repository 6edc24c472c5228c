// `findGame` takes a replay and gives its game, or a promise of that.
import { basename } from "node:path";
import { expect } from "vitest";
import {
  loadGameOf,
  readReplay,
  recordMatch,
  verifyReplay,
  writeReplay,
} from "../../../src/index.ts";
import { releasedJson, releasedNames, releasedText } from "./files.ts";
import { everyMatchOf, framesOf, restOf } from "./matches.ts";

const REPLAY_PATHS = new Map(
  releasedNames("replays", ".json").map((path) => [basename(path), `replays/${path}.json`]),
);

export const REPLAYS = [...REPLAY_PATHS.keys()];
export const SAVES = releasedNames("home/saves", ".json");
export const FRAMES = releasedJson("frames.json");
const FAULTS = releasedJson("faults.json");
const SAVED_FROM = releasedJson("saves.json");

export const replayPath = (name) => REPLAY_PATHS.get(name);
export const releasedReplay = (name) => readReplay(releasedText(replayPath(name)));

function expectEnding({ game, state, ticks, outcome }, { ending }, name) {
  expect({ ticks, outcome, figures: game.figures(state, 0) }, name).toMatchObject({
    ticks: ending.ticks,
    outcome: ending.outcome,
    figures: ending.figures,
  });
}

export async function openReplay(name, findGame = loadGameOf) {
  const replay = releasedReplay(name);
  const match = verifyReplay(await findGame(replay), replay);
  expectEnding(match, replay, name);
  // A replay leaves out a fault's report, which must still name the same place and cause.
  expect(match.outcome?.error?.split("\n")[0], name).toBe(FAULTS[name]);
}

/** Each step of a cartridge's replay must show each viewer what it did. */
export async function openFrames(name, findGame = loadGameOf) {
  const replay = releasedReplay(name);
  const matches = everyMatchOf(await findGame(replay), replay);
  expect(matches.map(framesOf), name).toEqual(FRAMES[name]);
}

/** Plays on to the end of the replay whose beginning it is, and records that anew. */
export async function openSave(name, findGame = loadGameOf) {
  const save = readReplay(releasedText(`home/saves/${name}.json`));
  const opened = verifyReplay(await findGame(save), save);
  expect(opened.outcome, name).toBeNull();

  const whole = releasedReplay(SAVED_FROM[name]);
  const finished = [...restOf(whole, opened, save.inputs.length)].at(-1);
  expectEnding(finished, whole, name);

  const recorded = readReplay(writeReplay(recordMatch(finished)));
  expectEnding(verifyReplay(await findGame(recorded), recorded), whole, name);
}
