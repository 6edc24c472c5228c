// What the first page and a game's page both have: saved games, and a way in for files.

import type { JSX } from "preact";
import type { Playback } from "../../../arcade/playback.ts";
import { continueSave, type OpenedSave, saveKind } from "../../../arcade/saves.ts";
import { blaming } from "../../../common/user-error.ts";
import type { Game } from "../../../kernel/game.ts";
import { loadRulesOf, type Registry } from "../../../kernel/registry.ts";
import type { Replay } from "../../../kernel/replay.ts";
import { MAX_REPLAY_MEGABYTES, readReplay, writeReplay } from "../../../kernel/replay-file.ts";
import { useAttempts } from "../attempts.tsx";
import { FileButton, readFile } from "../files.tsx";
import { SavedGames } from "../saved-games.tsx";
import type { OpenedFile, PageProps } from "./context.ts";

/** It brings the runner with it, which the first page does not need. */
const loadPacing = (): Promise<typeof import("../pacing/instalments.ts")> =>
  import("../pacing/instalments.ts");

export async function readGameFile(file: File): Promise<OpenedFile> {
  return { name: file.name, text: await readFile(file, MAX_REPLAY_MEGABYTES) };
}

export function replayFile(replay: Replay): OpenedFile {
  return { name: "the replay", text: writeReplay(replay) };
}

/** Rejects with a UserError or a ReplayMismatch. */
export async function playbackOf(
  registry: Registry,
  { name, text }: OpenedFile,
  signal: AbortSignal,
): Promise<Playback> {
  const replay = blaming(name, () => readReplay(text));
  const [game, { pacedPlayback }] = await Promise.all([
    loadRulesOf(registry, replay),
    loadPacing(),
  ]);
  return pacedPlayback(game, replay, signal);
}

export function OpenFileButton({ openFile }: Pick<PageProps, "openFile">): JSX.Element {
  const [attempt, failure] = useAttempts();
  return (
    <>
      <FileButton
        onFile={(file) => attempt(async (signal) => openFile(await readGameFile(file), signal))}
      >
        Open a game or a replay…
      </FileButton>
      <span class="muted for-keys">or drop its file here</span>
      {failure}
    </>
  );
}

export function WayBack({ served }: Pick<PageProps, "served">): JSX.Element | null {
  if (!served?.unfinished) return null;
  const { title, link } = served.unfinished;
  return (
    <p class="card row">
      <span class="grows">You have a seat in a match of {title}.</span>
      <a class="button primary" href={link}>
        Return to it
      </a>
    </p>
  );
}

export function Saves({ context, open, game }: PageProps & { readonly game?: Game }): JSX.Element {
  const { storage, registry } = context;
  const [attempt, failure] = useAttempts();
  const resume = async (opened: OpenedSave, signal: AbortSignal): Promise<void> => {
    const { pacedVerifier } = await loadPacing();
    open(await continueSave(context, opened, game, pacedVerifier(signal)));
  };
  return (
    <>
      {failure}
      <SavedGames
        storage={storage}
        game={game}
        kindOf={(replay) => saveKind(registry, replay)}
        resume={(opened) => attempt((signal) => resume(opened, signal))}
        resumeUnsaved={open}
      />
    </>
  );
}
