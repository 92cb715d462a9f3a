import { useEffect, useRef, useState } from "preact/hooks";
import { helper } from "../worker/client";

const SIDE = 360;

/** A small picture of a puzzle, which is loaded and drawn when it first comes into sight. */
export function Thumbnail({ load }: { load: () => Promise<Uint8Array | undefined> }) {
  const ref = useRef<HTMLSpanElement>(null);
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let made: Promise<string | undefined> | undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // The name beside it is enough where the picture fails.
      made = load()
        .then(pictureOf)
        .catch(() => undefined);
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

async function pictureOf(puzzle: Uint8Array | undefined): Promise<string | undefined> {
  return puzzle && URL.createObjectURL(await helper.call("thumbnailPng", puzzle, SIDE));
}
