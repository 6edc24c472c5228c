// Slack, through Socket Mode and the Web API.
import type { ChatPostMessageArguments } from "@slack/web-api";
import { readerOf, replyPieces, textAlone } from "../replies.ts";
import {
  type Parcel,
  type Platform,
  type PlatformContext,
  RetryLater,
  type Transport,
  Undeliverable,
} from "../transport.ts";
import { isDirect } from "./channel-ids.ts";
import { Clients } from "./clients.ts";
import { compose, escapedSize, MOST_TEXT } from "./compose.ts";
import { Listener } from "./listen.ts";
import { lastingFault, millisecondsAskedBy } from "./refusals.ts";
import { SETTINGS, type SlackSettings } from "./settings.ts";

function messageFor(parcel: Parcel): ChatPostMessageArguments {
  if (!parcel.isSecret || isDirect(parcel.room)) return compose(parcel, parcel.room);
  // A direct message, because an ephemeral one is lost on a user who is away.
  return compose(textAlone(parcel), readerOf(parcel).id);
}

function open(settings: SlackSettings, context: PlatformContext): Transport {
  const clients = new Clients(settings, context);
  const web = clients.web();
  return {
    name: settings.name ?? "slack",
    page: { characters: 3000, lines: 60 },
    rate: { burst: 10, perSecond: 4 },
    rateIn: () => ({ burst: 3, perSecond: 1 }),
    split: (reply) => replyPieces(reply, MOST_TEXT, escapedSize),
    run: (inbox, signal) => new Listener(clients, settings, context.log, inbox).run(signal),
    async send(parcel) {
      await web.chat.postMessage(messageFor(parcel)).catch((error: unknown) => {
        const milliseconds = millisecondsAskedBy(error);
        if (milliseconds !== undefined) throw new RetryLater(milliseconds);
        const fault = lastingFault(error);
        throw fault ? new Undeliverable(fault) : clients.withoutSecrets(error);
      });
    },
  };
}

export const slack: Platform<SlackSettings> = { settings: SETTINGS, open };
