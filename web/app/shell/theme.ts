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

export function toggleTheme(): void {
  const system = window.matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  root.dataset.theme = next;
  // Choosing what the system has goes back to following the system.
  withStorage((storage) => (next === system ? storage.removeItem(KEY) : storage.setItem(KEY, next)));
}
