import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { KINDS } from "../kinds";
import { PhotoBar } from "../photo/PhotoBar";
import { view } from "../state/board/editor";
import { panelOpen, showTab, type Tab, tab } from "../state/shell/panel";
import { switchKind } from "../state/transfer/switching";
import { IconButton, Segmented } from "../ui/controls";
import type { Kind, PuzzleView } from "../wasm";
import { BatchPanel } from "./BatchPanel";
import { JumpPanel, SlidingPanel } from "./GridPanel";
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
  const open = panelOpen.value;
  const toggle = () => {
    panelOpen.value = !open;
  };
  return (
    <>
      <BatchPanel />
      <PhotoBar />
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
  const { puzzle, draft } = view.value;
  const kinds = Object.entries(KINDS).map(([kind, facts]): [Kind, string] => [
    kind as Kind,
    facts.shortName,
  ]);
  return (
    <>
      <Segmented label="Kind of puzzle" options={kinds} value={puzzle.kind} onChange={switchKind} />
      <KindPanel key={draft} puzzle={puzzle} />
    </>
  );
}

function KindPanel({ puzzle }: { puzzle: PuzzleView }): VNode {
  switch (puzzle.kind) {
    case "jump":
      return <JumpPanel jump={puzzle} />;
    case "sliding":
      return <SlidingPanel sliding={puzzle} />;
    case "rooms":
      return <RoomsPanel rooms={puzzle} />;
  }
}

function moveBetweenTabs({ key }: KeyboardEvent) {
  const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
  const next = TABS.at((TABS.findIndex(([name]) => name === tab.peek()) + step) % TABS.length);
  if (step === 0 || !next) return;
  showTab(next[0]);
  document.getElementById(`tab-${next[0]}`)?.focus();
}
