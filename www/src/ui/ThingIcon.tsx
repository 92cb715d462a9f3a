import { Eraser } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { editor, view } from "../state/board/editor";
import type { Stamp } from "../wasm";

/** A thing as the board draws it. */
export function ThingIcon({ stamp }: { stamp: Stamp }) {
  // Its look depends on the other keys and on the theme, which the ramp changes with.
  const { revision, ramp } = view.value;
  const svg = useMemo(() => editor.icon(stamp), [JSON.stringify(stamp), revision, ramp[0]]);
  const url = useMemo(
    () => svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    [svg],
  );
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url ? <img class="thing" src={url} alt="" /> : <Eraser class="thing" />;
}
