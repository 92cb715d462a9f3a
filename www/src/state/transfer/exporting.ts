// Saves the puzzle as a file.
import type { Format } from "../../wasm";
import { files, helper, solver } from "../../worker/client";
import { editor, view } from "../board/editor";
import { tell, tellError } from "../shell/notices";

/** iOS makes no larger canvas. */
const LONGEST_PNG_SIDE = 4096;

export type FileKind = Format | "svg" | "png" | "commands";

const ENDINGS: Record<FileKind, string> = {
  json: ".json",
  text: ".txt",
  topcoder: ".topcoder.txt",
  bitmap: ".cells.png",
  svg: ".svg",
  png: ".png",
  commands: ".commands.txt",
};

export async function saveFile(kind: FileKind, solved = false, puzzle = editor.puzzle()) {
  const { title } = view.peek();
  try {
    tell("file");
    const contents = await contentsOf(puzzle, kind, solved);
    download(contents, (solved ? "-solved" : "") + ENDINGS[kind], title);
  } catch (error) {
    tellError("file", error);
  }
}

/** The file is named after the title. */
export function download(contents: BlobPart, ending: string, title = view.peek().title) {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  anchor.download = (stem.slice(0, 60) || "puzzle") + ending;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

async function contentsOf(puzzle: Uint8Array, kind: FileKind, solved: boolean): Promise<BlobPart> {
  switch (kind) {
    case "svg":
      return solved ? solver.call("solvedSvg", puzzle) : helper.callWithRetry("svg", puzzle);
    case "png":
      return solved
        ? solver.call("solvedPng", puzzle, LONGEST_PNG_SIDE)
        : helper.callWithRetry("png", puzzle, LONGEST_PNG_SIDE, true);
    case "commands": {
      const { text, warning } = await solver.call("commands", puzzle);
      if (warning) tell("file", { level: "warning", message: warning });
      return text;
    }
    default: {
      const { bytes, losses } = await files.callWithRetry("write", puzzle, kind);
      tell("file", ...losses.map((message) => ({ level: "warning" as const, message })));
      return bytes;
    }
  }
}
