import { Menu } from "lucide-preact";
import { useRef } from "preact/hooks";
import { type Action, actions } from "../actions";
import { edit, view } from "../state/board/editor";
import { ActionButton } from "./controls";

const MENU: Action[][] = [
  [actions.newJump, actions.newSliding, actions.newRooms],
  [actions.examples, actions.drafts, actions.open, actions.paste, actions.solvePicture],
  [actions.save, actions.saveAs, actions.print],
  [actions.theme, actions.help],
];

export function Header() {
  const { title, playing } = view.value;
  const menu = useRef<HTMLElement>(null);
  return (
    <header>
      <button type="button" class="icon" aria-label="Menu" title="Menu" popovertarget="menu">
        <Menu />
      </button>
      <nav
        ref={menu}
        id="menu"
        popover="auto"
        aria-label="Menu"
        onClickCapture={() => menu.current?.hidePopover()}
      >
        {MENU.map((group) => (
          <div key={group[0]?.label}>
            {group.map((action) => (
              <ActionButton key={action.label} action={action} labelled />
            ))}
          </div>
        ))}
      </nav>
      {playing ? (
        <>
          <span class="brand">Mazewright</span>
          <h1 class="title">{title || "A puzzle for you"}</h1>
        </>
      ) : (
        <>
          <h1 class="brand">Mazewright</h1>
          <input
            class="title"
            aria-label="Title"
            placeholder="Untitled puzzle"
            value={title}
            onInput={(event) => edit({ title: event.currentTarget.value })}
          />
        </>
      )}
      <ActionButton
        action={{ ...actions.examples, label: "Examples" }}
        labelled
        class="wide-only quiet"
      />
      <ActionButton action={playing ? actions.edit : actions.play} labelled class="shrinks" />
      <ActionButton action={actions.share} labelled class="primary shrinks" />
    </header>
  );
}
