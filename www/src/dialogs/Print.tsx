// The choices for a book, its pages as they will look, and the ways to paper.
import { Download, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { actions } from "../actions";
import { useImpossible } from "../sets/impossible";
import { useScope } from "../sets/Scope";
import { view } from "../state/board/editor";
import { messageOf, type Notice } from "../state/shell/notices";
import { download } from "../state/transfer/exporting";
import { changeLayout, layout } from "../state/transfer/print-layout";
import { bookOptions, previewed } from "../state/transfer/printing";
import { ActionButton, Check, Select } from "../ui/controls";
import { Notes } from "../ui/Notices";
import { useSvgUrl } from "../ui/svg-url";
import type { Paper } from "../wasm";
import { files } from "../worker/client";

const MOST_SHOWN = 24;
const PAPERS: [Paper, string][] = [
  ["a4", "A4"],
  ["letter", "Letter"],
];
const PER_PAGE: [1 | 2 | 4 | 6, string][] = [
  [1, "1"],
  [2, "2"],
  [4, "4"],
  [6, "6"],
];
const SWITCHES = [
  ["solved", "Answers at the back"],
  ["par", "The best scores"],
  ["nameLine", "A line for a name"],
  ["cover", "A cover page"],
  ["plain", "Black and white"],
] as const;

export function Print() {
  const { isSet, subject, choice } = useScope();
  const impossible = useImpossible(isSet);
  const [notices, setNotices] = useState<Notice[]>([]);
  const [chosen, pages] = [layout.value, impossible && previewed.value?.pages];
  const warn = (list: string[]) =>
    setNotices(list.map((message) => ({ level: "warning", message })));
  const fail = (error: unknown) => setNotices([{ level: "error", message: messageOf(error) }]);
  useEffect(() => {
    let isLatest = true;
    const { packed } = subject();
    files.callWithRetry("sheets", packed, bookOptions(packed)).then((sheets) => {
      if (!isLatest) return;
      previewed.value = sheets;
      warn(sheets.warnings);
    }, fail);
    return () => {
      isLatest = false;
      previewed.value = undefined;
    };
  }, [chosen, isSet]);
  const savePdf = async () => {
    const { packed, title } = subject();
    const { bytes, warnings } = await files.callWithRetry("book", packed, bookOptions(packed));
    warn(warnings);
    download(bytes, ".pdf", title);
  };
  return (
    <div class="printing">
      <div class="print-choices">
        {choice}
        {impossible && impossible.length > 0 && <Notes list={impossible} />}
        <div class="row">
          <Select
            label="Paper"
            options={PAPERS}
            value={chosen.paper}
            onChange={(paper) => changeLayout({ paper })}
          />
          {isSet && (
            <Select
              label="Puzzles on a page"
              options={PER_PAGE}
              value={chosen.perPage}
              onChange={(perPage) => changeLayout({ perPage })}
            />
          )}
        </div>
        <div class="print-switches">
          {SWITCHES.map(([name, label]) => (
            <Check
              key={name}
              checked={chosen[name]}
              onChange={(on) => changeLayout({ [name]: on })}
            >
              {label}
            </Check>
          ))}
        </div>
        <div class="row wraps">
          <button
            type="button"
            class="primary"
            aria-disabled={!pages}
            onClick={() => pages && print()}
          >
            <Printer /> Print
          </button>
          <button
            type="button"
            aria-disabled={!impossible}
            onClick={() => impossible && savePdf().catch(fail)}
          >
            <Download /> Save a PDF
          </button>
          <small aria-live="polite">
            {pages ? `${pages.length} ${pages.length === 1 ? "page" : "pages"}` : "Laying it out…"}
          </small>
        </div>
        {isSet && !view.value.playing && (
          <div class="row">
            <ActionButton action={{ ...actions.arrange, label: "Swap or reorder them" }} labelled />
          </div>
        )}
        {notices.length > 0 && <Notes list={notices} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing to focus */}
      <section class="pages" aria-label="The pages" tabIndex={0}>
        {pages?.slice(0, MOST_SHOWN).map((svg, index) => (
          <Page key={index} svg={svg} number={index + 1} />
        ))}
      </section>
    </div>
  );
}

function Page({ svg, number }: { svg: string; number: number }) {
  return <img src={useSvgUrl(svg)} alt={`Page ${number}`} />;
}
