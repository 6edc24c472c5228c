// A game's own page: its options and its best results.

import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { sharingNote } from "../../../arcade/keyboard.ts";
import { describeProgress, type LevelRow, levelRows, levelToPlay } from "../../../arcade/levels.ts";
import { lineupOf, peopleIn, seatLimits, usualLineup } from "../../../arcade/lineup.ts";
import {
  headlineFigure,
  type KeptResult,
  otherFigures,
  type ScoreTable,
  scoreTables,
  withoutRulesHash,
} from "../../../arcade/scores.ts";
import type { Storage } from "../../../arcade/storage.ts";
import { UserError } from "../../../common/user-error.ts";
import { type Game, LEVEL_OPTION } from "../../../kernel/game.ts";
import { resolveOptions } from "../../../kernel/match.ts";
import type { OptionDefinition, OptionValues } from "../../../kernel/options.ts";
import { matchFor } from "../../../runner/seating.ts";
import { useAttempts } from "../attempts.tsx";
import { labelsOfOptions, withoutFlags } from "../flag-words.ts";
import { singleClick } from "../game-dialogs.tsx";
import { pacer } from "../pacing/instalments.ts";
import { previewLevel } from "../pacing/previews.ts";
import { LevelList, type Preview } from "../play/level-menu.tsx";
import { LineupFields } from "../play/lineup-fields.tsx";
import { shortDate } from "../saved-games.tsx";
import { newSeed } from "../seed.ts";
import type { PageProps } from "./context.ts";
import { OptionField, offeredOptions } from "./option-field.tsx";
import { OpenFileButton, replayFile, Saves, WayBack } from "./page-parts.tsx";
import { FORM, recall, remember } from "./tab-memory.ts";

