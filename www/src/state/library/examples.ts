// The puzzles that come with the page.
import type { Kind } from "../../wasm";

export interface Example {
  title: string;
  kind: Kind;
  text: string;
}

type Files = Record<string, Omit<Example, "text">>;

function listed(files: Files): Example[] {
  return Object.values(files).map((file) => ({
    title: file.title,
    kind: file.kind,
    text: JSON.stringify(file),
  }));
}

export const classics = listed(
  import.meta.glob("../../../examples/*.json", { eager: true, import: "default" }),
);
export const gallery = listed(
  import.meta.glob("../../../gallery/*.json", { eager: true, import: "default" }),
);
/** The first of the classics as a link, which opens without the module that reads files. */
export const firstExample =
  "#v1/jump/edit/AUAAv_8BAAIcCwARAAgI1NeJiPD1DQri9R0qIlVdIqL8XwGgAAQEAAAAAAgKAQAAAQACAgADAgEMSGVkZ2UgZ2FyZGVu3AyaXwE";
