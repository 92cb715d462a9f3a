// Several puzzles from one input, each held against the answer that the input states.
import { Check, ChevronLeft, ChevronRight, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { tellError } from "../state/notices";
import { batchRead, showEntry } from "../state/opening";
import { view } from "../state/workshop";
import { IconButton } from "../ui/controls";
import type { ImportEntry } from "../wasm";
import { helper } from "../worker/client";

export function BatchPanel() {
  const batch = batchRead.value;
  if (batch?.document !== view.value.document) return null;
  return <Batch entries={batch.entries} shown={batch.shown} />;
}

function Batch({ entries, shown }: { entries: ImportEntry[]; shown: number }) {
  const answers = useAnswers(entries);
  const agrees = (index: number) => {
    const [expected, answer] = [entries[index]?.expected, answers[index]];
    return expected === undefined || answer === undefined ? undefined : expected === answer;
  };
  const stated = entries.filter((entry) => entry.expected !== undefined).length;
  const agreeing = entries.filter((_, index) => agrees(index)).length;
  const expected = entries[shown]?.expected;
  const standing = (index: number) =>
    ({ true: ", agrees", false: ", does not agree", undefined: "" })[`${agrees(index)}`];
  const close = () => {
    batchRead.value = undefined;
  };
  return (
    <section class="batch" aria-label="Examples that were read">
      <div class="row">
        <IconButton
          icon={ChevronLeft}
          label="Previous example"
          onClick={() => showEntry(shown - 1)}
        />
        <p class="grow">
          <strong>Example {shown}</strong>
          {expected === undefined ? " states no answer" : `: Returns ${expected}${standing(shown)}`}
          {agrees(shown) === false && ` with our ${answers[shown]}`}
          <br />
          <small>
            {stated > 0 &&
              answers.length === entries.length &&
              `${agreeing} of ${stated} stated answers agree`}
          </small>
        </p>
        <IconButton icon={ChevronRight} label="Next example" onClick={() => showEntry(shown + 1)} />
        <IconButton icon={X} label="Close the examples" onClick={close} />
      </div>
      <div class="chips" hidden={entries.length === 1}>
        {[...entries.keys()].map((index) => (
          <button
            key={index}
            type="button"
            aria-label={`Example ${index}${standing(index)}`}
            aria-pressed={index === shown}
            data-agrees={agrees(index)}
            onClick={() => showEntry(index)}
          >
            {index}
            {agrees(index) !== undefined && (agrees(index) ? <Check /> : <X />)}
          </button>
        ))}
      </div>
    </section>
  );
}

function useAnswers(entries: ImportEntry[]): number[] {
  const [answers, setAnswers] = useState<number[]>([]);
  useEffect(() => {
    let wanted = true;
    const solveAll = async () => {
      const found: number[] = [];
      setAnswers([]);
      for (const { puzzle } of entries) {
        const { outcome } = await helper.insist("solveAside", puzzle, 0);
        if (!wanted) return;
        found.push(outcome.steps ?? -1);
        setAnswers([...found]);
      }
    };
    solveAll().catch((error) => tellError("solver", error));
    return () => {
      wanted = false;
    };
  }, [entries]);
  return answers;
}
