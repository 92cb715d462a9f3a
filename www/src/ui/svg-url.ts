import { useEffect, useMemo } from "preact/hooks";

/** An address for the picture, for as long as the component shows it. */
export function useSvgUrl(svg: string | undefined): string | undefined {
  const url = useMemo(
    () => svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    [svg],
  );
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}
