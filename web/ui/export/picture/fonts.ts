const unquoted = (name: string): string => name.trim().replace(/^["']|["']$/g, "");

async function asDataUrl(url: URL): Promise<string> {
  if (url.protocol === "data:") return url.href;
  const response = await fetch(url);
  if (!response.ok) throw new Error("One of its fonts did not load.");
  const bytes = new Uint8Array(await response.arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** Whether a face can be called on for any of the lettering. Plain ASCII never gets past the first family. */
function isUsed({ style }: CSSFontFaceRule, lettering: ReadonlyMap<string, ReadonlySet<string>>): boolean {
  const family = unquoted(style.getPropertyValue("font-family"));
  const italic = style.getPropertyValue("font-style") === "italic";
  return [...lettering].some(([font, characters]) => {
    const families = font
      .replace(/^.*?px /, "")
      .split(",")
      .map(unquoted);
    const ascii = [...characters].every((character) => character <= "~");
    if (ascii && style.getPropertyValue("unicode-range")) return false;
    return families.slice(0, ascii ? 1 : undefined).includes(family) && (!italic || font.startsWith("italic"));
  });
}

/** The page's own `@font-face` rules that the lettering needs, each with its font inside it. */
export async function embeddedFonts(lettering: ReadonlyMap<string, ReadonlySet<string>>): Promise<string> {
  // A browser extension may add a style sheet whose rules the page is not allowed to read.
  const sheets = [...document.styleSheets].filter(({ href }) => !href || href.startsWith(window.location.origin));
  const faces = sheets
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule && isUsed(rule, lettering));
  const rules = faces.map(async ({ cssText, parentStyleSheet }) => {
    const [source = "", address = ""] = /url\("([^"]+)"\)/.exec(cssText) ?? [];
    const font = await asDataUrl(new URL(address, parentStyleSheet?.href ?? document.baseURI));
    return cssText.replace(source, `url("${font}")`).replace(/font-display:[^;]*;/, "");
  });
  return (await Promise.all(rules)).join("\n");
}
