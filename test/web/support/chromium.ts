// Debian's Chromium, with nothing of its own to fetch.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Each new window would load the address bar's popups, which takes as long as a short test. */
const POPUPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"];
/** Chromium reads only one such list, so ours repeats what matters here of Playwright's. */
const OFF_IN_PLAYWRIGHT = [
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];
const SWITCHES = [
  `--disable-features=${[...POPUPS, ...OFF_IN_PLAYWRIGHT]}`,
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export function launchBrowser() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
    encoding: "utf8",
  }).trim();
  return chromium.launch({ executablePath, args: SWITCHES });
}
