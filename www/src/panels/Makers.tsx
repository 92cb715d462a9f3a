// The three tools that change the puzzle: repair, harden and generate.

import { type Signal, signal } from "@preact/signals";
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { byGround } from "../kinds";
import {
  designJob,
  previewingRepair,
  startDesignJob,
  stopDesignJob,
} from "../state/board/design-job";
import { view } from "../state/board/editor";
import { outcome } from "../state/board/solving";
import { Check, IconButton, Section, Segmented } from "../ui/controls";
import { Notes } from "../ui/Notices";
import type { Aim, Arrival } from "../wasm";

const HARDEN_SECONDS = 10;
const GENERATE_SECONDS = 4;
const REPAIR_SECONDS = 10;
const HARD_AIMS: [Aim, string][] = [
  ["longest", "Longest"],
  ["tricky", "Tricky"],
];
const AIM_NOTES: Record<Aim, string> = {
  maze: "A classic maze, fitted to the rules that are set now.",
  longest: "As many steps as the grid can force.",
  tricky: "Exactly one shortest solution, long and full of decisions.",
};

/** The tools take their numbers as 32 bits. Any closer limit is for Rust to judge. */
const LARGEST_NUMBER = 2 ** 32 - 1;

/** The Generate form's fields, by their labels, as they were typed. */
type Typed = { Height: string; Width: string; Objects?: string; Seed: string };

// The forms' settings outlive the panel, which is removed whenever another is shown.
const hardening = signal<{ aim: Aim; freeEnds: boolean }>({ aim: "longest", freeEnds: false });
const gridAim = signal<Aim>("maze");
const gridForm = signal<Typed>({ Height: "13", Width: "17", Seed: String(randomSeed()) });
const houseForm = signal<Typed>({
  Height: "4",
  Width: "5",
  Objects: "5",
  Seed: String(randomSeed()),
});

function update<T>(settings: Signal<T>, change: Partial<T>) {
  settings.value = { ...settings.peek(), ...change };
}

function randomSeed(): number {
  return Math.floor(Math.random() * 10_000);
}

/** The button that starts a tool, and stops it while it runs. */
function Run({ arrival, label, start }: { arrival: Arrival; label: string; start: () => void }) {
  const state = designJob.value?.arrival === arrival ? designJob.value : undefined;
  const isFresh = state?.running || state?.revision === view.value.revision;
  return (
    <>
      <div class="row">
        <button
          type="button"
          class={state?.running ? "" : "primary"}
          onClick={state?.running ? stopDesignJob : start}
        >
          {state?.running ? "Stop" : label}
        </button>
        {state?.running && <progress class="grow" aria-label={label} value={state.fraction} />}
      </div>
      {isFresh && arrival !== "repaired" && <p class="result">{state?.sentence}</p>}
    </>
  );
}

export function Repair() {
  const state = designJob.value?.arrival === "repaired" ? designJob.value : undefined;
  const previewing = previewingRepair.value;
  if (!previewing && !state?.running && !outcome.value?.impossible) return null;
  return (
    <Section title="Repair">
      {(!previewing || state?.running) && (
        <Run
          arrival="repaired"
          label="Find a repair"
          start={() => startDesignJob("repair", REPAIR_SECONDS)}
        />
      )}
      {previewing && (
        <>
          <p class="result">{state?.sentence}</p>
          <p class="aside">
            The board shows it repaired, with any changed walls or doors dashed. Apply or discard it
            under the board.
          </p>
        </>
      )}
    </Section>
  );
}

export function Harden() {
  const { aim, freeEnds } = hardening.value;
  const start = () =>
    startDesignJob({ harden: { aim, freeEnds, seed: randomSeed() } }, HARDEN_SECONDS);
  return (
    <Section title="Make it harder">
      <Segmented
        label="Aim for hardening"
        options={HARD_AIMS}
        value={aim}
        onChange={(aim) => update(hardening, { aim })}
      />
      <p class="aside">
        {AIM_NOTES[aim]} Pinned cells stay as they are, and the result is a new draft.
      </p>
      <Check checked={freeEnds} onChange={(freeEnds) => update(hardening, { freeEnds })}>
        The start and the exit may move
      </Check>
      <Run arrival="hardened" label="Make it harder" start={start} />
    </Section>
  );
}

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
    void startDesignJob({ generate: { rows, cols, aim, seed, objects } }, seconds);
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
      {refused && mistakes().length > 0 && (
        <Notes list={mistakes().map((message) => ({ level: "error", message }))} />
      )}
      <Run arrival="generated" label="Generate" start={start} />
    </Section>
  );
}