function Scores({
  table,
  watch,
}: {
  readonly table: ScoreTable;
  watch(result: KeptResult): void;
}): JSX.Element {
  return (
    <table class="scores">
      <caption>{table.name}</caption>
      <tbody>
        {table.results.map((result, index) => (
          <tr key={result.id}>
            <td class="muted">{index + 1}</td>
            <th scope="row">{headlineFigure(result)}</th>
            <td class="muted">{`${otherFigures(result)} · ${shortDate(result.date)}`}</td>
            <td>
              <button type="button" onClick={() => watch(result)}>
                Watch
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function isSeldomChanged(option: OptionDefinition): boolean {
  const hasOneValue = option.kind === "text" && option.steps.length < 2;
  return (
    option.personal === true ||
    hasOneValue ||
    (option.kind === "file" && Object.keys(option.presets).length < 2)
  );
}

interface Records {
  readonly levels: LevelRow[];
  readonly tables: ScoreTable[];
  /** An edit or an upgrade gives a cartridge new tables. These are the ones that it had before. */
  readonly outdatedTables?: ScoreTable[];
  readonly isPractice?: boolean;
}

/** The game's levels and its tables of results. A value that is being typed may be no option's yet. */
function recordsOf(storage: Storage, game: Game, chosen: OptionValues): Records {
  const all = scoreTables(storage.results(game.id));
  try {
    const options = resolveOptions(game, chosen);
    const levels = levelRows(storage, game, options);
    if (game.source === undefined)
      return { levels, tables: all, isPractice: !game.ranking(options) };
    // Cartridges share an id, so each shows only the tables that its present options lead to.
    const names = game.levels
      ? levels.map(({ best }) => best?.table)
      : [game.ranking(options)?.table];
    const headings = game.levels ? [] : names.map((name) => name && withoutRulesHash(name));
    return {
      levels,
      tables: names.flatMap((name) => all.find((table) => table.name === name) ?? []),
      outdatedTables: all.filter(
        ({ name }) => !names.includes(name) && headings.includes(withoutRulesHash(name)),
      ),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { levels: levelRows(storage, game), tables: game.source === undefined ? all : [] };
  }
}

export function GamePage(props: PageProps & { readonly game: Game }): JSX.Element {
  const { game, context, served, open, openFile } = props;
  const { storage } = context;
  // The form is remembered, so that a player who comes back from a match finds it as they left it.
  // An edited cartridge keeps its id and title, but may be for other numbers of players.
  const name = `form ${game.id} ${game.title} ${game.seats.min}-${game.seats.max}`;
  const [attempt, failure] = useAttempts();
  const limits = seatLimits(game);
  const [chosen, setChosen] = useState(() => {
    const last = recall(name, FORM);
    const options = { ...resolveOptions(game, storage.preferences(game)), ...last?.options };
    return { options, players: last ? lineupOf(limits, last.players) : usualLineup(limits) };
  });
  const choose = (next: typeof chosen): void => {
    remember(name, next);
    setChosen(next);
  };
  const offered = offeredOptions(game, chosen.options, chosen.players.length);
  const values = Object.fromEntries(
    offered.map(([key, option]) => [key, chosen.options[key] ?? option.default]),
  );
  const { levels, tables, outdatedTables = [], isPractice } = recordsOf(storage, game, values);
  const preview = useCallback<Preview>(
    (level, signal) => previewLevel(game, values, level, signal),
    [JSON.stringify(values)],
  );

  const play = async (signal: AbortSignal, level = levelToPlay(levels)): Promise<void> => {
    const options = resolveOptions(
      game,
      game.levels ? { ...values, [LEVEL_OPTION]: level } : values,
    );
    const seed = newSeed();
    const match = await pacer(
      game,
      signal,
    )(() => matchFor(game, chosen.players, options, seed)).catch((error) => {
      // A cartridge's errors quote its source.
      if (!(error instanceof UserError) || game.source !== undefined) throw error;
      throw new UserError(withoutFlags(error.message, labelsOfOptions(game.options)));
    });
    for (const [key, { personal }] of offered)
      if (personal) storage.setPreference(game, key, options[key] as string | number);
    open({ match });
  };
  const watch = async (result: KeptResult, signal: AbortSignal): Promise<void> => {
    const replay = storage.replayOf(result);
    if (!replay) throw new UserError("Its replay is missing.");
    await openFile(replayFile(replay), signal);
  };
  const scores = (table: ScoreTable): JSX.Element => (
    <Scores
      key={table.name}
      table={table}
      watch={(result) => attempt((signal) => watch(result, signal))}
    />
  );
  const fields = (areSeldomChanged: boolean): JSX.Element[] =>
    offered
      .filter(([, option]) => isSeldomChanged(option) === areSeldomChanged)
      .map(([key, option]) => (
        <OptionField
          key={key}
          option={option}
          value={chosen.options[key] ?? option.default}
          onChange={(value) => choose({ ...chosen, options: { ...chosen.options, [key]: value } })}
        />
      ));
  const more = fields(true);
  const invite = served?.inviterTo(game);
  // Only a match of one person alone is ranked.
  const isRanked = game.seats.min === 1 || tables.length > 0;

  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(play);
  };
  return (
    <div class="page">
      <div>
        <h1>{game.title}</h1>
        {game.summary !== game.title && <p class="muted">{game.summary}</p>}
      </div>
      <WayBack {...props} />
      <Saves {...props} />
      <div class={levels.length > 0 ? "stack" : "halves"}>
        <form class="card stack" onSubmit={submit}>
          <button type="submit" class="primary large">
            Play
          </button>
          {invite && (
            <button
              type="button"
              class="large"
              onClick={singleClick(() =>
                attempt((signal) => invite(values, chosen.players.length, signal)),
              )}
            >
              Play with a friend
            </button>
          )}
          {failure}
          <div class="fields">{fields(false)}</div>
          <LineupFields
            limits={limits}
            lineup={chosen.players}
            note={sharingNote(game, peopleIn(chosen.players))}
            isAtOnce={!game.turn}
            onChange={(players) => choose({ ...chosen, players })}
          />
          {more.length > 0 && (
            <details>
              <summary>More options</summary>
              <div class="fields">{more}</div>
            </details>
          )}
        </form>
        {levels.length > 0 && (
          <section class="card stack">
            <div class="row">
              <h2>Levels</h2>
              <span class="muted">{describeProgress(levels)}</span>
            </div>
            <LevelList
              rows={levels}
              current={levelToPlay(levels)}
              preview={preview}
              play={(level) => attempt((signal) => play(signal, level))}
            />
          </section>
        )}
        {isRanked && (
          <section class="card stack">
            <h2>Best scores</h2>
            {isPractice && (
              <p>With these options a game is for practice, and a win is not scored.</p>
            )}
            {tables.length === 0 && !isPractice && (
              <p class="muted">Your best results are kept here, with their replays.</p>
            )}
            {tables.map(scores)}
            {outdatedTables.length > 0 && <h3>From other versions of this game</h3>}
            {outdatedTables.map(scores)}
          </section>
        )}
      </div>
      <div class="row">
        <OpenFileButton {...props} />
      </div>
    </div>
  );
}
