import { holdsPrivateKey, NO_PRIVATE_KEYS } from "../../model/input/secrets.ts";

/**
 * Stops a private key at every box that takes free text, before the page sees it, and says why in the browser's own
 * bubble. A box with `data-refuses-keys` explains itself.
 */
export function guardFields(): void {
  window.addEventListener("beforeinput", (event) => {
    const box = event.target;
    if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) || "refusesKeys" in box.dataset)
      return;
    const refused = holdsPrivateKey(event.data ?? event.dataTransfer?.getData("text/plain") ?? "");
    box.setCustomValidity(refused ? NO_PRIVATE_KEYS : "");
    if (!refused) return;
    event.preventDefault();
    box.reportValidity();
    box.addEventListener("blur", () => box.setCustomValidity(""), { once: true });
  });
}
