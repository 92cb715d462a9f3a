import { Camera, FolderOpen } from "lucide-preact";
import { closeDialog } from "../state/shell/dialog";
import { openInput } from "../state/transfer/opening";

export function ChoosePhoto() {
  return (
    <>
      <p>
        Take a drawing, a scan or a photo of a maze, and see it solved. Have the whole maze in view.
        The picture stays on this device.
      </p>
      <div class="row wraps">
        <button type="button" class="primary" onClick={() => choose(false)}>
          <FolderOpen /> Choose a picture
        </button>
        <button type="button" class="photo-camera" onClick={() => choose(true)}>
          <Camera /> Take a photo
        </button>
      </div>
      <small>
        PNG, JPEG, GIF, BMP, WebP or SVG. You can also drop or paste one anywhere on the page.
      </small>
    </>
  );
}

function choose(usesCamera: boolean) {
  const input = document.createElement("input");
  input.type = "file";
  // Phones convert a photo in a format of their own to one that is named here.
  input.accept = "image/jpeg,image/png,image/gif,image/bmp,image/webp,image/svg+xml";
  if (usesCamera) input.setAttribute("capture", "environment");
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;
    closeDialog();
    void openInput(file);
  });
  input.click();
}
