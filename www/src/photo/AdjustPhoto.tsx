// The original with the reading and the route on top, and the ways to correct the reading.
import { Download } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { view } from "../state/board/editor";
import { currentDraft } from "../state/board/open-drafts";
import { isCurrent, outcome } from "../state/board/solving";
import { closeDialog } from "../state/shell/dialog";
import { messageOf } from "../state/shell/notices";
import { download } from "../state/transfer/exporting";
import { Check, Segmented } from "../ui/controls";
import { Notes } from "../ui/Notices";
import { files } from "../worker/client";
import { Adjustment, AUTOMATIC } from "./adjusting";
import { Corners, spotOn } from "./Corners";
import { Doubts } from "./PhotoBar";
import { missingEnd, type Photo, readingUnder, type Spot } from "./photo";
import { adjusted, drawnOn, placeEnd } from "./reading";

type Mode = "corners" | "start" | "exit";

const MODES: [Mode, string][] = [
  ["corners", "Corners"],
  ["start", "Start"],
  ["exit", "Exit"],
];
const HELP: Record<Mode, string> = {
  corners: "Drag the corners onto the maze's own, or move them with the arrow keys.",
  start: "Tap where the maze starts.",
  exit: "Tap where the maze ends.",
};

export function AdjustPhoto() {
  const photo = adjusted.value;
  // Back and Forward change the draft behind the dialog.
  void view.value.draft;
  const isLeft = !photo || (photo.readings.value.length > 0 && currentDraft().photo !== photo);
  useEffect(() => {
    if (isLeft) closeDialog();
  }, [isLeft]);
  return isLeft ? null : <Adjusting key={photo.id} photo={photo} />;
}

function Adjusting({ photo }: { photo: Photo }) {
  const adjustment = useMemo(() => new Adjustment(photo), [photo]);
  const reading = readingUnder(photo, view.value);
  const missing = reading && missingEnd(photo, view.value);
  const [mode, setMode] = useState<Mode>(missing ?? "corners");
  const [showsWalls, setShowsWalls] = useState(true);
  const [settings, problem] = [adjustment.settings.value, adjustment.problem.value];
  const isReading = adjustment.isReading.value;
  const { width, height } = photo.size;
  useEffect(() => {
    // A corner that has cut an end off must stay at hand, to be dragged back.
    if (missing && mode !== "corners") setMode(missing);
  }, [missing]);

  const tap = (spot: Spot) => {
    if (mode !== "corners" && !isReading)
      void adjustment.attempt(() => placeEnd(photo, mode, spot));
  };
  const save = async () => {
    const drawn = drawnOn(photo, false);
    if (!drawn) return;
    download(await files.callWithRetry("scanPng", photo.file, photo.id, drawn), "-solved.png");
  };
  return (
    <div class="photo" aria-busy={isReading}>
      <div class="photo-stage">
        <div class="photo-frame" data-mode={mode} style={{ "--shape": width / height }}>
          <Original photo={photo} showsWalls={showsWalls} adjustment={adjustment} onTap={tap} />
          {mode === "corners" && (
            <Corners
              size={photo.size}
              corners={settings.corners ?? reading?.report.corners ?? cornersWithin(photo)}
              onMove={(corners) => adjustment.change({ corners })}
              onSettle={() => adjustment.apply()}
            />
          )}
        </div>
      </div>
      <div class="photo-controls">
        {reading && (
          <Segmented label="What to place" options={MODES} value={mode} onChange={setMode} />
        )}
        <p id="photo-help" aria-live="polite">
          {missing && <strong>The picture shows no {missing}. </strong>}
          {HELP[mode]}
        </p>
        <div aria-live="polite">
          {problem && <Notes list={[{ level: "error", message: problem }]} />}
          {!problem && reading && <Doubts reading={reading} />}
          <small>{isReading ? "Reading…" : reading?.report.summary}</small>
        </div>
        <label class="field">
          <span>What counts as a wall</span>
          <input
            type="range"
            min={-1}
            max={1}
            step={0.1}
            value={settings.faintness}
            onInput={(event) => adjustment.apply({ faintness: event.currentTarget.valueAsNumber })}
          />
          <span class="photo-scale" aria-hidden="true">
            <span>Only bold lines</span>
            <span>Faint lines too</span>
          </span>
        </label>
        <div>
          <Check
            checked={settings.lightWalls ?? reading?.report.lightWalls ?? false}
            onChange={(lightWalls) => adjustment.apply({ lightWalls })}
          >
            Light walls on a dark ground
          </Check>
          <Check checked={showsWalls} onChange={setShowsWalls}>
            Show the walls that were read
          </Check>
        </div>
        <small>
          Mend single walls on the board afterwards: a new reading replaces them, until you undo it.
        </small>
        <div class="row wraps">
          <button type="button" class="primary" onClick={closeDialog}>
            Done
          </button>
          <button type="button" disabled={!reading} onClick={() => adjustment.attempt(save)}>
            <Download /> Save picture
          </button>
          <button type="button" class="quiet" onClick={() => adjustment.apply(AUTOMATIC)}>
            Reset
          </button>
        </div>
      </div>
    </div>
  );
}

function cornersWithin({ size: { width, height } }: Photo): Spot[] {
  const [left, top, right, bottom] = [0.1 * width, 0.1 * height, 0.9 * width, 0.9 * height];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

function Original(props: {
  photo: Photo;
  showsWalls: boolean;
  adjustment: Adjustment;
  onTap: (spot: Spot) => void;
}) {
  const { photo, showsWalls, adjustment } = props;
  const ref = useRef<HTMLCanvasElement>(null);
  const board = [view.value.revision, outcome.value, isCurrent.value];
  useEffect(() => {
    let isLatest = true;
    const show = async () => {
      const drawn = drawnOn(photo, showsWalls);
      const bitmap = await files.callWithRetry("scanView", photo.file, photo.id, drawn);
      if (isLatest && ref.current) {
        Object.assign(ref.current, { width: bitmap.width, height: bitmap.height });
        ref.current.getContext("2d")?.drawImage(bitmap, 0, 0);
      }
      bitmap.close();
    };
    show().catch((error) => {
      adjustment.problem.value = messageOf(error);
    });
    return () => {
      isLatest = false;
    };
  }, [...board, photo.readings.value, photo.lacksStart.value, showsWalls]);
  return (
    <canvas
      ref={ref}
      role="img"
      aria-label="The picture, with its reading and route"
      onClick={(event) => props.onTap(spotOn(event.currentTarget, photo.size, event))}
    />
  );
}
