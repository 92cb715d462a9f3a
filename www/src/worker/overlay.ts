// Draws a reading and its route over the original picture.
import type { Overlay } from "../../generated/mazewright_wasm_tools.js";

/** A picture is the same in the light and the dark theme, and so are these. */
export const COLORS = { wall: "#1f56c4", route: "#c83a1e", exit: "#177245", doubt: "#e08a00" };

/** `scale` is the canvas's pixels to one of the picture's. */
export function drawOverlay(
  context: OffscreenCanvasRenderingContext2D,
  { walls, route, places, start, exit, cellWidth }: Overlay,
  scale: number,
  { showsWalls, showsStart }: { showsWalls: boolean; showsStart: boolean },
) {
  // Lines follow the cells' size, but stay visible when the whole picture is on a small screen.
  const hair = Math.max(context.canvas.width, context.canvas.height) / scale / 700;
  const stroke = (color: string, width: number) => {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  };
  context.scale(scale, scale);
  context.lineCap = context.lineJoin = "round";

  if (showsWalls) {
    context.beginPath();
    for (const [index, [x, y]] of walls.entries()) context[index % 2 ? "lineTo" : "moveTo"](x, y);
    stroke(COLORS.wall, Math.max(hair, cellWidth * 0.09));
  }
  for (const [x, y] of places) {
    context.beginPath();
    context.arc(x, y, Math.max(14 * hair, cellWidth * 0.7), 0, 2 * Math.PI);
    stroke("#fff", 8 * hair);
    stroke(COLORS.doubt, 5 * hair);
  }

  const width = Math.max(2 * hair, cellWidth * 0.22);
  context.beginPath();
  for (const [x, y] of route) context.lineTo(x, y);
  stroke("#fffc", width * 1.6);
  stroke(COLORS.route, width);

  // The start is round and the exit square, so that they differ without colour too.
  const radius = Math.max(6 * hair, cellWidth * 0.32);
  const mark = (color: string, trace: () => void) => {
    context.beginPath();
    trace();
    stroke("#fff", radius * 0.5);
    context.fillStyle = color;
    context.fill();
  };
  if (showsStart) mark(COLORS.wall, () => context.arc(...start, radius, 0, 2 * Math.PI));
  if (!exit) return;
  mark(COLORS.exit, () => context.rect(exit[0] - radius, exit[1] - radius, 2 * radius, 2 * radius));
}
