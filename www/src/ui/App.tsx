import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { Dialogs } from "../dialogs/Dialogs";
import { GamePanel } from "../panels/GamePanel";
import { Panel } from "../panels/Panel";
import { view } from "../state/board/editor";
import { focusBoard } from "../state/board/playing";
import { announcement } from "../state/shell/notices";
import { dragging } from "../state/transfer/paste-and-drop";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { Toolbar } from "./Toolbar";
import { Verdict } from "./Verdict";

export function App() {
  const { playing, title } = view.value;
  useEffect(() => {
    document.title = title ? `${title} – Mazewright` : "Mazewright";
  }, [title]);
  useEffect(() => {
    if (playing) focusBoard();
  }, [playing]);
  return (
    <div
      class="app"
      data-dragging={dragging.value || undefined}
      data-playing={playing || undefined}
    >
      <Header />
      <main>
        <Toolbar />
        <Board />
        <Verdict />
        <p class="visually-hidden" aria-live="polite" id="announcement">
          {announcement}
        </p>
      </main>
      <aside aria-label={playing ? "Game" : "Settings and solution"}>
        <Notices />
        {playing ? <GamePanel /> : <Panel />}
      </aside>
      <Dialogs />
    </div>
  );
}
