import { Lightbulb, Trophy } from "lucide-preact";
import { actions } from "../actions";
import { askForHint, nextHint, sendAndGlide } from "../state/playing";
import { view } from "../state/workshop";
import { ActionButton, Section } from "../ui/controls";
import { Notes } from "../ui/Notices";
import type { GameView } from "../wasm";

const MOST_MISSING = 12;

export function GamePanel() {
  const { game, rooms } = view.value;
  if (!game) return <div class="panel game" />;
  const { moves, missing, illegal, hint, score } = game;
  const more = missing.length - MOST_MISSING;
  return (
    <div
      class="panel game"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus
      tabIndex={0}
      data-begun={moves > 0 || illegal !== undefined || hint !== undefined}
    >
      <p class="rules">{game.rules}</p>
      <div class="feedback" aria-live="polite">
        {illegal && <Notes key={illegal} list={[{ level: "error", message: illegal }]} />}
        {hint && !illegal && <Notes list={[{ level: "note", message: hint[1] }]} />}
        {score && (
          <div class="won">
            <Trophy />
            <strong>You won!</strong>
            <ActionButton action={{ ...actions.restart, label: "Play again" }} labelled />
            <ActionButton action={{ ...actions.examples, label: "More puzzles" }} labelled />
          </div>
        )}
      </div>
      <p class="tally">
        Your moves: <strong>{moves}</strong>
        {rooms && missing.length > 0 && (
          <span>
            To collect: <strong>{missing.slice(0, MOST_MISSING).join(", ")}</strong>
            {more > 0 && ` and ${more} more`}
          </span>
        )}
      </p>
      {!score && <Choices game={game} />}
    </div>
  );
}

function Choices({ game }: { game: GameView }) {
  const next = nextHint();
  const isSliding = view.value.sliding !== undefined;
  return (
    <>
      <Section title="Legal moves">
        <div class="choices">
          {game.choices.map((label, index) => (
            <button key={index} type="button" onClick={() => sendAndGlide({ choose: index })}>
              {index < 9 && <kbd>{index + 1}</kbd>}
              {label}
            </button>
          ))}
        </div>
        <p class="aside">
          {game.choices.length === 0
            ? "There are none. Undo a move, or restart."
            : isSliding
              ? "Tap a cell or use the arrow keys to step. Q and E turn, and so does a tap on the player."
              : game.usesCursor
                ? "Tap a marked cell, press its number, or go there with the arrow keys and press Enter."
                : "Tap a marked place, or use the arrow keys."}
        </p>
      </Section>
      {next && (
        <button type="button" class="hint" onClick={askForHint}>
          <Lightbulb />
          {next.label}
        </button>
      )}
    </>
  );
}
