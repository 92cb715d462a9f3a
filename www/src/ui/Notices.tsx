import { CircleAlert, Info, TriangleAlert, X } from "lucide-preact";
import { type Notice, notices, type Topic, tell } from "../state/shell/notices";
import { cancelReading, reading } from "../state/transfer/opening";
import type { Location } from "../wasm";
import { IconButton } from "./controls";

const TOPICS: Topic[] = ["edit", "file", "solver", "store", "photo", "tip", "update"];
const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {reading.value > 0 && (
        <div class="notice late">
          <progress aria-label="Reading" />
          <div>Reading…</div>
          <button type="button" onClick={cancelReading}>
            Cancel
          </button>
        </div>
      )}
      {TOPICS.map((topic) => {
        const list = notices.value[topic] ?? [];
        return (
          list.length > 0 && (
            <Notes key={topic} topic={topic} list={list} dismiss={() => tell(topic)} />
          )
        );
      })}
    </div>
  );
}

export function Notes(props: { list: Notice[]; topic?: Topic; dismiss?: () => void }) {
  const { list, topic, dismiss } = props;
  const has = (level: Notice["level"]) => list.some((notice) => notice.level === level);
  const level = has("error") ? "error" : has("warning") ? "warning" : "note";
  const Icon = ICONS[level];
  return (
    <div class={`notice ${level}`} data-topic={topic}>
      <Icon />
      <div role={level === "error" ? "alert" : undefined}>
        {list.map(({ message, location, action }) => (
          <div key={`${message}${location?.line}${action?.label}`}>
            {message && <p>{message}</p>}
            {location && <Place location={location} />}
            {action && (
              <button type="button" onClick={action.run}>
                {action.label}
              </button>
            )}
          </div>
        ))}
      </div>
      {dismiss && <IconButton icon={X} label="Dismiss" onClick={dismiss} />}
    </div>
  );
}

export function Place({ location: { line, column, excerpt, caret } }: { location: Location }) {
  const letters = [...excerpt];
  return (
    <p class="place">
      Line {line}, column {column}:
      <code>
        {letters.slice(0, caret).join("")}
        <mark>{letters[caret] ?? " "}</mark>
        {letters.slice(caret + 1).join("")}
      </code>
    </p>
  );
}
