import "katex/dist/katex.min.css";
import "./styles/fonts.css";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/shared.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { guardFields } from "../ui/inputs/TextField.tsx";
import { App } from "./shell/App.tsx";
import { restoreTheme } from "./shell/Header.tsx";
import { FailureBoundary } from "./shell/loading.tsx";
import { loadAhead } from "./shell/views.ts";
import { currentAddress } from "./state/location.ts";

// Asked for now, these arrive while the view's code does, and the page is not laid out again for each of them.
const FIRST_FONTS = [
  '1em "Source Sans 3"',
  '1em "Source Serif 4"',
  '1em "Source Code Pro"',
  "1em KaTeX_Main",
  "italic 1em KaTeX_Math",
];
void Promise.allSettled(FIRST_FONTS.map((font) => document.fonts.load(font)));

loadAhead(currentAddress().path);
restoreTheme();
guardFields();
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <FailureBoundary home="#/">
      <App />
    </FailureBoundary>
  </StrictMode>,
);
