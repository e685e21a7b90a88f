import { mkdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch } from "./support/chromium.ts";
import { pose } from "./support/photograph.ts";
import { buildAndServe } from "./support/site.ts";

const HELP = `Usage: npx tsx tests/web/screenshot.ts [options] <route>...

Builds the explorer and photographs each route, such as '#/staircase?k=703', once its jobs have finished.

  --out <folder>    Default: a folder in the system's temporary one.
  --sizes <list>    Default: 360x740,1366x768,1920x1080
  --themes <list>   Default: light,dark
  --scale <number>  Device pixels to a CSS pixel. Default: 1
  --click <text>    Clicks what has this text first. May be repeated.
  --full            The whole page, not only the first screen.`;

const { values, positionals: routes } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: join(tmpdir(), "scalarscope-screenshots") },
    sizes: { type: "string", default: "360x740,1366x768,1920x1080" },
    themes: { type: "string", default: "light,dark" },
    scale: { type: "string", default: "1" },
    click: { type: "string", multiple: true, default: [] },
    full: { type: "boolean", default: false },
    help: { type: "boolean" },
  },
});
if (values.help || routes.length === 0) {
  console.log(HELP);
  process.exit(values.help ? 0 : 1);
}

await mkdir(values.out, { recursive: true });
const site = await buildAndServe();
const browser = await launch();
try {
  for (const [index, route] of routes.entries()) {
    for (const size of values.sizes.split(",")) {
      const [width = 0, height = 0] = size.split("x").map(Number);
      const page = await pose(browser, site.url + route, {
        viewport: { width, height },
        deviceScaleFactor: Number(values.scale),
        clicks: values.click,
      });

      for (const theme of values.themes.split(",")) {
        await page.emulateMedia({ colorScheme: theme === "dark" ? "dark" : "light" });
        const path = join(values.out, `${index + 1}-${/\w+/.exec(route)?.[0] ?? "home"}-${width}-${theme}.png`);
        await page.screenshot({ path, fullPage: values.full, animations: "disabled" });
        console.log(path);
      }
      await page.close();
    }
  }
} finally {
  await browser.close();
  await site.close();
}
