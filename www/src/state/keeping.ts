// Saves the puzzle as a draft after every undo step. The draft is the truth, the address a copy.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Contents, type Draft, newId, saveDraft } from "./drafts";
import { saveFile } from "./exporting";
import { tell } from "./notices";
import { view, workshop } from "./workshop";

/** What is known about one of the workshop's documents. */
interface Work {
  id?: string | undefined;
  stamp?: string | undefined;
  /** A checksum of the puzzle as it was opened or last saved. */
  seen?: string | undefined;
  /** What the list of drafts shows while the puzzle has no title. */
  fileName?: string | undefined;
}

/** The draft that an edit is on its way to, and the stamp that the draft had before. */
export type Unsaved = Pick<Work, "id" | "stamp">;

const works = new Map<number, Work>();
const unsaved = new Map<Work, Contents>();
let saving: Promise<void> | undefined;

/** The draft that the board is saved in. An example or a link has none until it is edited. */
export const draftId = signal<string | undefined>(undefined);
/** The puzzle as of the last undo step, which outlives a crash of the workshop. */
export const lastGood = signal<Uint8Array | undefined>(undefined);

export function startKeeping() {
  const revision = computed(() => view.value.revision);
  effect(() => {
    void revision.value;
    keep();
  });
}

/** Says that the puzzle which `open` puts on the board needs no saving until it is edited. */
export function openUnchanged(open: () => void, draft?: Draft) {
  batch(() => {
    open();
    const { document, title } = view.peek();
    if (works.has(document)) return;
    works.set(document, {
      id: draft?.id,
      stamp: draft?.stamp,
      fileName: title ? undefined : draft?.title,
      seen: checksum(workshop.committed()),
    });
  });
}

/** For a puzzle that has just been put on the board, before it is first saved. */
export function noteFileName(fileName: string) {
  const { document } = view.peek();
  works.set(document, { ...works.get(document), fileName });
}

export function unsavedWork(): Unsaved | undefined {
  const work = works.get(view.peek().document);
  if (!work?.id || (!saving && work.seen !== undefined)) return undefined;
  return { id: work.id, stamp: work.stamp };
}

/** Takes the board for an edit that was cut off on its way to a draft, which may have got it. */
export function resumeSaving({ id, stamp }: Unsaved, stored: Draft | undefined) {
  const seen = stored && checksum(stored.puzzle);
  const hasArrived = seen === checksum(workshop.committed());
  works.set(view.peek().document, { id, seen, stamp: hasArrived ? stored?.stamp : stamp });
}

/** After a draft is deleted, the next edit of it begins a new one. */
export function forgetDraft(id: string) {
  for (const work of works.values()) if (work.id === id) work.id = work.stamp = undefined;
  if (draftId.peek() === id) draftId.value = undefined;
}

export async function allSaved() {
  await saving;
}

function keep() {
  const { document, title, kind } = view.peek();
  const work = works.get(document) ?? {};
  const puzzle = workshop.committed();
  const seen = checksum(puzzle);
  works.set(document, work);
  if (seen !== work.seen) {
    work.seen = seen;
    work.id ??= newId();
    unsaved.set(work, { title: title || (work.fileName ?? ""), kind, puzzle });
    saving ??= saveAll();
  }
  batch(() => {
    lastGood.value = puzzle;
    draftId.value = work.id;
  });
}

async function saveAll() {
  // Entries that are added meanwhile are visited too.
  for (const [work, contents] of unsaved) {
    unsaved.delete(work);
    await save(work, contents).then(
      () => tell("store"),
      (error) => {
        work.seen = undefined;
        reportStoreFailure(error);
      },
    );
  }
  saving = undefined;
}

async function save(work: Work, contents: Contents) {
  work.id ??= newId();
  work.stamp = await saveDraft(work.id, work.stamp, contents);
  if (work.stamp) return;
  const wasOnBoard = draftId.peek() === work.id;
  work.id = newId();
  work.stamp = await saveDraft(work.id, undefined, contents);
  if (wasOnBoard) draftId.value = work.id;
  const message = "This draft was changed in another tab, so both versions are in your drafts.";
  tell("file", { level: "note", message });
}

export function reportStoreFailure(error: unknown) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "This browser's storage is full" : "This browser's storage is blocked";
  tell("store", {
    level: "error",
    message: `${cause}, so drafts are not being saved. Everything else works.`,
    action: { label: "Save as a file", run: () => void saveFile("json") },
  });
}

/** Two 32-bit hashes and the length: keeping each document's bytes would grow without bound. */
function checksum(bytes: Uint8Array): string {
  let [first, second] = [0x811c9dc5, 0];
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    first = Math.imul(first ^ byte, 0x01000193);
    second = (Math.imul(second, 65599) + byte) | 0;
  }
  return `${bytes.length}/${first}/${second}`;
}
