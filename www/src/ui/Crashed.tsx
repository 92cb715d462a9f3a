import { allSaved, lastGood } from "../state/library/autosave";
import { saveFile } from "../state/transfer/exporting";

export function Crashed({ cause }: { cause: string }) {
  const puzzle = lastGood.peek()?.puzzle;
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
          <button type="button" onClick={() => saveFile("json", false, puzzle)}>
            Save the puzzle file
          </button>
        )}
      </p>
    </main>
  );
}
