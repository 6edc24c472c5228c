// The IRC transport.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../../../common/user-error.ts";
import { backOff, wait } from "../back-off.ts";
import { isLoopback } from "../loopback.ts";
import type { Inbox, Platform, PlatformContext, Transport } from "../transport.ts";
import { parseAddress } from "./address.ts";
import { isChannel } from "./protocol.ts";
import { Refused } from "./registration.ts";
import { sendParcel } from "./sender.ts";
import { type IrcSettings, SETTINGS, URL_FORM } from "./settings.ts";
import { plainLines } from "./text.ts";
import { type Plan, Visit } from "./visit.ts";

/** A server may welcome the bot only to throw it out, so a shorter stay counts as a failure. */
const STEADY_MILLISECONDS = 30_000;

function readCertificates(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    throw new UserError(`caFile cannot be read: ${(error as Error).message}`);
  }
}

function planOf(settings: IrcSettings, { log, secret, folder }: PlatformContext): Plan {
  const { url, account, passwordVariable, caFile, timeoutSeconds } = settings;
  const address = parseAddress(url);
  if (!address) throw new UserError(`url ${URL_FORM}`);
  if (account && !address.isEncrypted && !isLoopback(address.host)) {
    throw new UserError("url must begin with ircs://, or the password would be sent unencrypted");
  }
  const certificates = caFile && readCertificates(resolve(folder, caFile));
  return {
    settings,
    endpoint: { ...address, certificates, timeoutMilliseconds: timeoutSeconds * 1000 },
    login: account ? { account, password: secret(passwordVariable) } : undefined,
    log,
  };
}

function needsOperator(reason: NodeJS.ErrnoException): boolean {
  return reason instanceof Refused || /CERT|UNABLE_TO_VERIFY/.test(reason.code ?? "");
}

function open(settings: IrcSettings, context: PlatformContext): Transport {
  const plan = planOf(settings, context);
  let visit: Visit | undefined;

  async function run(inbox: Inbox, signal: AbortSignal): Promise<void> {
    let failures = 0;
    let hasWorked = false;
    while (!signal.aborted) {
      visit = new Visit(plan, inbox);
      const reason = await visit.run(signal);
      const { onlineSince } = visit;
      visit = undefined;
      inbox.setOnline(false);
      if (signal.aborted) return;
      hasWorked ||= onlineSince !== undefined;
      // A login that has worked is refused later when the network's services are down.
      if (!hasWorked && needsOperator(reason)) {
        throw new UserError(`${plan.endpoint.host}: ${reason.message}`);
      }
      const wasSteady = onlineSince !== undefined && Date.now() - onlineSince > STEADY_MILLISECONDS;
      failures = wasSteady ? 1 : failures + 1;
      context.log.warn("disconnected", { error: reason, failures });
      await wait(backOff(failures), signal);
    }
  }

  return {
    name: settings.name ?? `irc:${plan.endpoint.host}`,
    page: { characters: 1000, lines: 8 },
    rate: settings.rate,
    rateIn: () => settings.rate,
    run,
    split: (reply, room) =>
      plainLines(reply.text, isChannel(room) ? room : "").map((text) => ({ ...reply, text })),
    async send(parcel) {
      if (visit?.onlineSince === undefined) throw new Error("not connected");
      await sendParcel(parcel, visit);
    },
  };
}

export const irc: Platform<IrcSettings> = { settings: SETTINGS, open };
