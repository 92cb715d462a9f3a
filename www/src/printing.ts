// A printed page is a puzzle sheet: the picture without its solution, and the rules.
import { workshop } from "./state/workshop";
import { svg } from "./wasm";

export function startPrinting() {
  const sheet = document.createElement("div");
  sheet.className = "print-sheet";
  // Printing does not wait for a worker, so this one picture is drawn on the page's thread.
  addEventListener("beforeprint", () => {
    const picture = new DOMParser().parseFromString(
      svg(workshop.puzzle()),
      "image/svg+xml",
    ).documentElement;
    const caption = document.createElement("p");
    caption.textContent = workshop.rules();
    sheet.replaceChildren(picture, caption);
    document.body.append(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
}
