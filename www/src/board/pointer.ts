// Turns mouse, pen, touch and wheel events into the workshop's commands.
import { sendAndGlide } from "../state/playing";
import { send, view } from "../state/workshop";
import type { Point } from "../wasm";

/** A trackpad's scroll stays a pan, however fast it gets, until it has rested for this long. */
const SCROLL_REST_MS = 200;

export function listenForPointers(canvas: HTMLCanvasElement) {
  const down = new Map<number, Point>();
  /** Two fingers, or a mouse's other buttons, move the view and not the tool. */
  let steering = false;
  let lastScroll = Number.NEGATIVE_INFINITY;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  canvas.addEventListener("pointerdown", (event) => {
    // A field that is being typed in applies its value first. If that resizes the grid, the cell
    // under the pointer is no longer the one that was aimed at.
    const size = () => [view.peek().grid?.rows, view.peek().grid?.cols].join();
    const aimedAt = size();
    canvas.focus({ preventScroll: true });
    if (size() !== aimedAt) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    steering = down.size > 1 || event.button !== 0;
    send(steering ? "cancel" : { press: pointOf(event) });
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) {
      if (event.pointerType !== "touch") send({ hover: pointOf(event) });
      return;
    }
    const before = spreadOf(down);
    down.set(event.pointerId, pointOf(event));
    if (!steering) {
      const passed = event.getCoalescedEvents?.() ?? [];
      send({ drag: (passed.length > 0 ? passed : [event]).map(pointOf) });
      return;
    }
    const { centre, radius } = spreadOf(down);
    send({ pan: { x: centre.x - before.centre.x, y: centre.y - before.centre.y } });
    if (before.radius > 0 && radius > 0)
      send({ zoom: { at: centre, factor: radius / before.radius } });
  });

  canvas.addEventListener("pointerup", (event) => {
    if (down.delete(event.pointerId) && !steering) sendAndGlide("release");
  });
  canvas.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    send("cancel");
  });
  canvas.addEventListener("pointerleave", () => send({ hover: undefined }));
  canvas.addEventListener("dblclick", (event) => send({ doubleClick: pointOf(event) }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, timeStamp } = event;
    const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33;
    const isNotch = deltaX === 0 && Math.abs(deltaY * pixels) >= 50;
    // A trackpad's pinch arrives as a wheel with Ctrl held.
    const isPinch = event.ctrlKey || event.metaKey;
    if (isPinch || (isNotch && !event.shiftKey && timeStamp - lastScroll > SCROLL_REST_MS)) {
      const exponent = -deltaY * pixels * (isNotch ? 0.002 : 0.01);
      send({ zoom: { at: pointOf(event), factor: Math.exp(Math.max(-1, Math.min(1, exponent))) } });
    } else {
      lastScroll = timeStamp;
      send({ pan: { x: -deltaX * pixels, y: -deltaY * pixels } });
    }
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/** The middle of the pointers, and how far they are from it. */
function spreadOf(pointers: Map<number, Point>) {
  const points = [...pointers.values()];
  const mean = (value: (point: Point) => number) =>
    points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const centre = { x: mean((point) => point.x), y: mean((point) => point.y) };
  return { centre, radius: mean((point) => Math.hypot(point.x - centre.x, point.y - centre.y)) };
}
