// What a match's link leads to: a question for a name, and then the lobby, the game or its replay.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Playback } from "../../../arcade/playback.ts";
import { capitalized } from "../../../common/text.ts";
import { UserError } from "../../../common/user-error.ts";
import type { Registry } from "../../../kernel/registry.ts";
import type { Guest } from "../../../online/client/guest.ts";
import type { OnlineMatch } from "../../../online/client/online-match.ts";
import {
  MATCH_FRAGMENT,
  type MatchAddress,
  readLink,
  SEAT_STEP,
  writeLink,
} from "../../../online/link.ts";
import { LINK_LEADS_NOWHERE } from "../../../online/protocol.ts";
import { playbackOf } from "../arcade/page-parts.tsx";
import { ReplayScreen } from "../arcade/replay-screen.tsx";
import { Loaded, Redirect } from "../site.tsx";
import { fetchTitle } from "./ask-server.ts";
import { hasServer } from "./has-server.ts";
import { Lobby } from "./lobby.tsx";
import { NameForm } from "./name-form.tsx";
import { OnlineScreen } from "./online-screen.tsx";
import { useGuest } from "./use-guest.ts";
import { beginVisit, endVisit, redeemTicket, resumeVisit, type Visit } from "./visits.ts";

const ARCADE = "#/arcade";
const REPLAY = "replay";
const CANNOT_JOIN = "This match cannot be joined";

interface MatchProps {
  readonly registry: Registry;
  readonly address: MatchAddress;
  readonly showsReplay: boolean;
}

function DeadEnd(props: {
  readonly heading: string;
  readonly reason: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="page doorway">
      <div class="card stack">
        <h1>{props.heading}</h1>
        <p role="alert">{props.reason}</p>
        <div class="row">
          <a class="button primary" href={ARCADE}>
            Go to the arcade
          </a>
          {props.children}
        </div>
      </div>
    </div>
  );
}

/** A tab in the background says when it is wanted. */
function useTitle({ table, match }: Guest): void {
  const { turn, outcome } = match?.status ?? {};
  const hasTurn = turn !== undefined && turn === match?.seat && !outcome;
  const title = table && `${hasTurn ? "Your turn: " : ""}${table.title} - Playfold`;
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}

/** A game that came as frames has not needed its code, and the host may stop the server before the replay is wanted. */
function useCodeForReplay({ games, families }: Registry, { match }: Guest): void {
  const id = match?.replay === undefined ? undefined : match.info.id;
  useEffect(() => {
    const listed = [...games, ...families].find((each) => each.id === id);
    listed?.load().catch(() => {});
  }, [id]);
}

/** An onlooker may watch it to its end, but a player is called back for the next game. */
function LastReplay(props: {
  readonly registry: Registry;
  readonly guest: Guest;
  readonly back: string;
}): JSX.Element {
  const { registry, guest, back } = props;
  const kept = useRef<OnlineMatch>(undefined);
  if (guest.match?.replay !== undefined) kept.current ??= guest.match;
  const { replay: text, info, seat } = kept.current ?? {};
  const { phase, you } = guest.table ?? {};
  if (phase !== "over" && (text === undefined || you !== null)) return <Redirect to={back} />;
  if (text === undefined) return <Connecting />;
  const load = async (signal: AbortSignal): Promise<Playback> => ({
    ...(await playbackOf(registry, { name: "the replay", text }, signal)),
    company: { names: info?.names ?? [], seat },
  });
  return (
    <Loaded load={load}>{(playback) => <ReplayScreen playback={playback} back={back} />}</Loaded>
  );
}

function Connecting({ trouble }: { readonly trouble?: string }): JSX.Element {
  return (
    <p class="page muted" role="status">
      Connecting… {trouble}
    </p>
  );
}

interface AttendanceProps extends MatchProps {
  readonly visit: Visit;
  /** Connects anew, as the same visitor. */
  retry(): void;
  askForName(): void;
}

