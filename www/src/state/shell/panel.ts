import { signal } from "@preact/signals";

export type Tab = "puzzle" | "generate" | "solution" | "improve" | "text";

export const tab = signal<Tab>("puzzle");
/** On a phone the panel is under the board, and starts closed. */
export const panelOpen = signal(false);

export function showTab(next: Tab) {
  tab.value = next;
  panelOpen.value = true;
}
