// A canvas that shows what a worker has painted.
import type { CanvasHTMLAttributes } from "preact";
import { useEffect, useRef } from "preact/hooks";

export function Painted({
  paint,
  inputs,
  onProblem,
  ...attributes
}: {
  paint: () => Promise<ImageBitmap>;
  /** It is painted again when one of these changes. */
  inputs: unknown[];
  onProblem: (error: unknown) => void;
} & CanvasHTMLAttributes<HTMLCanvasElement>) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let isLatest = true;
    const show = (bitmap: ImageBitmap) => {
      if (isLatest && ref.current) {
        Object.assign(ref.current, { width: bitmap.width, height: bitmap.height });
        ref.current.getContext("2d")?.drawImage(bitmap, 0, 0);
      }
      bitmap.close();
    };
    paint().then(show, onProblem);
    return () => {
      isLatest = false;
    };
  }, inputs);
  return <canvas ref={ref} role="img" {...attributes} />;
}
