import { useEffect, useRef } from "preact/hooks";
import { view } from "../state/board/editor";
import { followBoard, text, textNotes, typeText } from "../state/transfer/puzzle-text";
import { Notes } from "../ui/Notices";
import type { Location } from "../wasm";

export function TextPanel() {
  const [shown, notes] = [text.value, textNotes.value];
  useEffect(followBoard, [view.value.revision]);
  if (shown === undefined) {
    return (
      <p>
        This puzzle is too large to edit as text here. Save the puzzle file, edit that, and open it
        again.
      </p>
    );
  }
  const error = notes.find((note) => note.level === "error");
  return (
    <>
      <TextArea
        text={shown}
        invalid={error !== undefined}
        mistake={error?.location}
        onInput={typeText}
      />
      {notes.length > 0 ? (
        <Notes list={notes} />
      ) : (
        <p class="aside">Edit this puzzle file, or put any maze in its place.</p>
      )}
    </>
  );
}

/** An invisible copy of the text lies behind the text area, and carries the mark of a mistake. */
function TextArea(props: {
  text: string;
  invalid: boolean;
  mistake: Location | undefined;
  onInput: (text: string) => void;
}) {
  const { text, mistake } = props;
  const backdrop = useRef<HTMLPreElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const follow = () => {
    if (backdrop.current && area.current)
      backdrop.current.style.translate = `${-area.current.scrollLeft}px ${-area.current.scrollTop}px`;
  };
  useEffect(follow);
  const line = mistake ? [...(text.split("\n")[mistake.line - 1] ?? "")] : [];
  return (
    <div class="editor">
      {mistake && (
        <pre ref={backdrop} aria-hidden="true">
          {"\n".repeat(mistake.line - 1)}
          <span>
            {line.slice(0, mistake.column - 1).join("")}
            <mark>{line[mistake.column - 1] ?? " "}</mark>
          </span>
        </pre>
      )}
      <textarea
        ref={area}
        aria-label="Puzzle text"
        aria-invalid={props.invalid}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onScroll={follow}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </div>
  );
}
