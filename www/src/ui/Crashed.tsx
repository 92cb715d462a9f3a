import { allSaved, lastGood } from "../state/library/autosave";
import { savePuzzleFile } from "../state/transfer/exporting";

export function Crashed({ cause }: { cause: string }) {
  const { puzzle, title = "" } = lastGood.peek() ?? {};
  return (
    <main class="starting">
      <h1>Mazewright has stopped</h1>
      <p role="alert">
        {puzzle ? "Your puzzle is safe, and reloading brings it back." : "It could not start."} The
        cause: {cause}
      </p>
      <p class="row">
        <button
          type="button"
          class="primary"
          onClick={() => allSaved().then(() => location.reload())}
        >
          Reload
        </button>
        {puzzle && (
          <button type="button" onClick={() => savePuzzleFile({ packed: puzzle, title })}>
            Save the puzzle file
          </button>
        )}
      </p>
    </main>
  );
}
