// Telegram, through the Bot API with long polling.
import { UserError } from "../../../kernel/user-error.ts";
import type { Rate } from "../../../rooms/bucket.ts";
import { replyPieces } from "../reply-pieces.ts";
import type { Inbox, Platform, PlatformContext, Transport } from "../transport.ts";
import { createApi } from "./api.ts";
import { MOST_TEXT } from "./compose.ts";
import { Poller } from "./poll.ts";
import { send } from "./send.ts";
import { SETTINGS, type TelegramSettings } from "./settings.ts";

// A burst counts towards the limits of 30 a second in all, and 20 a minute in a group.
const OVERALL: Rate = { burst: 5, perSecond: 25 };
const IN_GROUP: Rate = { burst: 3, perSecond: 17 / 60 };
const IN_PRIVATE: Rate = { burst: 3, perSecond: 1 };

function open(settings: TelegramSettings, context: PlatformContext): Transport {
  const token = context.secret(settings.tokenVariable);
  // The part before the colon is the bot's public id, which stays when a token is replaced.
  const botId = /^(\d+):[\w-]+$/.exec(token)?.[1];
  if (!botId) {
    throw new UserError(`${settings.tokenVariable} must hold a token from @BotFather: ID:SECRET.`);
  }
  const api = createApi(token, settings.apiUrl);
  let running: Inbox | undefined;
  return {
    name: settings.name ?? `telegram:${botId}`,
    page: { characters: 3500, lines: 60 },
    commandPrefix: "/",
    rate: OVERALL,
    rateIn: (room) => (room.startsWith("-") ? IN_GROUP : IN_PRIVATE),
    split: (reply) => replyPieces(reply, MOST_TEXT, (text) => text.length),
    run(inbox, signal) {
      running = inbox;
      return new Poller(api, settings, context.log, inbox).run(signal);
    },
    async send(parcel) {
      if (!running) throw new Error("not connected");
      await send(api, running, parcel);
    },
  };
}

export const telegram: Platform<TelegramSettings> = { settings: SETTINGS, open };
