// When typed text is applied, and which events belong to a text field and not to the page.
//
// Text is applied on Enter, when its field is left, and before anything else that the user does.
// A press on a button leaves the field before it is a click. Applying the text then could shift the
// page, so that the release missed the button. So the text waits for the start of the click, when
// the browser has chosen the target but has not yet told it. Preact renders in a microtask, which
// runs between two listeners, so the target's handler is one that has seen the text.

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Only one field at a time has text that waits. */
let waiting: { field: TextField; apply: () => void } | undefined;
let awaitsClick = false;

export function applyLater(field: TextField, apply: () => void) {
  if (waiting?.field !== field) commitTyping();
  waiting = { field, apply };
}

/** Says whether any text was waiting. */
export function commitTyping(): boolean {
  const typed = waiting;
  waiting = undefined;
  if (!typed?.field.isConnected) return false;
  typed.apply();
  return true;
}

/** For a field's `blur` and `change`. */
export function commitUnlessClicking() {
  if (!awaitsClick) commitTyping();
}

/** For when the draft leaves the board. Half a number is another number, and as a size would cut
 * the grid unseen, so that is dropped. */
export function endTyping() {
  if (waiting?.field.type === "number") waiting = undefined;
  commitTyping();
  const field = document.activeElement;
  const isText = field instanceof HTMLInputElement && field.type === "text";
  if (isText || field instanceof HTMLTextAreaElement) field.blur();
}

export function listenForEndOfTyping() {
  const first = { capture: true };
  // Not `pointerdown`: a finger that only scrolls the panel sends no mouse events.
  addEventListener("mousedown", onPress, first);
  addEventListener("click", onClick, first);
  // A click comes in the same task as its release. If there was none, the field has just been left.
  addEventListener("mouseup", () => awaitsClick && setTimeout(giveUpClick), first);
  for (const type of ["dragend", "contextmenu", "keydown"]) {
    addEventListener(type, giveUpClick, first);
  }
  addEventListener("beforeunload", () => void commitTyping());
}

function onPress({ target, button }: MouseEvent) {
  if (!waiting || target === waiting.field) return;
  // Fields, lists and sliders act on the press itself.
  const actsNow =
    isTyping(target, "") || (target instanceof Element && target.matches("[type=range]"));
  awaitsClick = button === 0 && !actsNow;
  commitUnlessClicking();
}

/** It does not rely on `blur`, since in Safari a button takes no focus. */
function onClick(event: MouseEvent) {
  const { target } = event;
  awaitsClick = false;
  if (!(target instanceof Element) || target === waiting?.field) return;
  const control = target.closest("button, input, label, tr");
  const ticked = target instanceof HTMLInputElement && target.checked;
  if (!commitTyping()) return;
  const afterRendering = (seen: Event) => {
    if (seen !== event) return;
    // A control that the text has removed would act on what is no longer there.
    if (control && !control.isConnected) event.stopPropagation();
    // The browser ticks a box before the click, and rendering has put the old state back.
    else if (target instanceof HTMLInputElement) target.checked = ticked;
  };
  document.addEventListener("click", afterRendering, { capture: true, once: true });
}

function giveUpClick() {
  if (!awaitsClick) return;
  awaitsClick = false;
  commitTyping();
}

/** Whether the key belongs to the element. A list or a slider has no undo of its own. */
export function isTyping(target: EventTarget | null, shortcut = "Mod"): boolean {
  if (target instanceof HTMLInputElement)
    return !["checkbox", "radio", "range"].includes(target.type);
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLSelectElement && !shortcut.startsWith("Mod"))
  );
}
