// What other rules set aside lives only in the editor's memory. So a draft is stored with the
// puzzle as it was before the switch, and that becomes a draft of its own if the memory is lost.
import { view } from "../board/editor";
import { slotOf } from "../board/open-drafts";
import type { OpenDraft } from "../open-work";
import { type FormerPuzzle, newId } from "./store";

/** To be called after every undo step of the draft on the board. */
export function trackFormerPuzzles(draft: OpenDraft, committed: Uint8Array) {
  const { rules, setAside, title, puzzle } = view.peek();
  const [slot, last, hidden] = [slotOf(draft), draft.lastStep, setAside.byRules];
  const isBack = (former: { draft: number; rules: string }) =>
    former.draft === draft.key && (!hidden || former.rules === rules);
  slot.formers = (slot.formers ?? []).filter((former) => !isBack(former));
  if (last && last.rules !== rules && hidden && hidden !== last.hidden) {
    const name = `${title || draft.fileName || "Untitled"} (${last.rules})`;
    const doubt = draft.doubt.peek();
    const stored: FormerPuzzle = {
      id: newId(),
      name,
      title,
      kind: last.kind,
      puzzle: last.puzzle,
      doubt: doubt === "checking" ? "reading" : doubt,
    };
    slot.formers.push({ draft: draft.key, rules: last.rules, stored });
  }
  draft.lastStep = { rules, hidden, kind: puzzle.kind, puzzle: committed };
}
