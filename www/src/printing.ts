// A printed page is a puzzle sheet: the picture without its solution, and the rules.
import { outcome } from "./state/solving";
import { workshop } from "./state/workshop";

export function startPrinting() {
  const sheet = document.createElement("div");
  sheet.className = "print-sheet";
  // Printing does not wait for a worker, so this one picture is drawn on the page's thread.
  addEventListener("beforeprint", () => {
    const picture = new DOMParser().parseFromString(
      workshop.sheet(),
      "image/svg+xml",
    ).documentElement;
    const caption = document.createElement("p");
    caption.textContent = `${workshop.rules()} ${outcome.peek()?.challenge ?? ""}`;
    sheet.replaceChildren(picture, caption);
    document.body.append(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
}
