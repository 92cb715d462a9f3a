// A printed page is a puzzle sheet: the picture without its solution, and the rules.
import { render } from "preact";
import { editor, view } from "./state/board/editor";
import { outcome } from "./state/board/solving";
import { MoveDiagram } from "./ui/MoveDiagram";

export function startPrinting() {
  const sheet = document.createElement("div");
  sheet.className = "print-sheet";
  // Printing does not wait for a worker, so this one picture is drawn on the page's thread.
  addEventListener("beforeprint", () => {
    const picture = new DOMParser().parseFromString(
      editor.sheet(),
      "image/svg+xml",
    ).documentElement;
    const caption = document.createElement("div");
    render(
      <>
        <MoveDiagram view={view.peek()} />
        <p>{`${editor.rules()} ${outcome.peek()?.challenge ?? ""}`}</p>
      </>,
      caption,
    );
    sheet.replaceChildren(picture, caption);
    document.body.append(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
}
