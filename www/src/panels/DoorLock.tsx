import { X } from "lucide-preact";
import { useId } from "preact/hooks";
import { editor } from "../state/board/editor";
import { Check, Field, IconButton } from "../ui/controls";
import type { DoorView } from "../wasm";

const MOST_SUGGESTED = 100;

interface Lock {
  needs: string[];
  spends: string | undefined;
  bothWays: boolean;
}

export function DoorLock({ door, set }: { door: DoorView; set: (lock: Lock) => boolean }) {
  const { needs, spends, sameBehind, twoWay } = door;
  const change = (part: Partial<Lock>) => set({ needs, spends, bothWays: sameBehind, ...part });
  const list = useId();
  return (
    <fieldset class="door-lock" aria-label={`What the door to ${door.to} asks for`}>
      <div class="row">
        <Field
          label="Needs"
          placeholder="Add…"
          list={list}
          value=""
          onCommit={(name) => change({ needs: [...needs, name] })}
        />
        <Field
          label="Uses up"
          placeholder="Nothing"
          list={list}
          value={spends ?? ""}
          onCommit={(spends) => change({ spends })}
        />
      </div>
      <ul class="tags" aria-label="Needed objects" hidden={needs.length === 0}>
        {needs.map((name) => (
          <li key={name}>
            <span>{name}</span>
            <IconButton
              icon={X}
              label={`No longer need ${name}`}
              once
              onClick={() => change({ needs: needs.filter((other) => other !== name) })}
            />
          </li>
        ))}
      </ul>
      {twoWay && (needs.length > 0 || spends !== undefined) && (
        <Check checked={sameBehind} onChange={(bothWays) => change({ bothWays })}>
          Locked from both sides
        </Check>
      )}
      <datalist id={list}>
        {editor.objects("", MOST_SUGGESTED).rows.map(({ columns: [name] }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </fieldset>
  );
}
