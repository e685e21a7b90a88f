import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

export const chromiumPath = findProgram("CHROME_PATH", NAMES);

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
