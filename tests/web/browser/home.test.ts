import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  expectAboveTheFold,
  expectAccessible,
  expectNoSidewaysScroll,
  queryOf,
  test,
  textOf,
} from "../support/browser.ts";

const tagOf = (page: Page) => textOf(page.locator(".marker text"));

test("the staircase of 703 walks by itself, round and round, until it is stopped", async ({ visit }) => {
  const page = await visit("");
  // 703 = ((2·3·2 + 1)·3·3·3)·2 + 1, the example of Adikari, Dimitrov and Imbert.
  expect(await page.locator(".multiples li > :last-child").allTextContents()).toEqual(
    "P 2P 6P 12P 13P 39P 117P 351P 702P 703P".split(" "),
  );
  await expectAboveTheFold(page);
  await page.getByLabel("Speed", { exact: true }).selectOption("5");
  await expect.poll(tagOf(page)).toBe("703P");
  await expect.poll(tagOf(page)).not.toBe("703P");
  expect(new URL(page.url()).hash).toBe("");

  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("button", { name: "Play" }).waitFor();
  const stopped = await tagOf(page)();
  const copy = await visit(`#/?${queryOf(page)}&embed=1`);
  await expect.poll(tagOf(copy)).toBe(stopped);
  expect(await copy.locator(".pitch, .gallery").count()).toBe(0);
  await copy.evaluate(() => location.assign("#/?embed=1&only=nothing"));
  await expect.poll(textOf(copy.getByRole("alert"))).toContain("no figure called");
});

test("it holds still for those who ask, and shows a way into every view", async ({ visit }) => {
  const page = await visit("#/?hue=red", { reducedMotion: "reduce" });
  await expect.poll(textOf(page.locator(".measured"))).toMatch(/took [\d.]+ (µs|ms)/);
  expect(await tagOf(page)()).toBe("start");
  expect(await page.locator(".notice code").allTextContents()).toEqual(["hue=red"]);

  const targets = (selector: string) =>
    page.locator(selector).evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  const listed = await targets(".site-header nav a");
  expect(listed).toContain("#/curve");
  expect(await targets(".gallery a:has(.picture :is(path, rect))")).toEqual(listed);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.locator('.gallery a[href="#/curve"]').click();
  await expect.poll(() => page.title()).toBe("Curve · Scalarscope");
});
