import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { factsOf } from "../kinds";
import { layer, usualLayer } from "../state/board/analysing";
import { editor, view } from "../state/board/editor";
import { position, seek, showsMistake, subject } from "../state/board/replay";
import { isCurrent, outcome } from "../state/board/solving";

/** A route can have millions of steps, so the table shows the page that the replay is on. */
const PAGE = 100;

export function StepTable({ compact }: { compact?: boolean }) {
  const ref = useRef<HTMLElement>(null);
  const current = useComputed(() => {
    const at = subject.value === "route" && !showsMistake.value ? position.value : undefined;
    return at === undefined ? undefined : Math.round(at);
  }).value;
  const first = Math.floor((current ?? 0) / PAGE) * PAGE;
  const { stepColumns } = factsOf(view.value);
  const { total, rows } =
    outcome.value && isCurrent.value ? editor.steps(first, PAGE) : { total: 0, rows: [] };
  const goTo = (step: number) => {
    subject.value = "route";
    if (showsMistake.peek()) layer.value = usualLayer.peek();
    seek(step);
  };
  useEffect(() => {
    const [box, row] = [ref.current, ref.current?.querySelector("[aria-current]")];
    if (box && current !== undefined && row instanceof HTMLElement)
      box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [current]);
  return (
    <section ref={ref} class={compact ? "steps compact" : "steps"} aria-label="Steps">
      {first > 0 && (
        <button type="button" class="quiet" onClick={() => goTo(first - 1)}>
          Earlier steps
        </button>
      )}
      <table>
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
              onClick={() => goTo(index)}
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
        <button type="button" class="quiet" onClick={() => goTo(first + PAGE)}>
          Later steps
        </button>
      )}
      {total === 0 && outcome.value?.impossible && (
        <p class="aside">There is no solution to list.</p>
      )}
    </section>
  );
}
