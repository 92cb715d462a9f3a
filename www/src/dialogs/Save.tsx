import { useState } from "preact/hooks";
import { closeDialog } from "../state/dialog";
import { type FileKind, saveFile } from "../state/exporting";
import { isCurrent, outcome } from "../state/solving";
import { view } from "../state/workshop";
import { Check, Section } from "../ui/controls";

export function Save() {
  const { playing, grid, jump, rooms } = view.value;
  const hasAnswer = isCurrent.value && !playing;
  const [solved, setSolved] = useState(false);
  const button = (kind: FileKind, label: string, withSolution = false) => {
    const save = () => {
      closeDialog();
      void saveFile(kind, withSolution);
    };
    return (
      <button type="button" onClick={save}>
        {label}
      </button>
    );
  };
  return (
    <>
      <Section title="A picture">
        {hasAnswer && (
          <Check checked={solved} onChange={setSolved}>
            With the solution
          </Check>
        )}
        <div class="row">
          {button("svg", "SVG picture", solved && hasAnswer)}
          {button("png", "PNG picture", solved && hasAnswer)}
        </div>
      </Section>
      <Section title="A file that can be opened again">
        <div class="row wraps">
          {button("json", "Puzzle file")}
          {grid && button("text", "Plain text")}
          {jump && button("topcoder", "TopCoder example")}
          {grid && button("bitmap", "Bitmap, a pixel a cell")}
        </div>
        {grid && (
          <p class="aside">
            Only the puzzle file holds everything. You are told what another format leaves out.
          </p>
        )}
      </Section>
      {rooms && hasAnswer && outcome.value?.steps !== undefined && (
        <Section title="The route">
          <div class="row">{button("commands", "Text-adventure commands")}</div>
        </Section>
      )}
    </>
  );
}
