// Which events belong to a text field, and not to the page.

/** A field applies its text when it is left. */
export function commitTyping() {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus();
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
