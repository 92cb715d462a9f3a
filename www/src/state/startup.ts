// Decides what is on the board when the page opens, and when the user moves through its history.
import { firstExample } from "../examples";
import { helper } from "../worker/client";
import { currentEntry, leaveEntry, startFollowing } from "./address";
import { startAnalysing } from "./analysing";
import { type Draft, listDrafts, loadDraft } from "./drafts";
import {
  allSaved,
  draftId,
  openUnchanged,
  reportStoreFailure,
  resumeSaving,
  startKeeping,
} from "./keeping";
import { startWatchingRepairs, stopMaking } from "./making";
import { tellError } from "./notices";
import { openDraft, openInput } from "./opening";
import { startParting, takeParting } from "./parting";
import { invite, startGuarding } from "./playing";
import { startSolving } from "./solving";
import { send, startWorkshop } from "./workshop";

/** A store that neither answers nor fails must not keep the page from opening. */
const STORE_PATIENCE_MS = 3000;

/** In order of choice: an edit that a reload cut off, this entry's draft, its link, the latest draft, an example. */
export async function openFirstPuzzle() {
  const unsaved = takeParting();
  const link = linkInAddress();
  const { draft: id, trail = [] } = currentEntry();
  const own = id === undefined ? undefined : await fromStore(loadDraft(id));
  const isResumed = unsaved !== undefined && (await beginWith(unsaved.link));
  if (isResumed) resumeSaving(unsaved, own);
  if (!(isResumed || beginWithDraft(own) || (link && (await beginWith(link))))) {
    const latest = link ? undefined : (await fromStore(listDrafts()))?.[0];
    if (!beginWithDraft(latest)) await beginWith(firstExample);
  } else if (isPlayLink()) {
    if (!own && !isResumed) invite();
    send({ resume: trail });
  }
  startGuarding();
  startKeeping();
  startSolving();
  startAnalysing();
  startWatchingRepairs();
  startFollowing();
  startParting();
  addEventListener("popstate", () => void revisit());
}

async function revisit() {
  const [link, play] = [linkInAddress(), isPlayLink()];
  const { draft: id, trail = [] } = currentEntry();
  stopMaking();
  leaveEntry();
  await allSaved();
  const draft = id === undefined ? undefined : await fromStore(loadDraft(id));
  if (!draft) await openInput(link ?? firstExample, {}, "history");
  else if (draft.id !== draftId.peek()) openDraft(draft, "history");
  if (draft || (play && trail.length > 0)) send(play ? { resume: trail } : { play: false });
}

function linkInAddress(): string | undefined {
  return location.hash.length > 1 ? location.hash : undefined;
}

function isPlayLink(): boolean {
  return location.hash.split("/")[2] === "play";
}

function beginWithDraft(draft: Draft | undefined): boolean {
  try {
    if (draft) begin(draft.puzzle, draft);
    return draft !== undefined;
  } catch (error) {
    tellError("file", error);
    return false;
  }
}

async function beginWith(link: string): Promise<boolean> {
  try {
    begin((await helper.insist("readLink", link)).puzzle);
    return true;
  } catch (error) {
    if (link === firstExample) throw error;
    tellError("file", error);
    return false;
  }
}

function begin(puzzle: Uint8Array, draft?: Draft) {
  startWorkshop(puzzle);
  openUnchanged(() => undefined, draft);
}

async function fromStore<T>(request: Promise<T>): Promise<T | undefined> {
  let timer: number | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = window.setTimeout(() => reject(new DOMException("No answer")), STORE_PATIENCE_MS);
  });
  try {
    return await Promise.race([request, timeout]);
  } catch (error) {
    if (error instanceof DOMException || error instanceof TypeError) reportStoreFailure(error);
    else tellError("file", error);
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
