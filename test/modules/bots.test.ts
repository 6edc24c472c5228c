// Bots that users write: what they are shown, and what their answers do.
import { expect, test } from "vitest";
import { loadCartridge } from "../../src/cartridge/cartridge.ts";
import { steeringBot } from "../../src/games/snake/seat.ts";
import { snake } from "../../src/games/snake/snake.ts";
import { placingBot } from "../../src/games/tetris/seat.ts";
import { tetris } from "../../src/games/tetris/tetris.ts";
import { tickWithBots } from "../../src/kernel/bots.ts";
import { startMatch } from "../../src/kernel/match.ts";
import { botIn, frameBot } from "../../src/modules/users-bot.ts";
import { moveComputers, startRun } from "../../src/runner/runner.ts";
import { matchFor } from "../../src/runner/seating.ts";
import { exampleSource } from "../support/cartridge.ts";
import { playfold } from "../support/cli.ts";
import { folderWith } from "./support/files.ts";

const seated = (choose, seat = 0) => botIn({ default: choose }, { name: "bot.js" })(seat);

function afterPieces(start, bot, count) {
  const bots = new Map([[0, bot]]);
  const goal = start.state.players[0].pieces + count;
  let match = start;
  while (!match.outcome && match.state.players[0].pieces < goal) match = tickWithBots(match, bots);
  return match;
}

test.each([
  [60, 20],
  [6, 0],
  [0.5, 20],
])("at %d pieces a second and soft drop %d, each piece lands as chosen", (pace, softDrop) => {
  let chosen = null;
  let tucks = 0;
  // Random play makes overhangs, and the lowest placement is then often under one.
  const choose = ({ board, placements }, { rng }) => {
    const isCovered = ({ cells }) =>
      cells.some(({ x, y }) => board.slice(y).some((row) => row[x] !== "."));
    const covered = placements.filter(isCovered);
    tucks += Number(covered.length > 0);
    chosen = rng.pick(covered.length > 0 ? covered : placements);
    return chosen;
  };
  for (const seed of [1, 2, 3]) {
    const bot = placingBot(seated(choose), 0, pace);
    let match = startMatch(tetris, { seed, options: { softDrop } });
    for (let pieces = 1; pieces <= 12 && !match.outcome; pieces++) {
      match = afterPieces(match, bot, 1);
      expect(match.state.players[0].matrix).toEqual(chosen.board);
      expect(pieces / match.seconds).toBeLessThanOrEqual(pace);
    }
  }
  expect(tucks).toBeGreaterThan(3);
});

test("the placements hold each place once, and spins too", () => {
  const viewOn = (options) => {
    let seen = null;
    const choose = (view) => {
      seen = view;
      return view.placements.toSorted((a, b) => b.attack - a.attack)[0];
    };
    return {
      match: afterPieces(
        startMatch(tetris, { seed: 1, options }),
        placingBot(seated(choose), 0),
        1,
      ),
      seen,
    };
  };
  const { seen } = viewOn({ queue: "TO" });
  const pieces = seen.placements.map(({ piece, usesHold }) => (usesHold ? "held " : "") + piece);
  expect(pieces).toEqual([...new Array(34).fill("T"), ...new Array(9).fill("held O")]);
  expect(seen.next).toHaveLength(5);

  const board = ["##........", "#.........", "#.########", "#..#######", "#.########"].join("\n");
  const { match } = viewOn({ queue: "T", board });
  expect(match.state.players[0].announcement.clear).toMatchObject({ lines: 3, spin: "full" });
});

test("a Snake bot sees its body, and which moves are safe", () => {
  let last = null;
  const choose = (view) => {
    last = view;
    return view.moves.findLast(({ isSafe }) => isSafe).direction;
  };
  const bots = new Map([[0, steeringBot(seated(choose))]]);
  let match = startMatch(snake, { seed: 1, options: { edges: "solid", size: "8x8", length: 3 } });
  for (let tick = 0; tick < 30; tick++) {
    const { head, tail, length } = match.state;
    match = tickWithBots(match, bots);
    expect([last.body[0], last.body.at(-1), last.body.length]).toEqual([head, tail, length]);
  }
  expect(match.outcome).toBe(null);
});

function playedBy(game, choose, turns) {
  const bots = new Map(
    [0, 1].map((seat) => [seat, (start) => frameBot(seated(choose, seat), start, seat)]),
  );
  let run = startRun(matchFor(game, ["bot", "bot"], {}, 1), { bots });
  for (let turn = 0; turn < turns; turn++) run = moveComputers(run).run;
  return run.match;
}

test("in any other game, a bot gets its own frame, its own news and the moves, and nothing else", () => {
  const game =
    loadCartridge(`(edition 2) (def title "Test") (def width 1) (def height 1) (def players 2)
    (defn init () 0) (defn whose-turn (n) (+ 1 (mod n 2))) (defn view () nil)
    (defn on-key (n key player)
      (cond (eq? key 'up) ((tell player (++ "Secret " n)) (+ n 1)) (refuse "Only up.")))`);
  const views = [];
  const choose = (view, { seat, memory }) => {
    memory.turns = (memory.turns ?? 0) + 1;
    views.push({ ...view, seat, turns: memory.turns });
    return "up";
  };
  playedBy(game, choose, 5);
  const own = views.filter(({ seat }) => seat === 0);
  expect(own.map(({ messages }) => messages)).toEqual([[], ["Secret 0"], ["Secret 2"]]);
  expect(own.at(-1)).toMatchObject({ turns: 3, moves: [{ kind: "press", button: "up" }] });
  expect(JSON.stringify(own)).not.toMatch(/Secret [13]/);
  expect(() => playedBy(game, () => "down", 1)).toThrow(
    'answered "down", which the game refuses: Only up.',
  );
});

test.each([
  [() => undefined, "answered undefined, which is no move"],
  [() => ({ kind: "jump" }), 'answered {"kind":"jump"}, which is no move'],
  [async () => null.a, "answered a promise"],
  [() => null.a, "the bot threw TypeError"],
])("a bot such as %s gets a clear error", (choose, message) => {
  expect(() => playedBy(loadCartridge(exampleSource("four")), choose, 1)).toThrow(message);
});

const simulate = (line, files) =>
  playfold(["simulate", ...line.split(" ")], { cwd: folderWith(files) });

test.each(["stacker.js", "computer"])("--pps holds %s to the pace", (player) => {
  const { stdout } = simulate(`tetris --seats ${player} --pps 2 --max-ticks 601 --seed 1 --json`);
  expect(JSON.parse(stdout)).toMatchObject({ pieces: 20 });
});

test.each([
  [
    "tetris --seats bot.js --seed 5",
    "export default () => 3",
    1,
    /not one of view.placements\n.*seed 5/,
  ],
  ["snake --seats bot.js", "export default (view) => view.a.b", 1, /^bot.js:1:\d+: the bot threw/],
  ["snake --seats bot.js", "export const a = 1", 2, /bot.js is no bot/],
  ["snake --seats none.js", "", 2, /cannot read none.js/],
  ["snake --pps 2", "", 2, /only for tetris/],
])("simulate %s with %j says what is wrong", (line, source, status, message) => {
  expect(simulate(line, { "bot.js": source })).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
});
