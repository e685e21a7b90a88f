// A saved link must keep its meaning: the same step of the same run, with the same values and costs. This opens each
// link in fixtures/links.json and compares the numbers on the page with those recorded there. It reads no prose and no
// class name, so wording and layout are free to change.
//
// To add a link, give it an empty entry in the fixture. To record that, or a change that is meant, run
//   RECORD=1 npx vitest run --project browser links
// and check in the diff that no other link has changed.
import { readFileSync, writeFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { test } from "../support/browser.ts";

type Meaning = Record<string, string>;

const FIXTURE = new URL("../fixtures/links.json", import.meta.url);
const recorded: Record<string, Meaning> = JSON.parse(readFileSync(FIXTURE, "utf8"));

const NO_VIEW = "#/nowhere";

/** The regions whose numbers are recorded, each found by any of the accessible names that the views give it. */
const REGIONS = {
  point: /^(Accumulators?|For the table|Latest (Hessian )?point|Just computed|In numbers|What is left)$/,
  cost: /^(Cost|Its work so far|The marked lane|With its whole table|Against the optimum)/,
  result: /^(Result|Divisions|Worked solution|The matrix)/,
  table: /^Table(:|$)/,
};

/** The numbers in each element that `locator` finds, in the order of reading. */
const numbersIn = (locator: Locator): Promise<string[]> =>
  locator.evaluateAll((elements) => {
    function textOf(node: Node): string {
      const text = node.textContent ?? "";
      if (node instanceof Text) return text;
      // A header holds titles and buttons, and MathML repeats a formula that is there as HTML too.
      if (["HEADER", "math"].includes(node.nodeName)) return "";
      const isOneLongNumber = /^(0x[\da-f]+|\d{12,})$/.test(text);
      return ` ${isOneLongNumber ? text : [...node.childNodes].map(textOf).join("")} `;
    }
    const number = /(?:−\s*)?(?:0x[\da-f]+|\d+(?:[,.]\d+)*)/g;
    return elements.map((element) => (textOf(element).match(number) ?? []).join(" ").replace(/−\s+/g, "−"));
  });

async function meaningOf(page: Page): Promise<Meaning> {
  const stepper = page.getByRole("slider", { name: "Step", exact: true });
  // The race's caption ranks all the methods, so it changes whenever one is added.
  const hasCaption = !page.url().includes("#/race");
  const parts: Record<string, Promise<string[]> | string[]> = {
    step: stepper.evaluateAll((sliders: HTMLInputElement[]) => sliders.map(({ value, max }) => `${value} of ${max}`)),
    caption: hasCaption ? numbersIn(page.getByRole("figure").locator("figcaption")) : [],
    ignored: page.getByRole("alert").allTextContents(),
  };
  for (const [part, name] of Object.entries(REGIONS)) parts[part] = numbersIn(page.getByRole("region", { name }));

  const meaning: Meaning = {};
  for (const [part, found] of Object.entries(parts)) {
    const text = (await found).filter(Boolean).join("; ");
    if (text) meaning[part] = text;
  }
  return meaning;
}

/** Opens a link as a slide shows it, with the panes but without the article, which takes far longer to draw. */
async function follow(page: Page, link: string): Promise<void> {
  const heading = page.getByRole("heading", { level: 1 });
  const go = (hash: string) => page.evaluate((to) => location.replace(to), hash);
  // By way of a route with no view, so that nothing of the last link is left on the page.
  await go(NO_VIEW);
  await heading.filter({ hasText: "no such view" }).waitFor();
  await go(`${link}${link.includes("?") ? "&" : "?"}embed=1&tools=1`);
  await heading.filter({ hasNotText: "no such view" }).first().waitFor({ state: "attached" });
}

const links = Object.keys(recorded);
const routeOf = (link: string): string => link.split("?")[0] ?? "";

/** With no record to wait for, a page is given this long to finish drawing. */
const DRAWING_MS = 700;

if (process.env.RECORD) {
  test("the links are recorded", async ({ visit }) => {
    const page = await visit(NO_VIEW);
    for (const link of links) {
      await follow(page, link);
      await page.waitForTimeout(DRAWING_MS);
      await page.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
      recorded[link] = await meaningOf(page);
      expect(recorded[link], link).not.toEqual({});
      expect(recorded[link]?.ignored, link).toBeUndefined();
    }
    writeFileSync(FIXTURE, `${JSON.stringify(recorded, null, 2)}\n`);
  });
} else {
  for (const route of new Set(links.map(routeOf))) {
    test(`links to ${route} mean what they meant`, async ({ visit }) => {
      const page = await visit(NO_VIEW);
      for (const link of links.filter((link) => routeOf(link) === route)) {
        await follow(page, link);
        await expect.poll(() => meaningOf(page), { message: link }).toEqual(recorded[link]);
      }
    });
  }

  test("a key or a step that is ignored would be noticed", async ({ visit }) => {
    const page = await visit(NO_VIEW);
    await follow(page, "#/staircase?colour=red&step=999");
    await expect.poll(async () => (await meaningOf(page)).ignored).toMatch(/colour=red.*; .*step/);
  });
}
