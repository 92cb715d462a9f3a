import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Check, Field, Section } from "../ui/controls";
import { type GridEdit, type JumpView, type Move, presetMoves, type Symmetry } from "../wasm";

const REACH = 4;
const OFFSETS = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
const PAD = OFFSETS.flatMap((rows) => OFFSETS.map((cols): Move => [rows, cols]));
const PAD_KEYS: Record<string, number> = {
  ArrowUp: -OFFSETS.length,
  ArrowDown: OFFSETS.length,
  ArrowLeft: -1,
  ArrowRight: 1,
};
const SWITCHES: [keyof Symmetry, string][] = [
  ["leftRight", "Mirror left and right"],
  ["upDown", "Mirror up and down"],
  ["quarterTurns", "Quarter turns"],
];

const symmetry = signal<Symmetry>({ leftRight: false, upDown: false, quarterTurns: false });

/** Few know the rarer pieces by name, so the leap is given too. */
export function presetLabel(name: string): string {
  const moves = presetMoves().find(([known]) => known === name)?.[1] ?? [];
  const [near, far] = (moves[0] ?? []).map(Math.abs).sort();
  const label = name.charAt(0).toUpperCase() + name.slice(1);
  return ["walk", "king"].includes(name) ? label : `${label} (${near} by ${far})`;
}

export function Moves({ jump, change }: { jump: JumpView; change: (edit: GridEdit) => boolean }) {
  const typed = jump.moves.join(" ");
  const beyond = jump.moves.filter((move) =>
    move.some((length) => Math.abs(length) > REACH),
  ).length;
  return (
    <Section title="Moves">
      <select
        aria-label="Preset moves"
        value={jump.preset ?? ""}
        onChange={(event) => change({ moves: event.currentTarget.value })}
      >
        {!jump.preset && <option value="">Your own ({jump.moves.length})</option>}
        {jump.presets.map((name) => (
          <option key={name} value={name}>
            {presetLabel(name)}
          </option>
        ))}
      </select>
      <Pad
        moves={jump.moves}
        toggle={(offset) => change({ toggleMove: { offset, symmetry: symmetry.peek() } })}
      />
      {beyond > 0 && <p class="aside">And {beyond} more beyond the pad.</p>}
      <div class="switches">
        {SWITCHES.map(([name, label]) => (
          <Check
            key={name}
            checked={symmetry.value[name]}
            onChange={(on) => {
              symmetry.value = { ...symmetry.value, [name]: on };
            }}
          >
            {label}
          </Check>
        ))}
      </div>
      <Field
        label="Moves, as rows,columns"
        value={typed}
        placeholder="1,2 -1,0"
        onCommit={(moves) => change({ moves })}
      />
    </Section>
  );
}

/** One stop for the Tab key; the arrows move within it. */
function Pad({ moves, toggle }: { moves: Move[]; toggle: (offset: Move) => void }) {
  const centre = (PAD.length - 1) / 2;
  const [focused, setFocused] = useState(centre + 1);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (ref.current ? keepCentred(ref.current) : undefined), []);
  const chosen = new Set(moves.map(String));
  const onKeyDown = (event: KeyboardEvent) => {
    const step = PAD_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    document.getElementById(`pad-${focused + (focused + step === centre ? 2 : 1) * step}`)?.focus();
  };
  return (
    <div ref={ref} class="pad" role="toolbar" aria-label="Move pad" onKeyDown={onKeyDown}>
      {PAD.map((offset, index) =>
        index === centre ? (
          <span key="start">S</span>
        ) : (
          <button
            key={String(offset)}
            id={`pad-${index}`}
            type="button"
            aria-label={`Move ${offset}`}
            title={String(offset)}
            aria-pressed={chosen.has(String(offset))}
            tabIndex={index === focused ? 0 : -1}
            onFocus={() => setFocused(index)}
            onClick={() => toggle(offset)}
          />
        ),
      )}
    </div>
  );
}

/** Where the pad is wider than its panel, it shows the cells around the start. */
function keepCentred(pad: HTMLElement) {
  const observer = new ResizeObserver(() => {
    pad.scrollLeft = (pad.scrollWidth - pad.clientWidth) / 2;
  });
  observer.observe(pad);
  return () => observer.disconnect();
}
