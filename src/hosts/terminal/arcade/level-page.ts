// The menu of a game's levels, with the player's progress.
import { describeBest, describeProgress, type LevelRow } from "../../../arcade/levels.ts";
import type { NextScene, Scene } from "../scene.ts";
import type { MenuPage } from "./menu-scene.ts";

interface LevelChoice {
  /** The number of the level that is selected at first. */
  readonly present: number;
  choose(number: number): NextScene;
  back(): Scene;
}

export function levelPage(
  title: string,
  rows: readonly LevelRow[],
  { present, choose, back }: LevelChoice,
): MenuPage {
  const digits = String(rows.length).length;
  const note = `${describeProgress(rows)}.`;
  const items = rows.map(({ number, name, best }) => ({
    label: `${String(number).padStart(digits)}  ${name}`,
    value: best && `done, ${describeBest(best)}`,
    note,
    choose: () => choose(number),
  }));
  return { title: `${title}: levels`, selected: present - 1, items: () => items, back };
}
