import { Contrast } from "lucide-react";
import { ShareButtons } from "../../decks/editor/ShareButtons.tsx";
import { OperationMark } from "../../ui/drawing/OperationMark.tsx";
import { IconButton } from "../../ui/inputs/Button.tsx";
import { views } from "./views.ts";

const listed = views.filter((view) => view.path !== "/" && !view.unlisted);

export function Header({ path }: { path: string }) {
  return (
    <header className="site-header row">
      <a className="brand single-row" href="#/">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <path className="stroked" data-operation="triple" d="M26 26V16M16 16V6" />
          <path className="stroked" data-operation="double" d="M26 16H16M16 6H6" />
          <OperationMark operation="add" x={26} y={26} radius={5} />
          <OperationMark operation="add" x={6} y={6} radius={5} />
        </svg>
        Scalarscope
      </a>
      <nav className="row" aria-label="Views">
        {listed.map(({ path: target, name, summary }) => (
          <a
            key={target}
            className="muted"
            href={`#${target}`}
            title={summary}
            aria-current={target === path ? "page" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      {path !== "/lectures" && views.some((view) => view.path === path) && <ShareButtons key={path} />}
      <IconButton label="Switch between light and dark" icon={Contrast} onClick={toggleTheme} />
    </header>
  );
}

const KEY = "scalarscope-theme";
const root = document.documentElement;

/** Browsers may deny storage, as some do in an iframe. The theme then lasts until the page is closed. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(window.localStorage);
  } catch {}
}

export function restoreTheme(): void {
  withStorage((storage) => {
    const saved = storage.getItem(KEY);
    if (saved === "light" || saved === "dark") root.dataset.theme = saved;
  });
  // The explorer may also be open in a frame, as under a slide's preview, or in another tab.
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key !== KEY) return;
    if (newValue === null) delete root.dataset.theme;
    else root.dataset.theme = newValue;
  });
}

function toggleTheme(): void {
  const system = window.matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  root.dataset.theme = next;
  // Choosing what the system has goes back to following the system.
  withStorage((storage) => (next === system ? storage.removeItem(KEY) : storage.setItem(KEY, next)));
}
