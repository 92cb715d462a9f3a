import { signal } from "@preact/signals";
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { byGround } from "../kinds";
import { startDesignJob } from "../state/board/design-job";
import { view } from "../state/board/editor";
import { IconButton, Section, Segmented } from "../ui/controls";
import { Notes } from "../ui/Notices";
import type { Aim } from "../wasm";
import { Features, featuresFor } from "./Features";
import { AIM_NOTES, HARD_AIMS, Run, randomSeed, update } from "./Makers";

const GENERATE_SECONDS = 4;
/** The tools take their numbers as 32 bits. Any closer limit is for Rust to judge. */
const LARGEST_NUMBER = 2 ** 32 - 1;

/** The Generate form's fields, by their labels, as they were typed. */
type Typed = { Height: string; Width: string; Objects?: string; Seed: string };

// The settings outlive the panel, which is removed whenever another is shown.
const gridAim = signal<Aim>("maze");
const gridForm = signal<Typed>({ Height: "13", Width: "17", Seed: String(randomSeed()) });
const houseForm = signal<Typed>({
  Height: "4",
  Width: "5",
  Objects: "5",
  Seed: String(randomSeed()),
});

function mistakeIn(label: string, text: string): string | undefined {
  const least = label === "Height" || label === "Width" ? 1 : 0;
  if (!/^\s*\d+\s*$/.test(text) || Number(text) < least)
    return `${label} must be a whole number, ${least} or more.`;
  return Number(text) > LARGEST_NUMBER ? `${label} is too large.` : undefined;
}

export function Generate() {
  const isMap = byGround(view.value, { grid: false, map: true });
  const form = isMap ? houseForm : gridForm;
  const aim = isMap ? "maze" : gridAim.value;
  const [refused, setRefused] = useState(false);
  const mistakes = () =>
    Object.entries(form.value).flatMap(([label, text]) => mistakeIn(label, text) ?? []);
  const start = () => {
    setRefused(mistakes().length > 0);
    if (mistakes().length > 0) return;
    const { Height, Width, Objects, Seed } = form.peek();
    const [rows, cols, seed] = [Number(Height), Number(Width), Number(Seed)];
    const objects = Objects === undefined ? undefined : Number(Objects);
    // A maze ends by itself; the other aims go on improving for as long as they may.
    const seconds = aim === "maze" ? Number.POSITIVE_INFINITY : GENERATE_SECONDS;
    void startDesignJob(
      { generate: { rows, cols, aim, seed, objects, ...featuresFor(view.peek()) } },
      seconds,
    );
  };
  const startFromAnotherSeed = () => {
    update(form, { Seed: String(randomSeed()) });
    start();
  };
  return (
    <Section title={isMap ? "Generate a house" : "Generate a new one"}>
      {!isMap && (
        <Segmented
          label="Aim for generating"
          options={[["maze", "Maze"], ...HARD_AIMS]}
          value={aim}
          onChange={(aim: Aim) => {
            gridAim.value = aim;
          }}
        />
      )}
      {!isMap && <p class="aside">{AIM_NOTES[aim]}</p>}
      <div class="row bottom">
        {Object.entries(form.value).map(([label, text]) => (
          <label key={label} class="field">
            <span>{label}</span>
            <input
              inputMode="numeric"
              autocomplete="off"
              value={text}
              aria-invalid={refused && mistakeIn(label, text) !== undefined}
              onInput={(event) => update(form, { [label]: event.currentTarget.value })}
            />
          </label>
        ))}
        <IconButton
          icon={Dices}
          label="Generate from another seed"
          onClick={startFromAnotherSeed}
        />
      </div>
      <Features />
      {refused && mistakes().length > 0 && (
        <Notes list={mistakes().map((message) => ({ level: "error", message }))} />
      )}
      <Run arrival="generated" label="Generate" start={start} />
    </Section>
  );
}
