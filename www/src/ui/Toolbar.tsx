import { type Action, actions, tools } from "../actions";
import { view } from "../state/workshop";
import { ActionButton } from "./controls";

export function Toolbar() {
  const { playing, sliding } = view.value;
  const buttons = (list: Action[], labelled = false, extra = "") =>
    list.map((action) => (
      <ActionButton key={action.label} action={action} labelled={labelled} class={extra} />
    ));
  return (
    <div class="toolbar" role="toolbar" aria-label="Tools">
      {playing ? (
        <div class="group">
          {buttons([actions.undo, actions.restart, actions.hint], true, "quiet")}
        </div>
      ) : (
        <>
          <div class="group">{buttons(tools)}</div>
          <div class="group">{buttons([actions.undo, actions.redo])}</div>
        </>
      )}
      {playing && sliding && (
        <div class="group">{buttons([actions.turnLeft, actions.turnRight])}</div>
      )}
      <div class="group last">
        {buttons([actions.zoomOut, actions.zoomIn], false, "wide-only")}
        {buttons([actions.fit])}
        {buttons([actions.help], false, "wide-only")}
      </div>
    </div>
  );
}
