// Several puzzles from one input, each held against the answer that the input states.
import { Check, ChevronLeft, ChevronRight, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { view } from "../state/board/editor";
import { type Batch, currentDraft, type OpenDraft } from "../state/board/open-drafts";
import { checksum } from "../state/library/store";
import { tellError } from "../state/shell/notices";
import { showInBatch } from "../state/transfer/opening";
import { IconButton } from "../ui/controls";
import type { ImportEntry } from "../wasm";
import { helper } from "../worker/client";

export function BatchPanel() {
  const [{ proposing }, draft] = [view.value, currentDraft()];
  const shown = [...(draft.batch?.drafts ?? [])].find(([, other]) => other === draft)?.[0];
  if (!draft.batch || draft.batch.isClosed.value || shown === undefined) return null;
  const edited = editedIn(draft.batch);
  if (proposing) edited.add(shown);
  return <Examples batch={draft.batch} shown={shown} edited={edited} />;
}

/** A stated answer is for the puzzle as it was read, and says nothing about an edited one. */
function editedIn({ entries, drafts }: Batch): Set<number> {
  const isEdited = ([index, draft]: [number, OpenDraft]) =>
    entries[index] && draft.checksum !== checksum(entries[index].puzzle);
  return new Set([...drafts].filter(isEdited).map(([index]) => index));
}

function Examples(props: { batch: Batch; shown: number; edited: Set<number> }) {
  const { batch, shown, edited } = props;
  const { entries } = batch;
  const answers = useAnswers(entries);
  const showEntry = (index: number) => showInBatch(batch, index);
  const agrees = (index: number) => {
    const [expected, answer] = [entries[index]?.expected, answers[index]];
    const isComparable = expected !== undefined && answer !== undefined && !edited.has(index);
    return isComparable ? expected === answer : undefined;
  };
  const stated = entries.filter(
    (entry, index) => entry.expected !== undefined && !edited.has(index),
  ).length;
  const agreeing = entries.filter((_, index) => agrees(index)).length;
  const expected = entries[shown]?.expected;
  const standing = (index: number) =>
    edited.has(index)
      ? ", edited since"
      : { true: ", agrees", false: ", does not agree", undefined: "" }[`${agrees(index)}`];
  const close = () => {
    batch.isClosed.value = true;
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
        const { outcome } = await helper.callWithRetry("solveAside", puzzle, 0);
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
