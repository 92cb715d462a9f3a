import { ChevronDown, ChevronUp } from "lucide-preact";
import { sheetOpen, showTab, type Tab, tab } from "../state/panel";
import { switchKind } from "../state/switching";
import { view } from "../state/workshop";
import { IconButton, Segmented } from "../ui/controls";
import type { Kind } from "../wasm";
import { BatchPanel } from "./BatchPanel";
import { GridPanel } from "./GridPanel";
import { ImprovePanel } from "./ImprovePanel";
import { RoomsPanel } from "./RoomsPanel";
import { SolutionPanel } from "./SolutionPanel";
import { TextPanel } from "./TextPanel";

const TABS: [Tab, string][] = [
  ["puzzle", "Puzzle"],
  ["solution", "Solution"],
  ["improve", "Improve"],
  ["text", "Text"],
];

export function Panel() {
  const open = sheetOpen.value;
  const toggle = () => {
    sheetOpen.value = !open;
  };
  return (
    <>
      <BatchPanel />
      <div class="tabs" data-open={open}>
        <div role="tablist" aria-label="Panels" onKeyDown={moveBetweenTabs}>
          {TABS.map(([name, label]) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={`tab-${name}`}
              aria-selected={tab.value === name}
              aria-controls="panel"
              tabIndex={tab.value === name ? 0 : -1}
              onClick={() => showTab(name)}
            >
              {label}
            </button>
          ))}
        </div>
        <IconButton
          icon={open ? ChevronDown : ChevronUp}
          label={open ? "Hide the panel" : "Show the panel"}
          onClick={toggle}
        />
      </div>
      <div
        key={tab.value}
        id="panel"
        class="panel"
        role="tabpanel"
        aria-labelledby={`tab-${tab.value}`}
        data-open={open}
      >
        {tab.value === "puzzle" && <PuzzlePanel />}
        {tab.value === "solution" && <SolutionPanel />}
        {tab.value === "improve" && <ImprovePanel />}
        {tab.value === "text" && <TextPanel />}
      </div>
    </>
  );
}

function PuzzlePanel() {
  const { kind, grid, rooms, draft } = view.value;
  const kinds: [Kind, string][] = [
    ["jump", "Jump"],
    ["sliding", "Sliding"],
    ["rooms", "Rooms"],
  ];
  return (
    <>
      <Segmented label="Kind of puzzle" options={kinds} value={kind} onChange={switchKind} />
      {grid && <GridPanel key={draft} grid={grid} />}
      {rooms && <RoomsPanel key={draft} rooms={rooms} />}
    </>
  );
}

function moveBetweenTabs({ key }: KeyboardEvent) {
  const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
  const next = TABS.at((TABS.findIndex(([name]) => name === tab.peek()) + step) % TABS.length);
  if (step === 0 || !next) return;
  showTab(next[0]);
  document.getElementById(`tab-${next[0]}`)?.focus();
}