function Attendance(props: AttendanceProps): JSX.Element {
  const { registry, address, visit } = props;
  const guest = useGuest(registry, address, visit);
  useTitle(guest);
  useCodeForReplay(registry, guest);
  const { table, match, trouble } = guest;
  const here = MATCH_FRAGMENT + address.match;
  const giveSeatUp = (): void => {
    // Without a connection the server cannot be told, and so still keeps the seat.
    if (guest.isOpen) endVisit(address.match, visit);
    guest.leave();
  };
  const leave = (): void => {
    giveSeatUp();
    location.replace(ARCADE);
  };
  const changeName = (): void => {
    giveSeatUp();
    props.askForName();
  };
  // A host may well stop the server once the game is over, and the result must outlast that.
  if (guest.connection === "ended" && trouble !== undefined && !match?.status.outcome)
    return (
      <DeadEnd
        heading={table ? "You are no longer in this match" : CANNOT_JOIN}
        reason={capitalized(trouble)}
      >
        <button type="button" onClick={props.retry}>
          Try again
        </button>
      </DeadEnd>
    );
  if (!table || guest.connection === "connecting") return <Connecting trouble={trouble} />;
  if (props.showsReplay) return <LastReplay registry={registry} guest={guest} back={here} />;
  if (!match)
    return (
      <Lobby
        guest={guest}
        table={table}
        link={writeLink(address)}
        leave={leave}
        changeName={changeName}
      />
    );
  return (
    <OnlineScreen
      guest={guest}
      table={table}
      match={match}
      replayAddress={`${here}/${REPLAY}`}
      leave={leave}
    />
  );
}

function Visitor(props: MatchProps): JSX.Element {
  const { match } = props.address;
  const [visit, setVisit] = useState(() => resumeVisit(match));
  const [tries, setTries] = useState(0);
  /** It is null if there is no such match. */
  const [title, setTitle] = useState<string | null>();
  useEffect(() => {
    // If the server does not answer, the form works without the title, and joining says what is wrong.
    if (!visit) fetchTitle(match).then(setTitle, () => {});
  }, [visit]);
  if (!visit && title === null)
    return <DeadEnd heading={CANNOT_JOIN} reason={LINK_LEADS_NOWHERE} />;
  if (!visit)
    return (
      <NameForm
        title={title ?? undefined}
        enter={(name, wish) => setVisit(beginVisit(match, name, wish))}
      />
    );
  return (
    <Attendance
      key={tries}
      {...props}
      visit={visit}
      retry={() => setTries(tries + 1)}
      askForName={() => setVisit(undefined)}
    />
  );
}

/** The server is the page's own, whatever it calls itself. Undefined for an id that is none. */
function addressOf(id: string): MatchAddress | undefined {
  try {
    return readLink(new URL(".", location.href).href + MATCH_FRAGMENT + id);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export function MatchPage(props: {
  readonly registry: Registry;
  readonly path: readonly string[];
}): JSX.Element {
  const [id = "", view, ticket = "?"] = props.path;
  if (!hasServer())
    return (
      <DeadEnd
        heading="There is no server here"
        reason="This is a link to a match, but this address has only the arcade. Playing with a friend needs playfold serve or playfold host."
      />
    );
  const address = addressOf(view === SEAT_STEP ? `${id}/${SEAT_STEP}/${ticket}` : id);
  if (!address)
    return (
      <DeadEnd
        heading="This is not a match's link"
        reason="Part of it may be missing. Ask for it again."
      />
    );
  if (address.ticket) {
    redeemTicket(address.match, address.ticket);
    // What is then copied from the address bar gives no seat away.
    return <Redirect to={MATCH_FRAGMENT + address.match} />;
  }
  return (
    <Visitor
      key={address.match}
      registry={props.registry}
      address={address}
      showsReplay={view === REPLAY}
    />
  );
}
