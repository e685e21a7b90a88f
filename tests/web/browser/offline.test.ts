import { copyFile, cp, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { beforeAll, expect, inject, onTestFinished } from "vitest";
import { serve } from "../../../web/server/serve.ts";
import { test, textOf } from "../support/browser.ts";
import { exported, go, listedRoutes } from "../support/exports.ts";
import { buildInto } from "../support/site.ts";

const BASE = "cours d'été/week 7";
let root = "";
const dist = () => join(root, BASE);
const stick = () => join(root, "USB stick #1.html");

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), "scalarscope-offline-"));
  await cp(inject("site").folder, dist(), { recursive: true });
  await buildInto(dist(), "offline");
  await copyFile(join(dist(), "scalarscope.html"), stick());
  return () => rm(root, { recursive: true });
}, 120_000);

/** Starting from the staircase: typesetting in its own fonts, an export, and timings in a worker. */
async function expectWorking(page: Page): Promise<void> {
  await expect.poll(textOf(page.locator("figcaption annotation"))).toBe("2^{3}3^{4} + 2^{1}3^{3} + 1");
  const loaded = () =>
    page.evaluate(() => [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family));
  await expect
    .poll(loaded)
    .toEqual(expect.arrayContaining(["KaTeX_Main", "KaTeX_Math", "Source Serif 4", "Source Sans 3"]));
  expect(String((await exported(page, "SVG")).bytes)).toMatch(/KaTeX_Main;[^}]*"data:font\/woff2;base64,d09GMg/);
  expect((await exported(page, "PNG")).bytes.toString("latin1", 1, 4)).toBe("PNG");

  await go(page, "#/timings?curve=K-163&against=");
  await page.getByText("Finished").waitFor({ timeout: 50_000 });
  expect(await textOf(page.locator("figcaption"))()).toMatch(/takes [\d.]+ .?s/);
}

test("the second pass adds one file of at most 3 MB to the site, with its libraries' licences in it", async () => {
  const site = await readdir(inject("site").folder, { recursive: true });
  expect((await readdir(dist(), { recursive: true })).sort()).toEqual([...site, "scalarscope.html"].sort());
  expect((await stat(stick())).size).toBeLessThanOrEqual(3_000_000);
  const notices = (await readFile(stick(), "utf8")).match(/(?<=## |Includes )(katex|@noble\/curves)(?= )/g);
  expect(new Set(notices)).toEqual(new Set(["katex", "@noble/curves"]));
});

test("that file alone, from file:// with no network, runs every view", async ({ visit }) => {
  const page = await visit("#/staircase", { site: pathToFileURL(stick()).href, offline: true });
  expect(await page.locator("link[rel=icon]").getAttribute("href")).toMatch(/^data:image\/svg/);
  await expectWorking(page);
  const others = (await listedRoutes(page)).filter((route) => !["#/staircase", "#/timings"].includes(route));
  for (const route of [...others, "#/exercises", "#/"]) await go(page, route);
  await page.goBack();
  await expect.poll(() => page.title()).toMatch(/^Exercises/);
});

test("the site works under a base path with spaces and accents", async ({ visit }) => {
  const server = await serve(root, 0);
  onTestFinished(() => server.close());
  const page = await visit("#/staircase", { site: new URL(`${BASE}/`, server.url).href });
  await expectWorking(page);
});

test("from that file, a lecture is previewed, presented with notes, and edited", async ({ visit }) => {
  const page = await visit("#/lectures?deck=hybrid&at=2", { site: pathToFileURL(stick()).href, offline: true });
  await page.frameLocator("iframe").getByText("NAF writes").waitFor();

  await page.getByRole("button", { name: "Present from slide 2" }).click();
  await page.locator(".slide-figure").getByText("NAF writes").waitFor();
  const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await speaker.getByText("A shopkeeper’s trick").waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Copy and edit" }).click();
  await page.getByLabel("Title", { exact: true }).fill("Mine");
  await page.reload();
  await expect.poll(textOf(page.locator(".slide-head h2"))).toBe("Mine");
});
