import { Copy, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { closeDialog } from "../state/dialog";
import * as store from "../state/drafts";
import { allSaved, draftId, forgetDraft, reportStoreFailure } from "../state/keeping";
import { openDraft } from "../state/opening";
import { Field, IconButton } from "../ui/controls";
import { Notes } from "../ui/Notices";
import { Thumbnail } from "../ui/Thumbnail";
import type { Kind } from "../wasm";

const KIND_NAMES: Record<Kind, string> = {
  jump: "Jump maze",
  sliding: "Sliding maze",
  rooms: "Room map",
};

export function Drafts() {
  const [drafts, setDrafts] = useState<store.Draft[]>();
  const [deleted, setDeleted] = useState<store.Draft>();
  const listAfter = (change: Promise<unknown>) =>
    change.then(store.listDrafts).then(setDrafts, (error) => {
      closeDialog();
      reportStoreFailure(error);
    });
  useEffect(() => void listAfter(allSaved()), []);
  const remove = (draft: store.Draft) => {
    forgetDraft(draft.id);
    setDeleted(draft);
    void listAfter(store.deleteDraft(draft));
  };
  const restore = (draft: store.Draft) => {
    setDeleted(undefined);
    void listAfter(store.restoreDraft(draft));
  };
  const open = (draft: store.Draft) => {
    closeDialog();
    openDraft(draft);
  };
  return (
    <>
      <p class="aside">
        {drafts?.length === 0 ? "There are none yet. " : ""}A puzzle saves itself here, in this
        browser, as soon as you edit it.
      </p>
      {deleted && (
        <Notes
          list={[
            {
              level: "note",
              message: `Deleted ${store.nameOf(deleted)}.`,
              action: { label: "Bring it back", run: () => restore(deleted) },
            },
          ]}
        />
      )}
      <ul class="drafts" aria-label="Drafts">
        {drafts?.map((draft) => (
          <li key={draft.id} class="row">
            <Thumbnail source={draft.puzzle} />
            <div class="grow">
              <Field
                label="Name of the draft"
                bare
                value={store.nameOf(draft)}
                onCommit={(name) => listAfter(store.renameDraft(draft, name.trim()))}
              />
              <small>
                {KIND_NAMES[draft.kind]},{" "}
                {new Date(draft.savedAt).toLocaleString(undefined, {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
                {draft.id === draftId.value && ", open now"}
              </small>
            </div>
            <div class="row">
              <button
                type="button"
                aria-label={`Open ${store.nameOf(draft)}`}
                onClick={() => open(draft)}
              >
                Open
              </button>
              <IconButton
                icon={Copy}
                label={`Copy ${store.nameOf(draft)}`}
                onClick={() => listAfter(store.copyDraft(draft))}
              />
              <IconButton
                icon={Trash2}
                label={`Delete ${store.nameOf(draft)}`}
                onClick={() => remove(draft)}
              />
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
