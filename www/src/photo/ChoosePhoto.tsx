import { Camera, FolderOpen } from "lucide-preact";
import { PICTURES, pickFiles } from "../file-picker";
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
        PNG, JPEG, GIF, BMP, WebP or SVG, and HEIC, AVIF or TIFF if this browser can show them. You
        can also drop or paste one anywhere on the page.
      </small>
    </>
  );
}

function choose(usesCamera: boolean) {
  pickFiles({ accept: PICTURES, usesCamera }, ([file]) => {
    closeDialog();
    void openInput(file);
  });
}
