import type { Page } from "playwright-core";
import { expect } from "vitest";
import { lectures } from "../../../web/decks/ready/index.ts";
import { expectAccessible, expectNoSidewaysScroll, test, textOf } from "../support/browser.ts";

const HALL = { viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" } as const;

/** Whatever a hall should not see: a complaint about the link, a missing figure, or words that push the figure down. */
const faultsOf = (page: Page) =>
  page.evaluate(() => {
    const alerts = [...document.querySelectorAll("[role=alert]")].filter((alert) => alert.checkVisibility());
    const figure = document.querySelector(".slide-figure :is(.card, .section-alone)");
    const head = document.querySelector(".slide-head")?.clientHeight ?? 0;
    return [
      ...alerts.map((alert) => alert.textContent),
      ...(figure && figure.clientHeight > 400 ? [] : ["no figure"]),
      ...(head > 185 ? ["the words take more than three lines"] : []),
    ];
  });

const opened = new Set<string>();

test.for(lectures)(
  "a clicker goes through $name, and no link has anything ignored",
  { timeout: 180_000 },
  async ({ id, slides }, { visit }) => {
    const page = await visit(`#/lectures?present=${id}`, HALL);
    for (const [index, slide] of slides.entries()) {
      await page.getByText(`${index + 1} / ${slides.length}`, { exact: true }).waitFor();
      // A slide that two lectures share is examined in the first.
      const examined = opened.has(slide.text);
      opened.add(slide.text);
      if (!examined) {
        await expect.poll(() => faultsOf(page), { message: slide.link }).toEqual([]);
        for (const _ of slide.stops) await page.keyboard.press("PageDown");
        const last = slide.stops.at(-1);
        if (last)
          await expect.poll(textOf(page.locator(".stepper-count")), { message: slide.link }).toContain(`step ${last} `);
      }
      await page.keyboard.press(examined ? "Shift+PageDown" : "PageDown");
    }
  },
);

test("the page opens on the overview's first slide, with its notes, and leads to the others", async ({ visit }) => {
  const page = await visit("#/lectures");
  await page.frameLocator("iframe").locator("svg.staircase").waitFor();
  const preview = await page.locator(".slide-preview").boundingBox();
  expect(preview && preview.y + preview.height).toBeLessThanOrEqual(768);
  await page.getByRole("button", { name: "Negating is free" }).click();
  await page.frameLocator("iframe").getByText("NAF writes").waitFor();
  expect(await textOf(page.getByRole("region", { name: "Speaker notes" }))()).toContain("A shopkeeper’s trick");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
