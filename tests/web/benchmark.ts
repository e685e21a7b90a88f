import { loadavg } from "node:os";
import { median } from "d3-array";
import type { Page } from "playwright-core";
import { launch } from "./support/chromium.ts";
import { buildAndServe } from "./support/site.ts";

// Usage: npx tsx tests/web/benchmark.ts [route]...
// For each route: the time to its first figure, the time to redraw for a new random k, and frames a second in play.
const DEFAULT_ROUTES = ["#/staircase", "#/staircase?curve=P-256&k=n-7^89", "#/staircase?curve=B-571&k=n-7^200"];
const REDRAWS = 9;
const PLAY_MS = 3000;

// These run in the page. They are text because tsx adds helpers to functions, which the page would lack.
const PAINTED = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))";
const WATCH_FOR_FIGURE = `window.firstFigure = new Promise((resolve) => {
  const observer = new MutationObserver(async () => {
    if (!document.querySelector(".stage svg")) return;
    observer.disconnect();
    await ${PAINTED};
    resolve(performance.now());
  });
  observer.observe(document, { childList: true, subtree: true });
})`;
const REDRAW = `(async () => {
  const start = performance.now();
  document.querySelector('[aria-label="Random k"]').click();
  await ${PAINTED};
  return performance.now() - start;
})()`;
const FRAME_RATE = `(async () => {
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < ${PLAY_MS} && document.querySelector('.stepper[data-hurried="true"]'); frames++) {
    await new Promise(requestAnimationFrame);
  }
  const taken = performance.now() - start;
  return taken < ${PLAY_MS} ? 0 : (1000 * frames) / taken;
})()`;

async function frameRate(page: Page): Promise<number | undefined> {
  const stepper = page.getByRole("group", { name: "Stepper" }).first();
  if ((await stepper.count()) === 0) return undefined;
  await stepper.getByLabel("Speed").selectOption("60");
  await stepper.getByRole("button", { name: "Play" }).click();
  const rate = await page.evaluate<number>(FRAME_RATE);
  await page.keyboard.press("Home");
  // A short run is over before it can be measured.
  return rate > 0 ? Math.round(rate) : undefined;
}

async function redrawTime(page: Page): Promise<number | undefined> {
  if ((await page.getByLabel("Random k", { exact: true }).count()) === 0) return undefined;
  const times: number[] = [];
  while (times.length < REDRAWS) times.push(await page.evaluate<number>(REDRAW));
  return Math.round(median(times) ?? 0);
}

const routes = process.argv.length > 2 ? process.argv.slice(2) : DEFAULT_ROUTES;
const site = await buildAndServe();
const browser = await launch();
try {
  const rows: Record<string, Record<string, number | undefined>> = {};
  for (const route of routes) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.addInitScript(WATCH_FOR_FIGURE);
    await page.goto(site.url + route);
    const first = await page.evaluate<number>("window.firstFigure");
    await page.waitForFunction("!document.querySelector('.job[data-status=running]')", null, { timeout: 120_000 });
    rows[route] = {
      "first figure, ms": Math.round(first),
      "frames a second": await frameRate(page),
      "redraw, ms": await redrawTime(page),
    };
    await page.close();
  }
  console.table(rows);
  console.log(`Chromium ${browser.version()}, with no GPU. Load average: ${loadavg()[0]?.toFixed(1)}.`);
} finally {
  await browser.close();
  await site.close();
}
