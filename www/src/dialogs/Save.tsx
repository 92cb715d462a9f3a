import { useState } from "preact/hooks";
import { factsOf } from "../kinds";
import { view } from "../state/board/editor";
import { isCurrent, outcome } from "../state/board/solving";
import { closeDialog } from "../state/shell/dialog";
import { type FileKind, saveFile } from "../state/transfer/exporting";
import { Check, Section } from "../ui/controls";
import type { Format } from "../wasm";

const FORMAT_NAMES: Record<Format, string> = {
  json: "Puzzle file",
  text: "Plain text",
  topcoder: "TopCoder example",
  bitmap: "Bitmap, a pixel a cell",
};

export function Save() {
  const { playing } = view.value;
  const { formats, ground } = factsOf(view.value);
  const hasAnswer = isCurrent.value && !playing;
  const [solved, setSolved] = useState(false);
  const button = (kind: FileKind, label: string, withSolution = false) => {
    const save = () => {
      closeDialog();
      void saveFile(kind, withSolution);
    };
    return (
      <button key={kind} type="button" onClick={save}>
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
          {button("json", FORMAT_NAMES.json)}
          {formats.map((format) => button(format, FORMAT_NAMES[format]))}
        </div>
        {formats.length > 0 && (
          <p class="aside">
            Only the puzzle file holds everything. You are told what another format leaves out.
          </p>
        )}
      </Section>
      {ground === "map" && hasAnswer && outcome.value?.steps !== undefined && (
        <Section title="The route">
          <div class="row">{button("commands", "Text-adventure commands")}</div>
        </Section>
      )}
    </>
  );
}
