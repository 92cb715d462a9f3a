// A printed page is a puzzle sheet: the picture without its solution, and the rules.
import { render } from "preact";
import { outcome } from "./state/solving";
import { view, workshop } from "./state/workshop";
import { MoveDiagram } from "./ui/MoveDiagram";

export function startPrinting() {
  const sheet = document.createElement("div");
  sheet.className = "print-sheet";
  // Printing does not wait for a worker, so this one picture is drawn on the page's thread.
  addEventListener("beforeprint", () => {
    const picture = new DOMParser().parseFromString(
      workshop.sheet(),
      "image/svg+xml",
    ).documentElement;
    const [caption, { jump }] = [document.createElement("div"), view.peek()];
    render(
      <>
        {jump && <MoveDiagram jump={jump} />}
        <p>{`${workshop.rules()} ${outcome.peek()?.challenge ?? ""}`}</p>
      </>,
      caption,
    );
    sheet.replaceChildren(picture, caption);
    document.body.append(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
}
