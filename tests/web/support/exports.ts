import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export const exportButtons = (page: Page): Locator => page.getByRole("button", { name: "Export the figure" });

/** Presses a button that saves a file, and gives that file. */
export async function saved(button: Locator): Promise<{ name: string; path: string; bytes: Buffer }> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}

/** The main figure in one format, such as "SVG". */
export async function exported(page: Page, format: string): ReturnType<typeof saved> {
  await exportButtons(page).first().click();
  const file = await saved(page.getByRole("dialog").getByRole("button", { name: format, exact: true }).first());
  await page.keyboard.press("Escape");
  return file;
}

/** Scrolls to a figure, and waits for the work that this may start. */
export async function bringIntoSight(figure: Locator): Promise<void> {
  await figure.evaluate(async (element) => {
    element.scrollIntoView();
    // A frame to be seen in, one to start the job, and one to show that it runs.
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  });
  await figure
    .page()
    .waitForFunction(() => !document.querySelector('.job[data-status="running"]'), null, { timeout: 90_000 });
}

/** Changes to another view without loading the page again. */
export async function go(page: Page, route: string): Promise<void> {
  const before = await page.title();
  await page.evaluate((hash) => window.location.assign(hash), route);
  await expect.poll(() => page.title()).not.toBe(before);
  await page.locator("main h1").waitFor();
  expect(await page.locator("main .message").count(), route).toBe(0);
}

/** The routes in the navigation. */
export const listedRoutes = (page: Page): Promise<string[]> =>
  page.locator(".site-header nav a").evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
