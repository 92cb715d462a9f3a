// Drafts in IndexedDB.
import { createStore, del, get, update, values } from "idb-keyval";
import type { Kind } from "../wasm";

const VERSION = 1;

/** The stored form. A change to it needs a new version, and a migration in `upgraded`. */
export interface Draft {
  version: number;
  id: string;
  /** Changes with every save, so that a tab can tell that another has written since. */
  stamp: string;
  savedAt: number;
  /** Given in the list of drafts. Without one, the title stands in. */
  name?: string;
  title: string;
  kind: Kind;
  /** The packed puzzle, as in a link before compression. */
  puzzle: Uint8Array;
}

export type Contents = Pick<Draft, "title" | "kind" | "puzzle">;

const store = createStore("mazewright", "drafts");

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function nameOf(draft: Draft): string {
  return draft.name || draft.title || "Untitled";
}

export function upgraded(draft: Draft): Draft {
  if (draft.version > VERSION) {
    throw new Error("This draft comes from a newer Mazewright. Reload the page to update.");
  }
  return draft;
}

export async function loadDraft(id: string): Promise<Draft | undefined> {
  const draft = await get<Draft>(id, store);
  return draft && upgraded(draft);
}

/** Newest first. */
export async function listDrafts(): Promise<Draft[]> {
  return (await values<Draft>(store)).sort((a, b) => b.savedAt - a.savedAt);
}

/** Returns the new stamp, or nothing if the draft has changed since `stamp` and was left alone. */
export async function saveDraft(id: string, stamp: string | undefined, contents: Contents) {
  const next = { ...contents, version: VERSION, id, stamp: newId(), savedAt: Date.now() };
  let saved = false;
  await update<Draft>(
    id,
    (old) => {
      saved = !old || old.stamp === stamp;
      return old && !saved ? old : { ...old, ...next };
    },
    store,
  );
  return saved ? next.stamp : undefined;
}

export function renameDraft(draft: Draft, name: string) {
  return update<Draft>(draft.id, (old) => ({ ...(old ?? draft), name }), store);
}

export function restoreDraft(draft: Draft) {
  return update<Draft>(draft.id, (old) => old ?? draft, store);
}

export function copyDraft(draft: Draft) {
  return restoreDraft({
    ...draft,
    id: newId(),
    name: `${nameOf(draft)} (copy)`,
    savedAt: Date.now(),
  });
}

export function deleteDraft(draft: Draft) {
  return del(draft.id, store);
}
