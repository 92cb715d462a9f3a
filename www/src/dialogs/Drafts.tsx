import { Copy, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { KINDS } from "../kinds";
import { allSaved, draftId, reportStoreFailure } from "../state/library/autosave";
import * as store from "../state/library/store";
import { closeDialog } from "../state/shell/dialog";
import { openStored } from "../state/transfer/switching";
import { Field, IconButton } from "../ui/controls";
import { Thumbnail } from "../ui/Thumbnail";

export function Drafts() {
  const [listed, setListed] = useState<store.Summary[]>();
  // A deleted draft keeps its row, so that the list does not shift and each can be brought back.
  const [deleted, setDeleted] = useState<store.StoredDraft[]>([]);
  const listAfter = (change: Promise<unknown>) =>
    change.then(store.listDrafts).then(setListed, (error) => {
      closeDialog();
      reportStoreFailure(error);
    });
  useEffect(() => void listAfter(allSaved()), []);
  const remove = async (id: string) => {
    const draft = await store.deleteDraft(id);
    if (draft) setDeleted((list) => [...list, draft]);
  };
  const restore = async (draft: store.StoredDraft) => {
    await listAfter(store.restoreDraft(draft));
    setDeleted((list) => list.filter(({ id }) => id !== draft.id));
  };
  const kept = listed?.filter(({ id }) => !deleted.some((draft) => draft.id === id)) ?? [];
  const rows = [...kept, ...deleted].sort((a, b) => b.savedAt - a.savedAt);
  return (
    <>
      <p class="aside">
        {listed && rows.length === 0 ? "There are none yet. " : ""}A puzzle saves itself here, in
        this browser, as soon as you edit it.
      </p>
      <ul class="drafts" aria-label="Drafts">
        {rows.map((draft) =>
          "puzzle" in draft ? (
            <DeletedRow key={draft.id} draft={draft} restore={() => restore(draft)} />
          ) : (
            <Row
              key={draft.id}
              draft={draft}
              rename={(name) => listAfter(store.renameDraft(draft.id, name.trim()))}
              copy={() => listAfter(store.copyDraft(draft.id))}
              remove={() => listAfter(remove(draft.id))}
            />
          ),
        )}
      </ul>
    </>
  );
}

function Row(props: {
  draft: store.Summary;
  rename: (name: string) => void;
  copy: () => void;
  remove: () => void;
}) {
  const { id, kind, savedAt } = props.draft;
  const name = store.nameOf(props.draft);
  const time = new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const open = () => {
    closeDialog();
    void openStored(id);
  };
  return (
    <li class="row">
      <Thumbnail load={async () => (await store.loadDraft(id))?.puzzle} />
      <div class="grow">
        <Field label="Name of the draft" bare value={name} onCommit={props.rename} />
        <small>
          {KINDS[kind].name}, {time}
          {id === draftId.value && ", open now"}
        </small>
      </div>
      <div class="row">
        <button type="button" aria-label={`Open ${name}`} onClick={open}>
          Open
        </button>
        <IconButton icon={Copy} label={`Copy ${name}`} once onClick={props.copy} />
        <IconButton icon={Trash2} label={`Delete ${name}`} once onClick={props.remove} />
      </div>
    </li>
  );
}

function DeletedRow({ draft, restore }: { draft: store.StoredDraft; restore: () => void }) {
  return (
    <li class="row deleted">
      <Thumbnail load={async () => draft.puzzle} />
      <p class="grow cut" role="alert">
        Deleted {store.nameOf(draft)}.
      </p>
      {/* The focus was on Delete, which has gone. */}
      <button type="button" ref={focusIfLost} onClick={restore}>
        Bring it back
      </button>
    </li>
  );
}

function focusIfLost(button: HTMLButtonElement | null) {
  if (document.activeElement === document.body) button?.focus();
}
