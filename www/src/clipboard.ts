/**
 * Puts text on the clipboard, or rejects. Safari allows that only during a click, so call this at
 * once, with a promise if the text is not ready.
 */
export async function copyText(text: string | Promise<string>) {
  // Plain HTTP has no `navigator.clipboard`.
  if (!isSecureContext) return copyBySelecting(typeof text === "string" ? text : await text);
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  // The browser may refuse without a look at the text, whose own failure must still be handled.
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
}

function copyBySelecting(text: string) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (!copied) throw new Error("The browser did not allow copying.");
}
