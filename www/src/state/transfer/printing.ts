// The browser prints the pages of the same book that is saved as a PDF.
import { signal } from "@preact/signals";
import { type BookOptions, type Sheets, unpackSet, unsolvedSheets } from "../../wasm";
import { doubtOnBoard } from "../board/open-drafts";
import { wholeWork } from "./exporting";
import { layout } from "./print-layout";

const NOT_READY = "This maze cannot be printed until the questions about its picture are answered.";

/** What the dialog shows, while it is open. */
export const previewed = signal<Sheets | undefined>(undefined);

export function bookOptions(packed: Uint8Array): BookOptions {
  return { ...unpackSet(packed)?.heading, ...layout.peek() };
}

export function startPrinting() {
  const book = document.createElement("div");
  book.className = "print-sheet";
  addEventListener("beforeprint", () => {
    const { packed } = wholeWork();
    const { pages } = previewed.peek() ?? unsolvedSheets(packed, bookOptions(packed));
    const parse = (page: string) => new DOMParser().parseFromString(page, "image/svg+xml");
    book.replaceChildren(...pages.map((page) => parse(page).documentElement));
    if (doubtOnBoard.peek()) book.replaceChildren(NOT_READY);
    book.dataset.paper = layout.peek().paper;
    document.body.append(book);
  });
  addEventListener("afterprint", () => book.remove());
}
