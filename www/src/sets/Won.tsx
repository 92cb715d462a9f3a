// What follows a win: the next puzzle of a set, or its score.
import { Star, Trophy } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { actions } from "../actions";
import { currentPlace } from "../state/board/open-drafts";
import { focusBoard } from "../state/board/playing";
import { goToMember } from "../state/sets/arranging";
import type { OpenSet } from "../state/sets/open-set";
import { forgetProgress, nextToWin, scoreOf } from "../state/sets/progress";
import { progressOf } from "../state/sets/progress-store";
import { isEmbedded } from "../state/shell/screen";
import { CopyButton } from "../ui/CopyButton";
import { ActionButton } from "../ui/controls";

export function Won() {
  const place = currentPlace();
  const next = place && nextToWin(place.set, place.index);
  const finished = place && next === undefined ? place.set : undefined;
  const isCourse = (finished?.members.value.length ?? 0) > 1;
  const hasStar = place && progressOf(place.member.puzzle).result === "perfect";
  const onward = useRef<HTMLButtonElement>(null);
  useEffect(() => onward.current?.focus({ preventScroll: true }), []);
  const goTo = (set: OpenSet, index: number) => {
    goToMember(set, index);
    focusBoard();
  };
  const startOver = (set: OpenSet) => {
    goTo(set, 0);
    forgetProgress(set);
  };
  return (
    <div class="won">
      {hasStar ? (
        <Star role="img" aria-label="A star, for a shortest way" fill="currentColor" />
      ) : (
        <Trophy />
      )}
      <strong>{isCourse ? "You have won them all!" : "You won!"}</strong>
      {place && next !== undefined && (
        <button ref={onward} type="button" class="primary" onClick={() => goTo(place.set, next)}>
          Next puzzle
        </button>
      )}
      {finished && (
        <>
          <p class="score">{scoreOf(finished)}</p>
          <CopyButton text={scoreOf(finished)} label="Copy the score" />
        </>
      )}
      <ActionButton action={{ ...actions.restart, label: "Play again" }} labelled />
      {finished && isCourse && (
        <button type="button" onClick={() => startOver(finished)}>
          Start the set over
        </button>
      )}
      {!isEmbedded && next === undefined && (
        <ActionButton action={{ ...actions.gallery, label: "More puzzles" }} labelled />
      )}
    </div>
  );
}
