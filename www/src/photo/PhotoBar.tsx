// Above the panels: how the draft's photo was read, and the way to adjust that.
import { Crop } from "lucide-preact";
import { redrawSoon, view } from "../state/board/editor";
import { currentDraft } from "../state/board/open-drafts";
import { Check } from "../ui/controls";
import { Notes } from "../ui/Notices";
import { missingEnd, type PhotoReading, readingUnder } from "./photo";
import { adjust } from "./reading";

export function PhotoBar() {
  const [now, { photo }] = [view.value, currentDraft()];
  if (!photo) return null;
  const reading = readingUnder(photo, now);
  const show = (isOnBoard: boolean) => {
    photo.isOnBoard.value = isOnBoard;
    redrawSoon();
  };
  return (
    <section class="photo-bar" aria-label="The picture">
      {!reading && <small>The picture is hidden, because the puzzle no longer fits it.</small>}
      {reading && missingEnd(photo, now) && (
        <p>Place the start and the exit, on the board or under Adjust.</p>
      )}
      {reading && photo.isOnBoard.value && <Doubts reading={reading} />}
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

export function Doubts({ reading: { report } }: { reading: PhotoReading }) {
  if (report.doubts.length === 0) return null;
  const message = ["The reading may be wrong.", ...report.doubts].join(" ");
  return <Notes list={[{ level: "warning", message }]} />;
}
