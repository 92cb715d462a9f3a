import type { Signal } from "@preact/signals";

/** Changes some of a form's settings, which are kept in a signal so that they outlive it. */
export function update<T>(settings: Signal<T>, change: Partial<T>) {
  settings.value = { ...settings.peek(), ...change };
}
