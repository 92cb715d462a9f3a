// Which puzzles of the gallery have been won in this browser.
import { effect, signal } from "@preact/signals";
import { type Example, gallery } from "../examples";
import { view } from "./workshop";

const KEY = "mazewright-won";

/** Their titles. */
export const won = signal(stored());

function stored(): string[] {
  try {
    return localStorage.getItem(KEY)?.split("\n") ?? [];
  } catch {
    return [];
  }
}

export function startScoring() {
  effect(() => {
    const { game, title } = view.value;
    if (!game?.score || placeInGallery() < 0 || won.peek().includes(title)) return;
    won.value = [...new Set([...stored(), ...won.peek(), title])];
    try {
      localStorage.setItem(KEY, won.peek().join("\n"));
    } catch {
      // The ticks then last for this visit.
    }
  });
}

function placeInGallery(): number {
  const { title, kind } = view.value;
  return gallery.findIndex((puzzle) => puzzle.title === title && puzzle.kind === kind);
}

/** The next one that is still to be won, if the board holds a puzzle of the gallery. */
export function nextInGallery(): Example | undefined {
  const place = placeInGallery();
  const others = place < 0 ? [] : [...gallery.slice(place + 1), ...gallery.slice(0, place)];
  return others.find(({ title }) => !won.value.includes(title));
}
