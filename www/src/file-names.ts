/** What an untitled input is called: its file's name, without the ending. */
export function titleOf(input: Blob | string): string {
  return input instanceof File ? input.name.replace(/(?<=.)\.[^.]*$/, "") : "";
}

export function fileNameFor(title: string, ending: string): string {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return (stem.slice(0, 60) || "puzzle") + ending;
}
