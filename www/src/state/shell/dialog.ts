import { signal } from "@preact/signals";

export type DialogName =
  | "share"
  | "gallery"
  | "examples"
  | "arrange"
  | "worksheets"
  | "print"
  | "drafts"
  | "save"
  | "paste"
  | "readings"
  | "help"
  | "confirm"
  | "choosePhoto"
  | "photo";

export interface Confirmation {
  question: string;
  answer: string;
  run: () => void;
}

/** The dialog that is open. */
export const dialog = signal<DialogName | undefined>(undefined);
export const confirmation = signal<Confirmation | undefined>(undefined);

export function closeDialog() {
  dialog.value = undefined;
}

export function askFirst(question: Confirmation) {
  confirmation.value = question;
  dialog.value = "confirm";
}
