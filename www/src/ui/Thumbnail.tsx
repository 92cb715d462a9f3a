import { useEffect, useRef, useState } from "preact/hooks";
import type { ReadOptions } from "../wasm";
import { files, helper } from "../worker/client";

const SIDE = 360;

export type Source = Uint8Array | { input: Blob | string; options: ReadOptions };

/** A small picture of a puzzle, made when it first comes into sight. */
export function Thumbnail({ source }: { source: Source }) {
  const ref = useRef<HTMLSpanElement>(null);
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let made: Promise<string | undefined> | undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // The name beside it is enough where the picture fails.
      made = pictureOf(source).catch(() => undefined);
      void made.then(setUrl);
    });
    if (ref.current) observer.observe(ref.current);
    return () => {
      observer.disconnect();
      void made?.then((url) => url && URL.revokeObjectURL(url));
    };
  }, []);
  return (
    <span ref={ref} class="thumbnail">
      {url && <img src={url} alt="" />}
    </span>
  );
}

async function pictureOf(source: Source): Promise<string | undefined> {
  const result =
    source instanceof Uint8Array
      ? undefined
      : await files.call("read", source.input, source.options);
  const puzzle = result && "read" in result ? result.read.entries[0]?.puzzle : source;
  if (!(puzzle instanceof Uint8Array)) return undefined;
  return URL.createObjectURL(await helper.call("png", puzzle, SIDE, false));
}
