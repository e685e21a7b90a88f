import puppeteer from "puppeteer-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { findProgram } from "../support/programs.ts";

const executablePath = findProgram("FIREFOX_PATH", ["firefox-esr", "firefox", "firefox.exe"]);

test("every view draws its figure in Firefox, with no error", { timeout: 180_000 }, async ({ skip }) => {
  skip(!executablePath && !process.env.CI, "There is no Firefox on PATH, and FIREFOX_PATH does not name one.");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 768 });
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(`${page.url()}: ${message.text()}`));
  page.on("pageerror", (error) => errors.push(`${page.url()}: ${error}`));

  await page.goto(inject("site").url);
  await page.waitForSelector("main h1");
  const names = await page.$$eval(".site-header nav a", (links) => links.map((link) => link.textContent));
  expect(names).toContain("Staircase");

  for (const [index, name] of names.entries()) {
    await page.click(`.site-header nav a:nth-of-type(${index + 1})`);
    await page.waitForFunction((title) => document.title.startsWith(title), {}, name);
    await page.waitForSelector("main h1");
    expect(await page.$("main .message"), name).toBeNull();
    if (await page.$(".stage")) await page.waitForSelector(".stage :is(svg, canvas)", { visible: true });
    if (name === "Timings") await page.waitForSelector('.job[data-status="done"]', { timeout: 90_000 });
  }
  expect(errors).toEqual([]);
});
