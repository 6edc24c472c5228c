// The Matrix transport.
import { UserError } from "../../../common/user-error.ts";
import { backOff, wait } from "../back-off.ts";
import { isLoopback } from "../loopback.ts";
import {
  type Inbox,
  type Platform,
  type PlatformContext,
  RetryLater,
  type Transport,
} from "../transport.ts";
import { Api, MatrixError } from "./api.ts";
import { splitReply } from "./outgoing.ts";
import { Receiver } from "./receiver.ts";
import { Sender } from "./sender.ts";
import { type MatrixSettings, SETTINGS } from "./settings.ts";

function open(settings: MatrixSettings, { log, secret }: PlatformContext): Transport {
  const { protocol, hostname } = new URL(settings.homeserver);
  if (protocol !== "https:" && !isLoopback(hostname)) {
    throw new UserError(
      "homeserver must begin with https://, or the token would be sent unencrypted",
    );
  }
  const token = secret(settings.tokenVariable);
  let sender: Sender | undefined;

  async function logIn(api: Api, inbox: Inbox): Promise<Receiver> {
    const { user_id: botId } = await api.call<{ user_id: string }>("GET", ["account", "whoami"]);
    sender = new Sender(api, inbox, botId);
    return new Receiver({ api, botId, log }, inbox, settings);
  }

  async function run(inbox: Inbox, signal: AbortSignal): Promise<void> {
    const api = new Api(settings.homeserver, token, settings.timeoutSeconds * 1000, signal);
    let receiver: Receiver | undefined;
    let isOnline = false;
    let failures = 0;
    while (!signal.aborted) {
      try {
        receiver ??= await logIn(api, inbox);
        await receiver.sync(isOnline);
        failures = 0;
        if (isOnline) continue;
        isOnline = true;
        log.info("connected");
        inbox.setOnline(true);
      } catch (error) {
        isOnline = false;
        inbox.setOnline(false);
        if (signal.aborted) return;
        if (error instanceof MatrixError && error.status === 401) {
          throw new UserError(`${hostname} refused the token in ${settings.tokenVariable}`);
        }
        failures += 1;
        log.warn("disconnected", { error, failures });
        await wait(error instanceof RetryLater ? error.milliseconds : backOff(failures), signal);
      }
    }
    inbox.setOnline(false);
  }

  return {
    name: settings.name ?? `matrix:${hostname}`,
    page: { characters: 4000, lines: 40 },
    rate: settings.rate,
    rateIn: () => settings.rate,
    run,
    split: splitReply,
    async send(parcel) {
      if (!sender) throw new Error("not connected");
      await sender.send(parcel);
    },
  };
}

export const matrix: Platform<MatrixSettings> = { settings: SETTINGS, open };
