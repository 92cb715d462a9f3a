// Four handles on the photo, for a mouse, a finger or the arrow keys.
import { useRef } from "preact/hooks";
import type { Photo, Spot } from "./photo";

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const ARROWS: Record<string, Spot> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
/** An arrow key moves a corner by this share of the photo, and five times as far with Shift. */
const KEY_STEP = 0.005;

/** Where a pointer is on the photo that fills `frame`. */
export function spotOn(frame: Element, { width, height }: Photo["size"], event: MouseEvent): Spot {
  const box = frame.getBoundingClientRect();
  return [
    ((event.clientX - box.left) / box.width) * width,
    ((event.clientY - box.top) / box.height) * height,
  ];
}

export function Corners(props: {
  size: Photo["size"];
  corners: Spot[];
  onMove: (corners: Spot[]) => void;
  onSettle: () => void;
}) {
  const { size, corners } = props;
  const outline = useRef<SVGSVGElement>(null);
  /** From the pointer to its corner, so that a finger need not cover what it aims at. */
  const grip = useRef<{ offset: Spot; hasMoved: boolean } | undefined>(undefined);
  const inside = ([x, y]: Spot): Spot => [
    Math.min(Math.max(x, 0), size.width),
    Math.min(Math.max(y, 0), size.height),
  ];
  const spotOf = (event: PointerEvent): Spot =>
    outline.current ? spotOn(outline.current, size, event) : [0, 0];
  const release = () => {
    if (grip.current?.hasMoved) props.onSettle();
    grip.current = undefined;
  };
  const handle = ([x, y]: Spot, index: number) => (
    <button
      key={NAMES[index]}
      type="button"
      class="photo-corner"
      aria-label={`${NAMES[index]} corner`}
      aria-describedby="photo-help"
      style={{ left: `${(100 * x) / size.width}%`, top: `${(100 * y) / size.height}%` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        const [atX, atY] = spotOf(event);
        grip.current = { offset: [x - atX, y - atY], hasMoved: false };
      }}
      onPointerMove={(event) => {
        if (!grip.current) return;
        const [[atX, atY], [byX, byY]] = [spotOf(event), grip.current.offset];
        grip.current.hasMoved = true;
        props.onMove(corners.with(index, inside([atX + byX, atY + byY])));
      }}
      onLostPointerCapture={release}
      onKeyDown={(event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        const step = Math.max(size.width, size.height) * KEY_STEP * (event.shiftKey ? 5 : 1);
        props.onMove(corners.with(index, inside([x + arrow[0] * step, y + arrow[1] * step])));
        props.onSettle();
      }}
    />
  );
  return (
    <>
      <svg ref={outline} viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
        <polygon points={corners.join(" ")} />
      </svg>
      {corners.map(inside).map(handle)}
    </>
  );
}
