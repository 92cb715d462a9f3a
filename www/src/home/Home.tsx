// The first screen: what this is, and the four ways in.
import {
  Camera,
  Files,
  FolderOpen,
  type LucideIcon,
  PencilRuler,
  Play,
  Printer,
  SunMoon,
} from "lucide-preact";
import { useEffect, useId, useState } from "preact/hooks";
import { type Action, actions } from "../actions";
import { listDrafts } from "../state/library/store";
import { dragging } from "../state/transfer/paste-and-drop";
import { IconButton } from "../ui/controls";
import { Notices } from "../ui/Notices";
import { Showpiece } from "./Showpiece";

const WAYS: [name: string, effect: string, LucideIcon, Action][] = [
  ["Play", "Short courses, and a new puzzle every day", Play, actions.gallery],
  ["Make", "Draw a maze, and see it solved as you draw", PencilRuler, actions.newJump],
  ["Print", "A set that gets harder, with the answers", Printer, actions.worksheets],
  ["Solve a picture", "From a photo, a scan or a screenshot", Camera, actions.solvePicture],
];

export function Home() {
  const [hasDrafts, setHasDrafts] = useState(false);
  const id = useId();
  // A store that is blocked is reported when there is something to save.
  useEffect(
    () =>
      void listDrafts().then(
        (list) => setHasDrafts(list.length > 0),
        () => false,
      ),
    [],
  );
  return (
    <main class="home" data-dragging={dragging.value || undefined}>
      <div class="welcome">
        <h1>Mazewright</h1>
        <p>Make, play, print and solve mazes. It is free, and all of it stays on your device.</p>
      </div>
      <Showpiece />
      <div class="ways">
        <Notices />
        {WAYS.map(([name, effect, Icon, action], index) => (
          <button
            key={name}
            type="button"
            class="way"
            aria-label={name}
            aria-describedby={`${id}-${index}`}
            onClick={action.run}
          >
            <Icon />
            <strong>{name}</strong>
            <small id={`${id}-${index}`}>{effect}</small>
          </button>
        ))}
        <div class="row wraps">
          {hasDrafts && (
            <button type="button" class="quiet" onClick={actions.drafts.run}>
              <Files /> {actions.drafts.label}
            </button>
          )}
          <button type="button" class="quiet" onClick={actions.open.run}>
            <FolderOpen /> {actions.open.label}
          </button>
          <IconButton icon={SunMoon} label={actions.theme.label} onClick={actions.theme.run} />
        </div>
      </div>
    </main>
  );
}
