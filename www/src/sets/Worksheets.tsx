// The quick way to a printed set: a few choices, and then the print dialog.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { openNewSet } from "../state/sets/arranging";
import { makePuzzles, making, randomSeed, stopMaking } from "../state/sets/making";
import { dialog } from "../state/shell/dialog";
import { messageOf } from "../state/shell/notices";
import { changeLayout } from "../state/transfer/print-layout";
import { Segmented, Select } from "../ui/controls";
import { Notes } from "../ui/Notices";
import { update } from "../ui/settings";
import type { GenerateOptions } from "../wasm";

type Sides = [first: number, last: number];

/** For each level, the sides of the first and the last maze. */
const USUAL: Sides[] = [
  [5, 10],
  [8, 18],
  [15, 28],
];
const SHAPED: Sides[] = [
  [9, 13],
  [13, 21],
  [21, 31],
];

const STYLES: [{ each: GenerateOptions; sides: Sides[] }, string][] = [
  [{ each: { thin: true }, sides: USUAL }, "Classic mazes"],
  [{ each: { thin: true, shape: "circle" }, sides: SHAPED }, "Circle shapes"],
  [{ each: { thin: true, shape: "heart" }, sides: SHAPED }, "Heart shapes"],
  [{ each: { thin: true, shape: "star" }, sides: SHAPED }, "Star shapes"],
  [
    {
      each: { thin: true, with: ["keys"] },
      sides: [
        [6, 8],
        [8, 14],
        [13, 20],
      ],
    },
    "Keys and gates",
  ],
  [
    {
      each: { with: ["numbers"] },
      sides: [
        [4, 4],
        [5, 6],
        [6, 8],
      ],
    },
    "Number mazes",
  ],
];

const LEVELS: [number, string][] = [
  [0, "Young children"],
  [1, "Older children"],
  [2, "Adults"],
];
const COUNTS = [1, 4, 6, 10, 12, 20, 30].map((count): [number, string] => [count, String(count)]);

const settings = signal({ title: "Mazes", style: STYLES[0]?.[0], level: 1, count: 10 });

export function Worksheets() {
  const { title, style, level, count } = settings.value;
  const [problem, setProblem] = useState<string>();
  useEffect(() => stopMaking, []);
  const make = async () => {
    const [first = 1, last = 1] = style?.sides[level] ?? [];
    const each = { ...style?.each, rows: first, cols: first, seed: randomSeed() };
    const puzzles = await makePuzzles({ each, count, lastSize: [last, last], level: undefined });
    if (!puzzles) return;
    openNewSet(title, puzzles);
    changeLayout({ perPage: count > 1 ? 2 : 1, solved: true, nameLine: true });
    dialog.value = "print";
  };
  return (
    <>
      <p>The mazes go from easy to hard, and the answers are at the back.</p>
      <Segmented
        label="Who they are for"
        options={LEVELS}
        value={level}
        onChange={(level) => update(settings, { level })}
      />
      <div class="row">
        <Select
          label="Kind"
          options={STYLES}
          value={style}
          onChange={(style) => update(settings, { style })}
        />
        <Select
          label="How many"
          options={COUNTS}
          value={count}
          onChange={(count) => update(settings, { count })}
        />
      </div>
      <label class="field">
        <span>Title on each sheet</span>
        <input
          value={title}
          onInput={(event) => update(settings, { title: event.currentTarget.value })}
        />
      </label>
      {problem && <Notes list={[{ level: "error", message: problem }]} />}
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() => make().catch((error) => setProblem(messageOf(error)))}
        >
          Make the sheets
        </button>
        {making.value && (
          <progress class="grow" aria-label="Making them" value={making.value.fraction} />
        )}
      </div>
    </>
  );
}
