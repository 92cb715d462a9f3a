// Browsers clear a site's storage when space is short, unless they have agreed to keep it.
import { effect } from "@preact/signals";
import { dialog } from "../shell/dialog";

/** Other browsers decide by themselves, and no feature tells the two sorts apart. */
const ASKS_THE_USER = navigator.userAgent.includes("Firefox/");

let isArranged = false;

/** For when a draft has been saved. A question waits until the user is looking at the drafts. */
export function keepStorage() {
  if (isArranged) return;
  isArranged = true;
  let hasAsked = false;
  effect(() => {
    if (hasAsked || (ASKS_THE_USER && dialog.value !== "drafts")) return;
    hasAsked = true;
    // There is no `navigator.storage` on plain HTTP.
    navigator.storage?.persist().catch(() => false);
  });
}
