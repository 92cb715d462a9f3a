import { signal } from "@preact/signals";

export type Tab = "puzzle" | "solution" | "improve" | "text";

export const tab = signal<Tab>("puzzle");
/** On a phone the panel is a sheet at the bottom, which starts closed. */
export const sheetOpen = signal(false);

export function showTab(next: Tab) {
  tab.value = next;
  sheetOpen.value = true;
}
