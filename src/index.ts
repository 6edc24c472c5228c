// The library: everything here is pure, and runs in Node and in browsers. Each name is a promise to
// users, and has its line in docs/authors/library.md.
import * as cartridges from "./cartridge/cartridge.ts";

/** `name` is for messages. Throws a CartridgeError if the source is no game. */
export const loadCartridge: (source: string, name?: string) => cartridges.Cartridge =
  cartridges.loadCartridge;

export type { Cartridge } from "./cartridge/cartridge.ts";
export { CartridgeError } from "./cartridge/faults.ts";
export type { CartridgeState } from "./cartridge/state.ts";
export { loadGameOf } from "./catalog.ts";
export { UserError } from "./common/user-error.ts";
export { labyrinth } from "./games/labyrinth/labyrinth.ts";
export type { LabyrinthOptions } from "./games/labyrinth/options.ts";
export type { LabyrinthState } from "./games/labyrinth/state.ts";
export type { SnakeOptions } from "./games/snake/options.ts";
export type { SnakeState } from "./games/snake/rules.ts";
export type { SnakeBot, SnakeView } from "./games/snake/seat.ts";
export { snake } from "./games/snake/snake.ts";
export type { TetrisOptions } from "./games/tetris/options.ts";
export type { TetrisBot, TetrisPlacement, TetrisView } from "./games/tetris/seat.ts";
export type { TetrisState } from "./games/tetris/state.ts";
export { tetris } from "./games/tetris/tetris.ts";
export type { WordSearchOptions } from "./games/wordsearch/options.ts";
export type { WordSearchState } from "./games/wordsearch/state.ts";
export { wordsearch } from "./games/wordsearch/wordsearch.ts";
export { type BotContext, type BotSeats, seatBots, tickWithBots } from "./kernel/bots.ts";
export type {
  Cell,
  Color,
  Frame,
  GridPanel,
  Layer,
  LogPanel,
  Panel,
  Shape,
  Sprite,
  TextPanel,
  ValuesPanel,
} from "./kernel/frame.ts";
export type {
  Action,
  Bot,
  Button,
  Clock,
  Controls,
  Figures,
  Game,
  Input,
  Level,
  Message,
  Next,
  Outcome,
  PointerPhase,
  Ranking,
  Refusal,
  Seat,
  Viewer,
} from "./kernel/game.ts";
export {
  applyInput,
  applyInputs,
  type Match,
  type Setup,
  startMatch,
  type TimedInput,
  tickMatch,
  tickRate,
  undoMatch,
  viewMatch,
} from "./kernel/match.ts";
export type { OptionDefinition, OptionSpec, OptionValue, OptionValues } from "./kernel/options.ts";
export type { Phrase } from "./kernel/phrase.ts";
export {
  type Ending,
  type Replay,
  ReplayMismatch,
  recordMatch,
  verifyReplay,
} from "./kernel/replay.ts";
export { readReplay, writeReplay } from "./kernel/replay-file.ts";
export { Rng } from "./kernel/rng.ts";
export type { Sound } from "./kernel/sound.ts";
export type { SeatBot, SeatView } from "./modules/users-bot.ts";
export type { PlayWishes } from "./modules/wishes.ts";
export * from "./words/index.ts";
