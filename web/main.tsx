import "./styles/fonts.css";
import "./styles/theme.css";
import "./styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { guardFields } from "./inputs/guardFields.ts";
import { App } from "./shell/App.tsx";
import { restoreTheme } from "./shell/theme.ts";

restoreTheme();
guardFields();
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
