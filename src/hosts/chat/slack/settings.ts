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
  botTokenVariable: variableName("SLACK_BOT_TOKEN"),
  appTokenVariable: variableName("SLACK_APP_TOKEN"),
  operators: idList(idLike(/^[UW][A-Z\d]+$/, "must be a member's id, such as U012AB3CD")),
  acceptInvites,
  rooms: idList(idLike(/^[CG][A-Z\d]+$/, "must be a channel's id, such as C012AB3CD")),
  apiUrl: apiUrl("https://slack.com/api"),
});

export type SlackSettings = v.InferOutput<typeof SETTINGS>;
