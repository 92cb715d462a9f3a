// What a generated puzzle has besides its size: thin walls, a shape, and things.
import { signal } from "@preact/signals";
import { factsOf, viewAs } from "../kinds";
import { view } from "../state/board/editor";
import { tell } from "../state/shell/notices";
import { Check, Segmented } from "../ui/controls";
import type { Extra, Shape, Texture, View } from "../wasm";
import { update } from "./Makers";

type Outline = Extract<Shape, string> | "rectangle" | "word" | "picture";

const OUTLINES: [Outline, string][] = [
  ["rectangle", "Rectangle"],
  ["circle", "Circle"],
  ["heart", "Heart"],
  ["star", "Star"],
  ["diamond", "Diamond"],
  ["word", "A word"],
  ["picture", "The dark part of a picture"],
];
const TEXTURES: [Texture, string][] = [
  ["winding", "Winding"],
  ["branching", "Branching"],
  ["loops", "With loops"],
];
const EXTRA_NAMES: Record<Extra, string> = {
  keys: "Keys and locks",
  coins: "Coins",
  ice: "Ice",
  arrows: "Arrows",
  portals: "Portals",
  numbers: "Numbers",
};
/** A picture is scaled to this many pixels on its longer side. */
const PICTURE_SIDE = 256;

interface Settings {
  /** Until it is chosen, it is as in the maze on the board. */
  thin?: boolean;
  texture: Texture;
  outline: Outline;
  word: string;
  picture?: { name: string; shape: Shape };
  extras: Extra[];
}

const settings = signal<Settings>({
  texture: "winding",
  outline: "rectangle",
  word: "MAZE",
  extras: [],
});

/** The settings that apply to this kind of puzzle, as the generator takes them. */
export function featuresFor(now: View) {
  const { thin = now.grid?.fenced ?? false, texture, extras } = settings.value;
  const jump = viewAs(now, "jump");
  const shape = jump && shapeOf(settings.value);
  return {
    thin: jump?.preset === "walk" && (thin || shape !== undefined),
    texture,
    shape,
    with: extras.filter((extra) => factsOf(now).extras.includes(extra)),
  };
}

function shapeOf({ outline, word, picture }: Settings): Shape | undefined {
  if (outline === "word") return { text: word };
  if (outline === "picture") return picture?.shape;
  return outline === "rectangle" ? undefined : outline;
}

export function Features() {
  const [jump, { thin, texture, shape }] = [viewAs(view.value, "jump"), featuresFor(view.value)];
  const { extras } = settings.value;
  const choose = (extra: Extra, on: boolean) =>
    update(settings, { extras: on ? [...extras, extra] : extras.filter((it) => it !== extra) });
  return (
    <>
      {jump && <OutlineFields />}
      {jump?.preset === "walk" && !shape && (
        <Check checked={thin} onChange={(thin) => update(settings, { thin })}>
          Thin walls
        </Check>
      )}
      {thin && (
        <Segmented
          label="Texture"
          options={TEXTURES}
          value={texture}
          onChange={(texture) => update(settings, { texture })}
        />
      )}
      <fieldset class="switches" aria-label="Things to put in">
        {factsOf(view.value).extras.map((extra) => (
          <Check key={extra} checked={extras.includes(extra)} onChange={(on) => choose(extra, on)}>
            {EXTRA_NAMES[extra]}
          </Check>
        ))}
      </fieldset>
    </>
  );
}

function OutlineFields() {
  const { outline, word, picture } = settings.value;
  return (
    <div class="row bottom">
      <label class="field">
        <span>Shape</span>
        <select
          value={outline}
          onChange={({ currentTarget }) =>
            update(settings, { outline: OUTLINES[currentTarget.selectedIndex]?.[0] ?? outline })
          }
        >
          {OUTLINES.map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {outline === "word" && (
        <label class="field">
          <span>Word</span>
          <input
            value={word}
            autocomplete="off"
            onInput={(event) => update(settings, { word: event.currentTarget.value })}
          />
        </label>
      )}
      {outline === "picture" && (
        <button type="button" class="picture-choice" onClick={choosePicture}>
          <span class="cut">{picture?.name ?? "Choose a picture"}</span>
        </button>
      )}
    </div>
  );
}

function choosePicture() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      update(settings, { picture: { name: file.name, shape: await darkPartOf(file) } });
    } catch {
      tell("edit", { level: "error", message: `${file.name} cannot be read as a picture.` });
    }
  });
  input.click();
}

/** What is transparent counts as light. */
async function darkPartOf(file: File): Promise<Shape> {
  const image = await createImageBitmap(file);
  const scale = PICTURE_SIDE / Math.max(image.width, image.height);
  const [cols, rows] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = new OffscreenCanvas(cols, rows).getContext("2d");
  if (!context) throw new Error("There is no canvas.");
  context.fillStyle = "white";
  context.fillRect(0, 0, cols, rows);
  context.drawImage(image, 0, 0, cols, rows);
  image.close();
  const { data } = context.getImageData(0, 0, cols, rows);
  const dark = Array.from({ length: cols * rows }, (_, index) => {
    const [red = 0, green = 0, blue = 0] = data.subarray(4 * index, 4 * index + 3);
    return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
  });
  return { picture: { cols, dark } };
}
