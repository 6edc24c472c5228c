import { applyInput, labyrinth, startMatch } from "../../src/index.ts";

/** A river from A1 to its mouth at C1, and pit 1 at A3 and D2. */
export const CLASSIC = ">>o./...1/1...";
/** A mirror at B2, an arsenal at C2, the treasure at A3 and a fake at C3. */
const HUNT = ">o./.ma/t.f\nwalls A2-down\nexits C1-up";

export function classic({ seats = 1, material = CLASSIC, ...options } = {}) {
  const known = { size: "4x3", rivers: 1, riverLength: 3, pits: 1, ...options };
  return startMatch(labyrinth, { seed: 1, seats, material, options: known });
}

export function hunt({ seats = 1, material = HUNT, ...options } = {}) {
  const known = { preset: "treasure", size: "3x3", rivers: 1, riverLength: 2, pits: 0, ...options };
  return startMatch(labyrinth, { seed: 1, seats, material, options: known });
}

/** The next match or a refusal. By default, for whoever's turn it is. */
export function attempt(match, text, seat = match.state.turn) {
  return applyInput(match, { seat, kind: "text", text });
}

export function type(match, ...texts) {
  return texts.reduce((current, text) => {
    const next = attempt(current, text);
    if ("refused" in next) throw new Error(`"${text}" was refused: ${next.refused}`);
    return next;
  }, match);
}

export const heard = (match) => match.said.map(({ text }) => text).join(" ");
