// How the player moves. A maze that walks to an exit needs none of this, so it stays folded away.
import { useEffect, useId, useState } from "preact/hooks";
import { viewAs } from "../kinds";
import { edit, view } from "../state/board/editor";
import { outcome } from "../state/board/solving";
import { switchKind } from "../state/transfer/switching";
import { Check } from "../ui/controls";
import type { JumpView, Kind, View } from "../wasm";
import { Obstacles } from "./GridPanel";
import { Moves } from "./Moves";
import { RulePicture } from "./RulePicture";

const RULES = {
  walking: { name: "Walking", kind: "jump", help: "Step up, down, left or right." },
  leaps: {
    name: "Leaps",
    kind: "jump",
    help: "Jump over walls, like a chess knight or by moves of your own.",
  },
  obstacles: {
    name: "Obstacles",
    kind: "sliding",
    help: "A sliding maze: carry things that turn around you, and must fit past the walls.",
  },
  rooms: {
    name: "Rooms",
    kind: "rooms",
    help: "A map of rooms and doors, with objects to collect.",
  },
} satisfies Record<string, { name: string; kind: Kind; help: string }>;

type Rule = keyof typeof RULES;

function ruleOf({ puzzle }: View): Rule {
  switch (puzzle.kind) {
    case "jump":
      return puzzle.preset === "walk" ? "walking" : "leaps";
    case "sliding":
      return "obstacles";
    case "rooms":
      return "rooms";
  }
}

function choose(rule: Rule) {
  switchKind(RULES[rule].kind);
  if (ruleOf(view.peek()) !== rule) edit({ grid: { moves: rule === "leaps" ? "knight" : "walk" } });
}

export function RulesPicker() {
  const now = view.value;
  const [rule, jump, sliding] = [ruleOf(now), viewAs(now, "jump"), viewAs(now, "sliding")];
  const seeksWorst = jump !== undefined && !jump.exit && now.wanted === 0;
  const isUnusual = seeksWorst || rule === "leaps" || rule === "obstacles";
  const [isOpen, setOpen] = useState(isUnusual);
  const group = useId();
  useEffect(() => {
    if (isUnusual) setOpen(true);
  }, [isUnusual, now.draft]);
  return (
    <details
      class="rules-picker"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        Rules:{" "}
        <strong>
          {RULES[rule].name}
          {seeksWorst && ", to the worst exit"}
        </strong>
      </summary>
      <div class="pictured" role="radiogroup" aria-label="Kind of puzzle">
        {(Object.keys(RULES) as Rule[]).map((other) => (
          <label key={other} title={RULES[other].help}>
            <input
              type="radio"
              name={group}
              checked={other === rule}
              onChange={() => choose(other)}
            />
            <span>
              <RulePicture name={other} />
              {RULES[other].name}
            </span>
          </label>
        ))}
      </div>
      <p class="aside">{RULES[rule].help}</p>
      <div key={now.draft} class="stack">
        {jump && <WorstExit jump={jump} />}
        {jump && <Moves jump={jump} change={(grid) => edit({ grid })} />}
        {sliding && <Obstacles sliding={sliding} />}
      </div>
    </details>
  );
}

function WorstExit({ jump }: { jump: JumpView }) {
  const collects = view.value.wanted > 0;
  const toggle = (on: boolean) => {
    const { rows = 1, cols = 1 } = view.peek().grid ?? {};
    edit({ grid: { exit: on ? undefined : (outcome.peek()?.worstCell ?? [rows - 1, cols - 1]) } });
  };
  return (
    <div class="row">
      <RulePicture name="worst" />
      <div class="grow">
        <Check checked={!jump.exit} onChange={toggle}>
          {collects ? "No exit" : "Find the worst exit"}
        </Check>
        <p class="aside">
          {collects
            ? "The last object to be collected wins."
            : "The flag goes on the cell that takes longest to reach."}
        </p>
      </div>
    </div>
  );
}
