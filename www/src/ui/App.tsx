import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { Dialogs } from "../dialogs/Dialogs";
import { Home } from "../home/Home";
import { GamePanel } from "../panels/GamePanel";
import { Panel } from "../panels/Panel";
import { SetBar } from "../sets/SetBar";
import { view } from "../state/board/editor";
import { currentPlace } from "../state/board/open-drafts";
import { focusBoard } from "../state/board/playing";
import { announcement } from "../state/shell/notices";
import { atHome, isEmbedded } from "../state/shell/screen";
import { dragging } from "../state/transfer/paste-and-drop";
import { EmbeddedHeader, Header } from "./Header";
import { Notices } from "./Notices";
import { Toolbar } from "./Toolbar";
import { Verdict } from "./Verdict";

export function App() {
  const title = atHome.value ? "" : view.value.title || currentPlace()?.set.heading.value.title;
  useEffect(() => {
    document.title = title ? `${title} – Mazewright` : "Mazewright";
  }, [title]);
  return (
    <>
      {atHome.value ? <Home /> : <Workshop />}
      <Dialogs />
    </>
  );
}

function Workshop() {
  const { playing } = view.value;
  useEffect(() => {
    if (playing && !isEmbedded) focusBoard();
  }, [playing]);
  return (
    <div
      class="app"
      data-dragging={dragging.value || undefined}
      data-playing={playing || undefined}
      data-embedded={isEmbedded || undefined}
    >
      {isEmbedded ? <EmbeddedHeader /> : <Header />}
      <main>
        {!isEmbedded && <Toolbar />}
        <Board />
        <Verdict />
        <p class="visually-hidden" aria-live="polite" id="announcement">
          {announcement}
        </p>
      </main>
      <aside aria-label={playing ? "Game" : "Settings and solution"}>
        <Notices />
        <SetBar />
        {playing ? <GamePanel /> : <Panel />}
      </aside>
    </div>
  );
}
