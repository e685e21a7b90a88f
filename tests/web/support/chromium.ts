import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function findChromium(): string | undefined {
  const { CHROME_PATH, PATH = "" } = process.env;
  const candidates = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (CHROME_PATH ? [CHROME_PATH] : candidates).find((path) => existsSync(path));
}

export const chromiumPath = findChromium();

export const NO_BROWSER = process.env.CHROME_PATH
  ? `CHROME_PATH names ${process.env.CHROME_PATH}, which does not exist.`
  : "There is no Chromium on PATH, and CHROME_PATH is not set.";

export function launch(): Promise<Browser> {
  if (!chromiumPath) throw new Error(NO_BROWSER);
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-gpu", "--disable-quic", "--font-render-hinting=none"],
  });
}
