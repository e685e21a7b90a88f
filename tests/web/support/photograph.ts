import type { Browser, BrowserContextOptions, Page } from "playwright-core";

const PATIENCE = { timeout: 120_000 };

/** A page at `url` that is ready for the camera: drawn, with `clicks` made, its fonts in and its jobs finished. */
export async function pose(
  browser: Browser,
  url: string,
  { clicks = [], ...options }: BrowserContextOptions & { clicks?: readonly string[] },
): Promise<Page> {
  const page = await browser.newPage(options);
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", (error) => console.error(error.message));
  await page.goto(url, { waitUntil: "networkidle", ...PATIENCE });
  // On a busy machine the network falls quiet before the view has even been asked for.
  await page.locator("h1").waitFor({ state: "attached", ...PATIENCE });
  for (const text of clicks) await page.getByText(text).first().click();
  await page.waitForFunction(
    () =>
      !document.querySelector('.job[data-status="running"], [aria-busy="true"]') && document.fonts.status === "loaded",
    null,
    PATIENCE,
  );
  return page;
}
