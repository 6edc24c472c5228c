// Starts a server in this process, for `serve` and for `host`.
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { blaming } from "../../common/user-error.ts";
import { type AddressLimits, USUAL_LIMITS } from "../../hosts/server/gate.ts";
import { LOOPBACK, listen } from "../../hosts/server/listen.ts";
import { MatchServer, type ServerSetup } from "../../hosts/server/match-server.ts";
import { readServerAddress } from "../../online/link.ts";
import type { MatchStore } from "../../online/tables/store.ts";
import { wholeNumber } from "../flags.ts";
import { packagePath } from "../package-files.ts";

export const USUAL_PORT = 8418;

export interface ListeningFlags {
  readonly port?: number;
  readonly listen?: string;
  readonly publicUrl?: string;
}

export interface ServerPlan
  extends ListeningFlags,
    Pick<ServerSetup, "games" | "log" | "ticked" | "newChance"> {
  /** A file, or a PostgreSQL URL. Without it, the matches are only in memory. */
  readonly database?: string;
  readonly limits?: AddressLimits;
  readonly trustsProxy?: boolean;
  /** If no port is named and the usual one is taken. */
  readonly takesAnyPort?: boolean;
}

export interface OwnServer {
  readonly server: MatchServer;
  /** For links. */
  readonly address: string;
  /** For a client in this process. */
  readonly localAddress: string;
  /** Nobody on another device can reach it. */
  readonly isPrivate: boolean;
}

export function addListeningFlags(command: Command, usualPort: string): Command {
  return command
    .option("--port <n>", `0 takes any free one (default: ${usualPort})`, wholeNumber(0, 65535))
    .option("--listen <address>", `0.0.0.0 opens it to the local network (default: ${LOOPBACK})`)
    .option("--public-url <url>", "the address at which players reach it, as behind a proxy");
}

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//i.test(database);
}

async function openStore(database: string | undefined, address: string): Promise<MatchStore> {
  if (database !== undefined && isPostgres(database))
    return (await import("../../store/postgres-matches.ts")).PostgresMatches.open(
      database,
      address,
    );
  return (await import("../../store/sqlite-matches.ts")).SqliteMatches.open(database);
}

const isEveryInterface = (host: string): boolean => host === "0.0.0.0" || host === "::";
const isLoopback = (host: string): boolean => /^(127\.|localhost$|::1$)/.test(host);

/** The names under which this computer can be reached at that address. The best for a link is first. */
function namesFor(host: string): string[] {
  if (!isEveryInterface(host)) return isLoopback(host) ? [host, "localhost", LOOPBACK] : [host];
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(
      ({ internal, family, scopeid }) =>
        !internal && (family === "IPv4" || (host === "::" && !scopeid)),
    )
    .map(({ address }) => address);
  // A home's network is likelier to be the one that is meant than a container's or a tunnel's.
  const atHome = outward.filter((address) => address.startsWith("192.168."));
  return [...atHome, ...outward, LOOPBACK, "localhost", hostname(), `${hostname()}.local`];
}

/** Rejects with a UserError. */
export async function startServer(plan: ServerPlan): Promise<OwnServer> {
  const { listen: host = LOOPBACK, limits = USUAL_LIMITS, trustsProxy = false, publicUrl } = plan;
  const given =
    publicUrl === undefined ? [] : [blaming("--public-url", () => readServerAddress(publicUrl))];
  const http = createServer();
  const port = await listen(http, plan.port ?? USUAL_PORT, host).catch((error) => {
    if (plan.port !== undefined || !plan.takesAnyPort) throw error;
    return listen(http, 0, host);
  });
  const addressOf = (name: string): string =>
    `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  const addresses = [
    ...given,
    ...namesFor(host)
      .map(addressOf)
      .filter((each) => URL.canParse(each)),
  ];
  const address = addresses[0] as string;
  const store = await openStore(plan.database, address).catch((error) => {
    http.close().closeAllConnections();
    throw error;
  });
  const pages = fileURLToPath(packagePath("dist/web/"));
  const server = new MatchServer(http, { ...plan, store, pages, addresses, limits, trustsProxy });
  await server.hall.start();
  const localAddress = addressOf(isEveryInterface(host) ? LOOPBACK : host);
  return { server, address, localAddress, isPrivate: isLoopback(host) && given.length === 0 };
}

/** Resolves when the process is asked to end. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
}

/** `command` is the one that was typed. */
export function adviceToOpen(command: string): string {
  return `Only this computer can reach it. For a phone or a friend on the local network, run ${command} with --listen 0.0.0.0`;
}
