// A game's own page: its options and its best results.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { mostAtKeyboard, sharingNote } from "../../../arcade/keyboard.ts";
import {
  headlineFigure,
  type KeptResult,
  otherFigures,
  type ScoreTable,
  scoreTables,
} from "../../../arcade/scores.ts";
import { UserError } from "../../../common/user-error.ts";
import type { Game } from "../../../kernel/game.ts";
import { resolveOptions } from "../../../kernel/match.ts";
import { hasEffect, type OptionDefinition } from "../../../kernel/options.ts";
import { matchFor } from "../../../runner/seating.ts";
import { useAttempts } from "../attempts.tsx";
import { Choice } from "../field.tsx";
import { pacer } from "../pacing/instalments.ts";
import { shortDate } from "../saved-games.tsx";
import { newSeed } from "../seed.ts";
import type { PageProps } from "./context.ts";
import { OptionField } from "./option-field.tsx";
import { OpenFileButton, replayFile, Saves } from "./page-parts.tsx";
import { recall, remember } from "./tab-memory.ts";

/** The form is remembered, so that a player who comes back from a match finds it as they left it. */
const FORM = v.object({
  options: v.record(v.string(), v.union([v.string(), v.number()])),
  players: v.number(),
});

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

export function GamePage(props: PageProps & { readonly game: Game }): JSX.Element {
  const { game, context, open, openFile } = props;
  const { storage } = context;
  // An edited cartridge keeps its id and title, but may be for other numbers of players.
  const name = `form ${game.id} ${game.title} ${game.seats.min}-${game.seats.max}`;
  const [attempt, failure] = useAttempts();
  const [chosen, setChosen] = useState(() => {
    const last = recall(name, FORM);
    const options = { ...resolveOptions(game, storage.preferences(game)), ...last?.options };
    return { options, players: last?.players ?? game.seats.min };
  });
  const choose = (next: typeof chosen): void => {
    remember(name, next);
    setChosen(next);
  };
  const offered = Object.entries(game.options).filter(([, option]) =>
    hasEffect(option, chosen.options),
  );

  const play = async (signal: AbortSignal): Promise<void> => {
    const options = resolveOptions(
      game,
      Object.fromEntries(offered.map(([key]) => [key, chosen.options[key]])),
    );
    const seed = newSeed();
    const match = await pacer(game, signal)(() => matchFor(game, chosen.players, options, seed));
    for (const [key, { personal }] of offered)
      if (personal) storage.setPreference(game, key, options[key] as string | number);
    open({ match });
  };
  const watch = async (result: KeptResult, signal: AbortSignal): Promise<void> => {
    const replay = storage.replayOf(result);
    if (!replay) throw new UserError("Its replay is missing.");
    await openFile(replayFile(replay), signal);
  };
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
  const counts = Array.from({ length: mostAtKeyboard(game) - game.seats.min + 1 }, (_, more) =>
    String(game.seats.min + more),
  );
  // Cartridges share an id, and each has one table.
  const isOwn = ({ name: table }: ScoreTable): boolean =>
    Object.keys(game.options).length > 0 || table === game.ranking({})?.table;
  const tables = scoreTables(storage.results(game.id)).filter(isOwn);
  const more = fields(true);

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
      <Saves {...props} />
      <div class="halves">
        <form class="card stack" onSubmit={submit}>
          <button type="submit" class="primary large">
            Play
          </button>
          {failure}
          <div class="fields">
            {fields(false)}
            {counts.length > 1 && (
              <Choice
                label="Players"
                note={sharingNote(game, chosen.players)}
                choices={counts}
                value={String(chosen.players)}
                onChange={(count) => choose({ ...chosen, players: Number(count) })}
              />
            )}
          </div>
          {more.length > 0 && (
            <details>
              <summary>More options</summary>
              <div class="fields">{more}</div>
            </details>
          )}
        </form>
        <section class="card stack">
          <h2>Best scores</h2>
          {tables.length === 0 && (
            <p class="muted">Your best results are kept here, with their replays.</p>
          )}
          {tables.map((table) => (
            <Scores
              key={table.name}
              table={table}
              watch={(result) => attempt((signal) => watch(result, signal))}
            />
          ))}
        </section>
      </div>
      <div class="row">
        <OpenFileButton {...props} />
      </div>
    </div>
  );
}
