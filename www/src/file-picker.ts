// The browser's dialog for choosing files.

interface Wanted {
  accept?: string;
  multiple?: boolean;
  /** On a phone, goes straight to the camera on its back. */
  usesCamera?: boolean;
}

/** Some systems do not count the last few among their pictures. */
export const PICTURES = "image/*,.heic,.heif,.avif,.tif,.tiff";

let input: HTMLInputElement | undefined;

/** Call it during a click or a key press. If the user chooses nothing, `take` is not called. */
export function pickFiles(
  { accept = "", multiple = false, usesCamera = false }: Wanted,
  take: (files: [File, ...File[]]) => void,
) {
  input?.remove();
  const picker = document.createElement("input");
  input = Object.assign(picker, { type: "file", hidden: true, accept, multiple });
  if (usesCamera) picker.setAttribute("capture", "environment");
  picker.addEventListener("change", () => {
    const [first, ...rest] = picker.files ?? [];
    if (first) take([first, ...rest]);
  });
  // WebKit frees an input that is outside the document, even while the user is still choosing.
  document.body.append(picker);
  picker.click();
}
