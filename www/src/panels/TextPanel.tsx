// The puzzle as text that can be edited. Text that reads as a puzzle goes on the board at once.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf, type Notice } from "../state/notices";
import { receive, view, workshop } from "../state/workshop";
import { Notes } from "../ui/Notices";
import type { Location } from "../wasm";
import { files } from "../worker/client";

/** A browser's text area crawls past about this many characters. */
const LONGEST_TEXT = 300_000;
const TYPING_REST_MS = 350;

/** Text with a mistake in it waits here while another panel is shown. */
let unfinished: { text: string; revision: number; notes: Notice[] } | undefined;

export function TextPanel() {
  const { revision } = view.value;
  const kept = unfinished?.revision === revision ? unfinished : undefined;
  const [text, setText] = useState<string | undefined>(kept?.text ?? "");
  const [notes, setNotes] = useState(kept?.notes ?? []);
  /** The revision that the text stands for, and a count of the keystrokes. */
  const state = useRef({ revision: kept?.revision, typed: 0 }).current;

  useEffect(() => {
    if (state.revision === revision) return;
    const typed = ++state.typed;
    state.revision = revision;
    writeText().then(
      (written) => {
        if (typed !== state.typed) return;
        setText(written);
        setNotes([]);
      },
      (error) => setNotes([{ level: "error", message: messageOf(error) }]),
    );
  }, [revision, state]);

  const apply = async (input: string, typed: number) => {
    if (typed !== state.typed) return;
    const result = await files.insist("read", input, {});
    if (typed !== state.typed || view.peek().revision !== state.revision) return;
    const entry = "read" in result ? result.read.entries[0] : undefined;
    if (entry) receive(entry.puzzle, "rewritten");
    const notes: Notice[] =
      "read" in result ? result.read.notes.slice(0, 5) : [{ level: "error", ...result.refused }];
    state.revision = view.peek().revision;
    unfinished = entry ? undefined : { text: input, revision: state.revision, notes };
    setNotes(notes);
  };
  const onInput = (input: string) => {
    const typed = ++state.typed;
    const fail = (error: unknown) => setNotes([{ level: "error", message: messageOf(error) }]);
    setText(input);
    setTimeout(() => apply(input, typed).catch(fail), TYPING_REST_MS);
  };

  if (text === undefined) {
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
      <Editor
        text={text}
        invalid={error !== undefined}
        mistake={error?.location}
        onInput={onInput}
      />
      {notes.length > 0 ? (
        <Notes list={notes} />
      ) : (
        <p class="aside">Edit this puzzle file, or put any maze in its place.</p>
      )}
    </>
  );
}

async function writeText(): Promise<string | undefined> {
  const puzzle = workshop.committed();
  if (puzzle.length > LONGEST_TEXT) return undefined;
  const { bytes } = await files.insist("write", puzzle, "json");
  return bytes.length > LONGEST_TEXT ? undefined : new TextDecoder().decode(bytes);
}

/** An invisible copy of the text lies behind the text area, and carries the mark of a mistake. */
function Editor(props: {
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
