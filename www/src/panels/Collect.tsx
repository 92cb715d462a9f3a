// The objects of a grid or a map: which are wanted, what they are called, and which are nowhere.
import { LocateFixed, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { edit, editor, send, view } from "../state/board/editor";
import { Check, Field, IconButton, Section } from "../ui/controls";
import { Notes } from "../ui/Notices";
import type { ObjectEdit } from "../wasm";
import { keepKey, keyOfObject } from "./object-keys";
import { useSearch } from "./search";

const MOST_OBJECTS = 60;

function change(objects: ObjectEdit): boolean {
  return edit({ objects });
}

export function MissingKeys() {
  const names = view.value.keys.filter((key) => !key.isPlaced).map((key) => `“${key.name}”`);
  if (names.length === 0) return null;
  const message = `A lock asks for ${names.join(", ")}, which ${names.length === 1 ? "is" : "are"} nowhere yet.`;
  return <Notes list={[{ level: "warning", message }]} />;
}

export function Collect() {
  const { wanted } = view.value;
  const [renamed, setRenamed] = useState<string>();
  const { query, rows, total, box } = useSearch((query) => editor.objects(query, MOST_OBJECTS));
  const rename = (from: string, to: string) => {
    if (!change({ rename: { from, to } })) return false;
    keepKey(from, to);
    return setRenamed(to);
  };
  return (
    <Section title={`Collect (${wanted})`}>
      <div class="row">
        {box("Search objects")}
        <button type="button" onClick={() => change({ wantAll: true })}>
          All
        </button>
        <button type="button" onClick={() => change({ wantAll: false })}>
          None
        </button>
      </div>
      <ul class="objects" aria-label="Objects">
        {rows.map(({ index, checked, columns: [name = "", place] }) => (
          <li key={keyOfObject(name)} class="row">
            <Check checked={checked} onChange={(wanted) => change({ want: { name, wanted } })}>
              <span class="cut">{name}</span>
            </Check>
            <small class="grow cut">{place}</small>
            <IconButton
              icon={Pencil}
              label={`Rename ${name}`}
              pressed={name === renamed}
              onClick={() => setRenamed(name === renamed ? undefined : name)}
            />
            {index !== undefined && (
              <IconButton
                icon={LocateFixed}
                label={`Find ${name}`}
                onClick={() => send({ select: index })}
              />
            )}
            {name === renamed && (
              <Field
                label={`New name of ${name}`}
                bare
                value={name}
                onCommit={(to) => rename(name, to.trim())}
                onEnter={() => setRenamed(undefined)}
              />
            )}
          </li>
        ))}
      </ul>
      {total > rows.length && (
        <p class="aside">And {total - rows.length} more. Search to find them.</p>
      )}
      {total === 0 && (
        <p class="aside">
          {query ? "No object has that name." : "There are no objects yet. Add one to a room."}
        </p>
      )}
    </Section>
  );
}
