// Keeps a click on what it was aimed at, when the page changes under the pointer.
import { options } from "preact";
import { send } from "../state/board/editor";

export function steadyClicks() {
  holdRenderingDuringPress();
  dropStraySecondClicks();
}

/**
 * Pressing a button takes the focus from a field, which applies its text. If the panel shifted
 * then, the release would miss the button, so nothing is rendered until the click is over.
 */
function holdRenderingDuringPress() {
  let isHeld = false;
  let render: (() => void) | undefined;
  options.debounceRendering = (next) => {
    if (isHeld) render = next;
    else queueMicrotask(next);
  };
  const press = ({ target, button }: MouseEvent) => {
    const leavesField = document.activeElement instanceof HTMLInputElement;
    isHeld = button === 0 && leavesField && closest(target, "button, .check, summary, tr") !== null;
  };
  const release = () => {
    const held = render;
    [isHeld, render] = [false, undefined];
    held?.();
  };
  addEventListener("mousedown", press, { capture: true });
  for (const type of ["mouseup", "dragend", "keydown", "contextmenu"]) {
    addEventListener(type, () => isHeld && setTimeout(release), { capture: true });
  }
}

/**
 * The first click of a double click can remove a row or close a dialog. The second must not act on
 * whatever has taken its place. A button marked `data-once` stands for the next row by then.
 */
function dropStraySecondClicks() {
  let first: Element | null = null;
  const check = (event: MouseEvent) => {
    const button = closest(event.target, "button");
    if (event.type === "mousedown" && event.detail === 1) first = button;
    if (event.detail < 2 || !first || (button === first && !first.matches("[data-once]"))) return;
    event.preventDefault();
    event.stopPropagation();
    // The board has begun a stroke already, at `pointerdown`, which does not count clicks.
    if (event.type === "mousedown" && event.target instanceof HTMLCanvasElement) send("cancel");
  };
  for (const type of ["mousedown", "click", "dblclick"] as const) {
    addEventListener(type, check, { capture: true });
  }
}

function closest(target: EventTarget | null, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}
