import * as v from "valibot";
import {
  acceptInvites,
  apiUrl,
  connectionName,
  idLike,
  idList,
  variableName,
} from "../common-settings.ts";

export const SETTINGS = v.strictObject({
  name: connectionName,
  tokenVariable: variableName("TELEGRAM_TOKEN"),
  operators: idList(idLike(/^\d+$/, "must be a user's numeric id, not a @username")),
  acceptInvites,
  rooms: idList(idLike(/^-\d+$/, "must be a group's id, such as -1001234567890")),
  apiUrl: apiUrl("https://api.telegram.org"),
});

export type TelegramSettings = v.InferOutput<typeof SETTINGS>;
