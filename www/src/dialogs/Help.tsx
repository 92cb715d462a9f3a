import { licencesAddress } from "#assets";
import { everyAction, isOffered } from "../actions";
import { boardKeys, keyName } from "../keys";
import { editor, view } from "../state/board/editor";
import { Section } from "../ui/controls";

export function Help() {
  const now = view.value;
  const shortcuts = everyAction.flatMap((action): [string, string][] =>
    action.keys?.[0] && isOffered(action, now) ? [[action.keys[0], action.label]] : [],
  );
  return (
    <>
      <Section title="This puzzle">
        <p>{editor.rules()}</p>
      </Section>
      <Section title="Getting around">
        <p>
          Zoom with the wheel or a pinch. Pan with two fingers, or by dragging with the right or
          middle button. Rows and columns count from 0 at the top left.
        </p>
      </Section>
      <Keys title="On the board" keys={boardKeys(now)} />
      <Keys title="Anywhere" keys={shortcuts} />
      <p>
        <a href={licencesAddress()} target="_blank" rel="noreferrer">
          Licences of Mazewright and its parts
        </a>
      </p>
    </>
  );
}

function Keys({ title, keys }: { title: string; keys: [string, string][] }) {
  return (
    <Section title={title}>
      <dl class="keys">
        {keys.map(([key, effect]) => (
          <div key={key}>
            <dt>{effect}</dt>
            <dd>
              <kbd>{keyName(key)}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
