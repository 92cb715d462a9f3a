// Decides what is on the board when the page opens, and after Back and Forward.

import { startAnalysing } from "./state/board/analysing";
import { startWatchingRepairs } from "./state/board/design-job";
import { editor, resumeDraft, send, startEditor } from "./state/board/editor";
import { currentDraft, findOpenDraft } from "./state/board/open-drafts";
import { startHidingSolutions } from "./state/board/playing";
import { startSolving } from "./state/board/solving";
import { fromStore, saveSoon, startAutosave, waitForEdit } from "./state/library/autosave";
import { firstExample } from "./state/library/examples";
import { listDrafts, loadDraft, type StoredDraft } from "./state/library/store";
import { closeDialog } from "./state/shell/dialog";
import { tellError } from "./state/shell/notices";
import {
  claimEntry,
  currentEntry,
  type Entry,
  linkInAddress,
  releaseEntry,
  startAddress,
} from "./state/transfer/address";
import { type Handover, startHandover, takeHandover } from "./state/transfer/handover";
import { openInput } from "./state/transfer/opening";
import {
  adoptStored,
  beginOpening,
  draftHolding,
  leaveDraft,
  showStored,
  showUnsaved,
  switchDraft,
} from "./state/transfer/switching";
import { helper } from "./worker/client";

export async function openFirstPuzzle() {
  const handover = takeHandover();
  const [entry, inAddress] = [currentEntry(), linkInAddress()];
  const setLink = isSetLink(inAddress) ? inAddress : undefined;
  const link = setLink ? undefined : inAddress;
  const own = handover?.slot.id === entry.draft ? handover : undefined;
  if (!own && handover?.isUnsaved && handover.contents) saveSoon(handover.slot, handover.contents);
  if (await attempt(() => beginWithEntry(entry, link, own))) resumeGame(entry, link);
  else if (link || !(await attempt(beginWithLatest))) await beginWithLink(firstExample, undefined);
  claimEntry();
  startHidingSolutions();
  startAutosave();
  startSolving();
  startAnalysing();
  startWatchingRepairs();
  // An example or a link that nobody has touched leaves the address as it is.
  startAddress(currentDraft().stamps.length > 0 || (own !== undefined && link !== undefined));
  startHandover();
  addEventListener("popstate", () => void revisit());
  if (setLink) await openInput(setLink);
}

/** A set is opened as a file is, since only the module for files reads several puzzles. */
function isSetLink(link: string | undefined): boolean {
  return link?.split("/")[1] === "set";
}

/** In order of choice: an edit that a reload cut off, the stored draft, the board before the reload, the link. */
async function beginWithEntry(entry: Entry, link: string | undefined, handover?: Handover) {
  const stored = await storedFor(entry);
  if (handover?.contents && (handover.isUnsaved || !stored)) {
    startEditor(handover.contents.puzzle);
    Object.assign(currentDraft(), handover.slot, { fileName: handover.fileName });
    if (!handover.isUnsaved) waitForEdit();
    return true;
  }
  if (stored) return beginWithStored(stored);
  if (!link) return false;
  return beginWithLink(link, entry.draft);
}

async function beginWithLatest() {
  const latest = (await fromStore(listDrafts))?.[0];
  const stored = latest && (await storedFor({ draft: latest.id }));
  return stored !== undefined && beginWithStored(stored);
}

async function beginWithLink(link: string, id: string | undefined) {
  const { puzzle, stored } = await readLink(link);
  if (stored) return beginWithStored(stored);
  startEditor(puzzle);
  if (id) currentDraft().id = id;
  waitForEdit();
  return true;
}

function beginWithStored(stored: StoredDraft) {
  startEditor(stored.puzzle);
  adoptStored(stored);
  return true;
}

/** In order of choice: the entry's draft, whether stored or only open, and its link. */
async function revisit() {
  const [entry, link, isWanted] = [currentEntry(), linkInAddress(), beginOpening()];
  releaseEntry();
  leaveDraft();
  closeDialog();
  const show = (open: () => void) => {
    if (!isWanted()) return;
    switchDraft("current", () => {
      open();
      resumeGame(entry, link);
    });
  };
  try {
    const own = await storedFor(entry);
    const open = entry.draft === undefined ? undefined : findOpenDraft(entry.draft);
    if (own) return show(() => showStored(own));
    if (open && editor.holdsDraft(open.key)) return show(() => resumeDraft(open.key));
    if (link && isSetLink(link)) {
      claimEntry();
      return await openInput(link);
    }
    const { puzzle, stored } = await readLink(link ?? firstExample);
    show(() => (stored ? showStored(stored) : showUnsaved(puzzle)));
  } catch (error) {
    tellError("file", error);
    // The board stays as it was, and its next edit is written here.
    if (currentEntry().draft === entry.draft && linkInAddress() === link) claimEntry();
  }
}

async function storedFor({ draft: id }: Entry): Promise<StoredDraft | undefined> {
  return id === undefined ? undefined : fromStore(() => loadDraft(id));
}

async function readLink(link: string) {
  const { puzzle } = await helper.callWithRetry("readLink", link);
  return { puzzle, stored: link === firstExample ? undefined : await draftHolding(puzzle) };
}

/** The entry knows of a game that is too large for a link. A link that was typed has only its mode. */
function resumeGame(entry: Entry, link: string | undefined) {
  const playing = entry.playing ?? link?.split("/")[2] === "play";
  currentDraft().invited ??= entry.invited ?? false;
  if (playing && entry.draft === undefined) currentDraft().invited = true;
  send(playing ? { resume: entry.steps ?? [] } : { play: false });
}

/** A damaged link or draft is reported, and the next choice is tried. */
async function attempt(begin: () => Promise<boolean>): Promise<boolean> {
  try {
    return await begin();
  } catch (error) {
    tellError("file", error);
    return false;
  }
}
