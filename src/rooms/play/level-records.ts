// Which levels a room has won, and its best in each. They are kept by score table, as a player's are,
// so an edit to one level leaves the others' alone.
import { counted } from "../../common/text.ts";
import { type Game, LEVEL_OPTION, type Ranking } from "../../kernel/game.ts";
import { type Match, resolveOptions } from "../../kernel/match.ts";
import type { OptionValues } from "../../kernel/options.ts";
import type { LevelRecord } from "../stored-room.ts";

/** Beyond it, the one that has stood longest is forgotten. */
const MOST_RECORDS = 1000;

/** A chat keeps no time, so a level that is ranked by time alone has no figure. */
function figureName({ by, fewest }: Ranking): string | undefined {
  return fewest ?? (by === "score" ? by : undefined);
}

function describeFigure(ranking: Ranking, figure: number): string {
  if (ranking.fewest === undefined) return counted(figure, "point");
  return ranking.fewest === "moves" ? counted(figure, "move") : `${figure} ${ranking.fewest}`;
}

export class LevelRecords {
  #records: readonly LevelRecord[];

  constructor(records: readonly LevelRecord[] = []) {
    this.#records = records;
  }

  store(): LevelRecord[] | undefined {
    return this.#records.length > 0 ? [...this.#records] : undefined;
  }

  #find(ranking: Ranking | null): LevelRecord | undefined {
    return this.#records.find(({ table }) => table === ranking?.table);
  }

  #rows(game: Game, options: OptionValues) {
    const resolved = resolveOptions(game, options);
    return (game.levels ?? []).map(({ name }, index) => {
      const ranking = game.ranking({ ...resolved, [LEVEL_OPTION]: index + 1 });
      return { number: index + 1, name, ranking, record: this.#find(ranking) };
    });
  }

  /** The first level that is not won, or else the first of all. */
  levelToPlay(game: Game, options: OptionValues): number {
    return this.#rows(game, options).find(({ record }) => !record)?.number ?? 1;
  }

  describe(game: Game, options: OptionValues): string {
    const rows = this.#rows(game, options);
    const lines = rows.map(({ number, name, ranking, record }) => {
      const best =
        ranking && record?.figure !== undefined && `${describeFigure(ranking, record.figure)} `;
      return `${number}. ${name}${record ? `: ${best || "done "}by ${record.by}` : ""}`;
    });
    const done = rows.filter(({ record }) => record).length;
    return [`${game.title}: ${done} of ${counted(rows.length, "level")} done.`, ...lines].join(
      "\n",
    );
  }

  /** For a level that this seat has won. Gives what there is to say about its figure. */
  enter({ game, setup, state }: Match, seat: number, by: string): string {
    const ranking = game.ranking(setup.options);
    if (!ranking) return "";
    const earlier = this.#find(ranking);
    const name = figureName(ranking);
    const figure = name === undefined ? undefined : game.figures(state, seat)[name];
    const isBetter = (best: number): boolean =>
      figure !== undefined && (ranking.fewest ? figure < best : figure > best);
    if (earlier && !isBetter(earlier.figure ?? Number.NaN))
      return earlier.figure === undefined
        ? ""
        : `This room's best is ${describeFigure(ranking, earlier.figure)}, by ${earlier.by}.`;
    const others = this.#records.filter((record) => record !== earlier);
    this.#records = [...others, { table: ranking.table, figure, by }].slice(-MOST_RECORDS);
    return figure === undefined ? "" : `This room's new best: ${describeFigure(ranking, figure)}.`;
  }
}
