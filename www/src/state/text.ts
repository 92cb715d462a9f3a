// The puzzle as text that can be edited. Text that reads as a puzzle goes on the board at once.
// What the user has typed stays until it has been applied, whatever else happens to the board.
import { batch, signal } from "@preact/signals";
import { files } from "../worker/client";
import { messageOf, type Notice } from "./notices";
import { receive, view, workshop } from "./workshop";

/** A browser's text area crawls past about this many characters. */
const LONGEST_TEXT = 300_000;
const TYPING_REST_MS = 350;
const MOST_NOTES = 5;

/** Undefined if the puzzle is too large. */
export const text = signal<string | undefined>("");
export const textNotes = signal<Notice[]>([]);

/** The document that has typing still to be applied. */
let typedIn: number | undefined;
let shownRevision: number | undefined;
/** Only the latest reading or writing counts. */
let latest = 0;

export function followBoard() {
  const { revision, document } = view.peek();
  if (revision !== shownRevision && typedIn !== document) showBoardText();
}

export function typeText(typed: string) {
  const ticket = ++latest;
  text.value = typed;
  typedIn = view.peek().document;
  setTimeout(() => ticket === latest && apply(typed, ticket).catch(fail), TYPING_REST_MS);
}

function showBoardText() {
  const ticket = ++latest;
  typedIn = undefined;
  shownRevision = view.peek().revision;
  const show = (written: string | undefined) => {
    if (ticket !== latest) return;
    text.value = written;
    textNotes.value = [];
  };
  writeText().then(show, fail);
}

async function writeText(): Promise<string | undefined> {
  const puzzle = workshop.committed();
  if (puzzle.length > LONGEST_TEXT) return undefined;
  const { bytes } = await files.insist("write", puzzle, "json");
  return bytes.length > LONGEST_TEXT ? undefined : new TextDecoder().decode(bytes);
}

async function apply(typed: string, ticket: number) {
  const result = await files.insist("read", typed, {});
  if (ticket !== latest || typedIn !== view.peek().document || view.peek().playing) return;
  if ("refused" in result) {
    const action = { label: "Go back to the board’s text", run: showBoardText };
    textNotes.value = [{ level: "error", ...result.refused, action }];
    return;
  }
  batch(() => {
    const [entry] = result.read.entries;
    if (entry) receive(entry.puzzle, "rewritten");
    typedIn = undefined;
    shownRevision = view.peek().revision;
    textNotes.value = result.read.notes.slice(0, MOST_NOTES);
  });
}

function fail(error: unknown) {
  textNotes.value = [{ level: "error", message: messageOf(error) }];
}
