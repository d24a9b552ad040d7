import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { type Browser, chromium } from "playwright-core";

/** The one that `CHROMIUM` names, or else the first on the path. */
export async function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("these tests need Chromium: install it, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--mute-audio"] });
}
