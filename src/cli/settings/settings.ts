// Finding the settings file. Its reader loads only when there is one, to keep start-up short.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { KeySettings } from "../../arcade/bindings.ts";
import type { Appearance } from "../../hosts/terminal/device/appearance.ts";
import { folders } from "../../store/folders.ts";

export interface Settings extends Partial<Omit<Appearance, "styled">> {
  readonly keys?: KeySettings;
}

export function settingsPath(): string {
  return join(folders().config, "settings.json");
}

export async function loadSettings(): Promise<Settings> {
  if (!existsSync(settingsPath())) return {};
  const { readSettings } = await import("./read-settings.ts");
  return readSettings(settingsPath());
}
