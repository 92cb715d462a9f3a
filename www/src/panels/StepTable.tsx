import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { factsOf } from "../kinds";
import { insight } from "../state/board/analysing";
import { editor, view } from "../state/board/editor";
import { goToStep, position, showsMistake, subject } from "../state/board/replay";
import { isCurrent, outcome } from "../state/board/solving";
import type { Rows } from "../wasm";

const NO_ROWS: Rows = { total: 0, rows: [] };
/** A route can have millions of steps, so the table shows the page that the replay is on. */
const PAGE = 100;

export function StepTable({ compact }: { compact?: boolean }) {
  const ref = useRef<HTMLElement>(null);
  const current = useComputed(() => {
    const at = subject.value === "route" ? position.value : undefined;
    return at === undefined ? undefined : Math.round(at);
  }).value;
  const first = Math.floor((current ?? 0) / PAGE) * PAGE;
  const { stepColumns } = factsOf(view.value);
  // While an edit is being solved the rows stay, so that the click which applied it finds its row.
  const listed = useRef(NO_ROWS);
  const isKnown = outcome.value && (!showsMistake.value || insight.value?.mistake);
  if (!isKnown) listed.current = NO_ROWS;
  else if (isCurrent.value) listed.current = editor.steps(first, PAGE);
  const { total, rows } = listed.current;
  useEffect(() => {
    const [box, row] = [ref.current, ref.current?.querySelector("[aria-current]")];
    if (box && current !== undefined && row instanceof HTMLElement)
      box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [current]);
  return (
    <section ref={ref} class={compact ? "steps compact" : "steps"} aria-label="Steps">
      {first > 0 && (
        <button type="button" class="quiet" onClick={() => goToStep(first - 1)}>
          Earlier steps
        </button>
      )}
      <table>
        {showsMistake.value && <caption>The shortest way to get stuck</caption>}
        <thead>
          <tr>
            {["Step", ...stepColumns].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ index = 0, columns }) => (
            <tr
              key={index}
              aria-current={index === current ? "step" : undefined}
              onClick={() => goToStep(index)}
            >
              <td>
                <button type="button" aria-label={`Go to step ${index}`}>
                  {index}
                </button>
              </td>
              {columns.map((text, column) => (
                <td
                  key={column}
                  class={stepColumns[column] === "ID" ? "id cut" : undefined}
                  title={text}
                >
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {first + PAGE < total && (
        <button type="button" class="quiet" onClick={() => goToStep(first + PAGE)}>
          Later steps
        </button>
      )}
      {total === 0 && outcome.value?.impossible && (
        <p class="aside">There is no solution to list.</p>
      )}
    </section>
  );
}
