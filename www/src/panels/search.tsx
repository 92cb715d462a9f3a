import { useMemo, useState } from "preact/hooks";
import { view } from "../state/board/editor";
import type { Rows } from "../wasm";

/** Searches the editor again only when the query or the puzzle has changed. */
export function useSearch(search: (query: string) => Rows | undefined) {
  const [query, setQuery] = useState("");
  const { revision, proposing } = view.value;
  const found = useMemo(() => search(query), [query, revision, proposing]);
  const box = (label: string) => (
    <input
      type="search"
      aria-label={label}
      placeholder={`${label}…`}
      value={query}
      onInput={(event) => setQuery(event.currentTarget.value)}
    />
  );
  return { query, setQuery, rows: found?.rows ?? [], total: found?.total ?? 0, box };
}
