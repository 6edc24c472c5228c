// The rows of a game's page on which one chooses who plays.
import { sharingNote } from "../../../arcade/keyboard.ts";
import {
  type Lineup,
  lineupOf,
  peopleIn,
  type SeatLimits,
  seatLimits,
  usualLineup,
} from "../../../arcade/lineup.ts";
import { cycled } from "../../../arcade/menu.ts";
import { type Game, STRENGTHS } from "../../../kernel/game.ts";
import { playerName } from "../../../kernel/phrase.ts";
import type { Player } from "../../../runner/players.ts";
import type { MenuItem } from "./menu-scene.ts";

const PLAYERS: readonly Player[] = [
  "me",
  ...STRENGTHS.map((strength): Player => `computer:${strength}`),
];

export class SeatRows {
  lineup: Lineup;
  readonly #game: Game;
  readonly #limits: SeatLimits;

  constructor(game: Game) {
    this.#game = game;
    this.#limits = seatLimits(game);
    this.lineup = usualLineup(this.#limits);
  }

  get #note(): string {
    const people = peopleIn(this.lineup);
    if (people > 1 || !this.#limits.hasComputer) return sharingNote(this.#game, people);
    return "Each seat is a person's or the computer's, which has three strengths.";
  }

  #countRow(): MenuItem {
    return {
      label: "Players",
      value: String(this.lineup.length),
      note: this.#note,
      adjust: (step) => {
        this.lineup = lineupOf(this.#limits, this.lineup, this.lineup.length + step);
      },
    };
  }

  #seatRow(player: Player, seat: number): MenuItem {
    const hasRoom = player === "me" || peopleIn(this.lineup) < this.#limits.mostPeople;
    const choices = hasRoom ? PLAYERS : PLAYERS.slice(1);
    return {
      label: playerName(seat),
      value: player === "me" ? "a person" : player.replace(":", ", "),
      note: this.#note,
      adjust: (step) => {
        const chosen = choices[cycled(choices.indexOf(player), step, choices.length)];
        this.lineup = this.lineup.with(seat, chosen as Player);
      },
    };
  }

  items(): MenuItem[] {
    const { min, max, hasComputer } = this.#limits;
    const seats = hasComputer && this.lineup.length > 1 ? this.lineup : [];
    return [
      ...(max > min ? [this.#countRow()] : []),
      ...seats.map((player, seat) => this.#seatRow(player, seat)),
    ];
  }
}
