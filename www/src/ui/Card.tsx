import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { closeDialog } from "../state/shell/dialog";
import { Thumbnail } from "./Thumbnail";

/** A puzzle to choose in a dialog. */
export function Card(props: {
  label: string;
  load: () => Promise<Uint8Array | undefined>;
  open: () => void;
  children?: ComponentChildren;
}) {
  const { label, load, open, children } = props;
  const id = useId();
  const choose = () => {
    closeDialog();
    open();
  };
  return (
    <button type="button" class="card" aria-label={label} aria-describedby={id} onClick={choose}>
      <Thumbnail load={load} />
      <strong>{label}</strong>
      <small id={id}>{children}</small>
    </button>
  );
}
