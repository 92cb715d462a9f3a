// Above the panels: how the draft's photo was read, and the way to adjust that.
import { Crop } from "lucide-preact";
import { redrawSoon, view } from "../state/board/editor";
import { currentDraft, doubtOnBoard, hasOpenQuestion } from "../state/board/open-drafts";
import { tell } from "../state/shell/notices";
import { chooseFile } from "../state/transfer/opening";
import { Check } from "../ui/controls";
import { adjust, canAsk, latestReading, questionOnBoard } from "./asking";
import { readingUnder } from "./photo";

export function PhotoBar() {
  void latestReading.value;
  const [now, { photo, photoComing }] = [view.value, currentDraft()];
  if (photoComing.value && !photo) {
    return (
      <section class="photo-bar" aria-label="The picture" aria-busy>
        <small>Reading the picture…</small>
      </section>
    );
  }
  if (hasOpenQuestion.value && !canAsk()) return <LeftOpen hasPhoto={photo !== undefined} />;
  // While a question is answered in the panels, a phone needs this room for the board.
  const topic = questionOnBoard()?.about.kind;
  if (!photo || topic === "drawings" || topic === "rules") return null;
  const reading = readingUnder(photo, now);
  const show = (isOnBoard: boolean) => {
    photo.isOnBoard.value = isOnBoard;
    redrawSoon();
  };
  return (
    <section class="photo-bar" aria-label="The picture">
      {!reading && <small>The picture is hidden, because the puzzle no longer fits it.</small>}
      {reading && now.tool === "pan" && (
        <small>
          To mend a wall, take the {now.grid?.fenced ? "fence pen" : "brush"} above the maze.
        </small>
      )}
      <div class="row">
        <div class="grow">
          {reading && (
            <Check checked={photo.isOnBoard.value} onChange={show}>
              Show the picture
            </Check>
          )}
        </div>
        <button type="button" aria-label="Adjust or save the picture" onClick={() => adjust(photo)}>
          <Crop /> Adjust or save
        </button>
      </div>
    </section>
  );
}

/** A question is open, and the picture is not there to ask it on. */
function LeftOpen({ hasPhoto }: { hasPhoto: boolean }) {
  const lacksStart = doubtOnBoard.value === "start";
  const accept = () => {
    currentDraft().doubt.value = undefined;
    tell("edit");
  };
  return (
    <section class="photo-bar" aria-label="The picture">
      <p>
        {lacksStart ? "This maze has no start yet. " : "This maze may have been misread. "}
        {hasPhoto
          ? "It no longer fits its picture: Undo brings the question back."
          : "Its picture could not be kept: open that again to answer the question."}
      </p>
      <div class="row wraps">
        {!hasPhoto && (
          <button type="button" onClick={chooseFile}>
            Open the picture again
          </button>
        )}
        {!lacksStart && (
          <button type="button" onClick={accept}>
            Its walls and ends are right
          </button>
        )}
      </div>
    </section>
  );
}
