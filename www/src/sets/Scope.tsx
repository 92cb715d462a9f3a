import { useState } from "preact/hooks";
import { currentDraft, setOf } from "../state/board/open-drafts";
import { puzzleOnBoard, wholeWork } from "../state/transfer/exporting";
import { Segmented } from "../ui/controls";

const SCOPES: [boolean, string][] = [
  [true, "The whole set"],
  [false, "Only this puzzle"],
];

/** Lets the user of a dialog choose between the open set and the puzzle on the board. */
export function useScope() {
  const isInSet = setOf(currentDraft()) !== undefined;
  const [isSet, setIsSet] = useState(isInSet);
  const choice = isInSet && (
    <Segmented label="What to include" options={SCOPES} value={isSet} onChange={setIsSet} />
  );
  return { isSet, subject: isSet ? wholeWork : puzzleOnBoard, choice };
}
