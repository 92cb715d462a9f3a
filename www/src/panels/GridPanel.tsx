import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { actions } from "../actions";
import { edit, view } from "../state/board/editor";
import { ActionButton, Check, IconButton, NumberField, Section, Segmented } from "../ui/controls";
import type { GridEdit, JumpView, Side, SlidingView } from "../wasm";
import { Collect } from "./Collect";
import { Moves } from "./Moves";
import { Palette } from "./Palette";

const SIDES: [Side, string][] = [
  ["up", "Top"],
  ["right", "Right"],
  ["down", "Bottom"],
  ["left", "Left"],
];

function change(grid: GridEdit): boolean {
  return edit({ grid });
}

export function JumpPanel({ jump }: { jump: JumpView }) {
  return (
    <>
      <Things />
      <Moves jump={jump} change={change} />
      <GridSection
        buttons={
          <>
            <button type="button" onClick={() => change("convert")}>
              {view.value.grid?.fenced ? "Convert to blocks" : "Convert to thin walls"}
            </button>
            {jump.exit && (
              <button type="button" onClick={() => change({ exit: undefined })}>
                Remove the exit
              </button>
            )}
          </>
        }
        aside={
          !jump.exit &&
          view.value.wanted === 0 &&
          "With no exit placed, it goes wherever is worst for the jumper."
        }
      />
    </>
  );
}

export function SlidingPanel({ sliding }: { sliding: SlidingView }) {
  return (
    <>
      <Things />
      <Obstacles sliding={sliding} />
      <GridSection />
    </>
  );
}

function Things() {
  const { wanted, grid } = view.value;
  return (
    <>
      <Palette />
      {(wanted > 0 || grid?.hasObjects) && <Collect />}
    </>
  );
}

function GridSection({ buttons, aside }: { buttons?: ComponentChildren; aside?: string | false }) {
  if (!view.value.grid) return null;
  const { rows, cols, pinned } = view.value.grid;
  return (
    <Section title="Grid">
      <div class="row">
        <NumberField
          label="Rows"
          value={rows}
          onCommit={(rows) => change({ resize: { rows, cols } })}
        />
        <NumberField
          label="Columns"
          value={cols}
          onCommit={(cols) => change({ resize: { rows, cols } })}
        />
      </div>
      <div class="row wraps">
        <ActionButton action={actions.invert} labelled />
        <ActionButton action={actions.clear} labelled />
        {buttons}
        {pinned > 0 && (
          <button type="button" onClick={() => change("unpin")}>
            Unpin all
          </button>
        )}
      </div>
      {aside && <p class="aside">{aside}</p>}
      <details>
        <summary>Grow or trim a side</summary>
        <div class="pairs">
          {SIDES.map(([side, name]) => (
            <div key={side} class="row">
              <span class="grow">{name}</span>
              <IconButton
                icon={Minus}
                label={`Trim the ${name.toLowerCase()}`}
                onClick={() => change({ extend: { side, by: -1 } })}
              />
              <IconButton
                icon={Plus}
                label={`Grow the ${name.toLowerCase()}`}
                onClick={() => change({ extend: { side, by: 1 } })}
              />
            </div>
          ))}
        </div>
      </details>
    </Section>
  );
}

function Obstacles({ sliding: { obstacles, facing, sweep } }: { sliding: SlidingView }) {
  const counts = [1, 2, 3].map((count): [number, string] => [count, String(count)]);
  return (
    <>
      <Section title="Obstacles">
        <Segmented
          label="Obstacles"
          options={counts}
          value={obstacles}
          onChange={(obstacles) => change({ obstacles })}
        />
        <Check checked={sweep} onChange={(sweep) => change({ sweep })}>
          A turn sweeps the corners
        </Check>
        <p class="aside">
          The small arrows in a cell show the sides that the first obstacle can be on when the
          player gets there.
        </p>
      </Section>
      <Section title="The first obstacle starts at">
        <Segmented
          label="The first obstacle starts at"
          options={SIDES}
          value={facing}
          onChange={(facing) => change({ facing })}
        />
      </Section>
    </>
  );
}
