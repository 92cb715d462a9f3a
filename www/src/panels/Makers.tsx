// The three tools that change the puzzle: repair, harden and generate.
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { make, making, previewingRepair, stopMaking } from "../state/making";
import { outcome } from "../state/solving";
import { view } from "../state/workshop";
import { Check, IconButton, NumberField, Section, Segmented } from "../ui/controls";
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

function randomSeed(): number {
  return Math.floor(Math.random() * 10_000);
}

/** The button that starts a tool, and stops it while it runs. */
function Run({ arrival, label, start }: { arrival: Arrival; label: string; start: () => void }) {
  const state = making.value?.arrival === arrival ? making.value : undefined;
  const isFresh = state?.running || state?.revision === view.value.revision;
  return (
    <>
      <div class="row">
        <button
          type="button"
          class={state?.running ? "" : "primary"}
          onClick={state?.running ? stopMaking : start}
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
  const state = making.value?.arrival === "repaired" ? making.value : undefined;
  const previewing = previewingRepair.value;
  if (!previewing && !state?.running && !outcome.value?.impossible) return null;
  return (
    <Section title="Repair">
      {(!previewing || state?.running) && (
        <Run
          arrival="repaired"
          label="Find a repair"
          start={() => make("repair", REPAIR_SECONDS)}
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
  const [aim, setAim] = useState<Aim>("longest");
  const [freeEnds, setFreeEnds] = useState(false);
  const start = () => make({ harden: { aim, freeEnds, seed: randomSeed() } }, HARDEN_SECONDS);
  return (
    <Section title="Make it harder">
      <Segmented label="Aim for hardening" options={HARD_AIMS} value={aim} onChange={setAim} />
      <p class="aside">
        {AIM_NOTES[aim]} Locked cells stay as they are, and the result is a new draft.
      </p>
      <Check checked={freeEnds} onChange={setFreeEnds}>
        The start and the exit may move
      </Check>
      <Run arrival="hardened" label="Make it harder" start={start} />
    </Section>
  );
}

export function Generate() {
  const isMap = view.value.rooms !== undefined;
  return <GenerateForm key={String(isMap)} isMap={isMap} />;
}

function GenerateForm({ isMap }: { isMap: boolean }) {
  const [rows, setRows] = useState(isMap ? 4 : 13);
  const [cols, setCols] = useState(isMap ? 5 : 17);
  const [objects, setObjects] = useState(5);
  const [seed, setSeed] = useState(randomSeed);
  const [aim, setAim] = useState<Aim>("maze");
  // A maze ends by itself; the other aims go on improving for as long as they may.
  const seconds = aim === "maze" ? Number.POSITIVE_INFINITY : GENERATE_SECONDS;
  const start = (seed: number) => {
    setSeed(seed);
    void make(
      { generate: { rows, cols, aim, seed, objects: isMap ? objects : undefined } },
      seconds,
    );
  };
  return (
    <Section title={isMap ? "Generate a house" : "Generate a new one"}>
      {!isMap && (
        <Segmented
          label="Aim for generating"
          options={[["maze", "Maze"], ...HARD_AIMS]}
          value={aim}
          onChange={setAim}
        />
      )}
      {!isMap && <p class="aside">{AIM_NOTES[aim]}</p>}
      <div class="row bottom">
        <NumberField label="Height" value={rows} onCommit={setRows} />
        <NumberField label="Width" value={cols} onCommit={setCols} />
        {isMap && <NumberField label="Objects" value={objects} onCommit={setObjects} />}
        <NumberField label="Seed" value={seed} onCommit={setSeed} />
        <IconButton
          icon={Dices}
          label="Generate from another seed"
          onClick={() => start(randomSeed())}
        />
      </div>
      <Run arrival="generated" label="Generate" start={() => start(seed)} />
    </Section>
  );
}
