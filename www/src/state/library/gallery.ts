// Which puzzles of the gallery have been won in this browser.
import { computed, effect, signal } from "@preact/signals";
import { editor, view } from "../board/editor";
import { firstPuzzleOf } from "../transfer/opening";
import { type Example, gallery } from "./examples";
import { checksum } from "./store";

const KEY = "mazewright-won";

/** Their titles, which differ within the gallery. */
export const won = signal(stored());
/** The gallery's puzzle, if the game on the board is exactly that. */
const played = signal<Example | undefined>(undefined);

function stored(): string[] {
  try {
    return localStorage.getItem(KEY)?.split("\n") ?? [];
  } catch {
    return [];
  }
}

export function startScoring() {
  const game = computed(() => view.value.playing && view.value.revision);
  const isWon = computed(() => view.value.game?.score !== undefined);
  effect(() => {
    const began = game.value;
    played.value = undefined;
    if (began === false) return;
    // A failure to read it costs only the tick.
    void recognise().then(
      (example) => {
        if (began === game.peek()) played.value = example;
      },
      () => undefined,
    );
  });
  effect(() => {
    if (isWon.value && played.value) tick(played.value);
  });
}

/** Any puzzle can be given a gallery puzzle's title, so the puzzles themselves are compared. */
async function recognise(): Promise<Example | undefined> {
  const example = gallery.find(({ title }) => title === view.peek().title);
  if (!example) return undefined;
  const onBoard = checksum(editor.committed());
  const puzzle = await firstPuzzleOf(example.text);
  return puzzle && checksum(puzzle) === onBoard ? example : undefined;
}

function tick({ title }: Example) {
  won.value = [...new Set([...stored(), ...won.peek(), title])];
  try {
    localStorage.setItem(KEY, won.peek().join("\n"));
  } catch {
    // The ticks then last for this visit.
  }
}

/** The next one that is still to be won, if the board holds a puzzle of the gallery. */
export function nextInGallery(): Example | undefined {
  if (!played.value) return undefined;
  const place = gallery.indexOf(played.value);
  const others = [...gallery.slice(place + 1), ...gallery.slice(0, place)];
  return others.find(({ title }) => !won.value.includes(title));
}
