// What a designer of keys and locks asks: can the player get stuck, and in what order do they open?
import { analysing, insight, layer, toggleLayer } from "../state/board/analysing";
import { view } from "../state/board/editor";
import { replayMistake, showsMistake } from "../state/board/replay";
import { Check, Section } from "../ui/controls";
import { Replay } from "./SolutionPanel";
import { StepTable } from "./StepTable";

const MOST_STAGES = 40;

export function Stuck() {
  const { answers = [], mistake } = insight.value ?? {};
  const waiting = analysing.stopped.value ? "Stopped, so that is unknown." : "Working it out…";
  return (
    <Section title="Can the player get stuck?">
      <p>
        {answers[0] ?? waiting} {mistake?.sentence}
      </p>
      {mistake && (
        <Check
          checked={showsMistake.value}
          onChange={(on) => (on ? replayMistake() : toggleLayer("stuck"))}
        >
          Replay the shortest way to get stuck
        </Check>
      )}
      {mistake && showsMistake.value && (
        <>
          <Replay />
          <StepTable compact />
        </>
      )}
      {answers.slice(1).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Section>
  );
}

export function LockOrder() {
  const [stages, colors] = [insight.value?.stages ?? [], view.value.stageColors];
  const shown = layer.value === "stages";
  return (
    <Section title="The order of the locks">
      <Check checked={shown} onChange={() => toggleLayer("stages")}>
        Colour each part by when it opens
      </Check>
      {shown && (
        <>
          <ol class="stages" aria-label="Parts in the order that they open">
            {stages.slice(0, MOST_STAGES).map((keys, index) => (
              <li key={index} class="row">
                <span class="swatch" style={{ background: colors[index % colors.length] }}>
                  {index + 1}
                </span>
                {index === 0 ? "Open from the start" : `With ${keys.join(", ")}`}
              </li>
            ))}
          </ol>
          <p class="aside">
            {stages.length > MOST_STAGES && `And ${stages.length - MOST_STAGES} more. `}
            This is the order if no key were ever used up. The player never rests where there is no
            colour.
          </p>
        </>
      )}
    </Section>
  );
}
