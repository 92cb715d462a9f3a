import { ArrowLeftRight, ArrowRight, Lock, LockOpen, Trash2, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { edit, editor, send, view } from "../state/board/editor";
import { Check, Field, IconButton, Section } from "../ui/controls";
import type { DoorView, RoomEdit, RoomsView } from "../wasm";
import { Collect, MissingKeys } from "./Collect";
import { DoorLock } from "./DoorLock";
import { StepTable } from "./StepTable";
import { useSearch } from "./search";

const MOST_ROOMS = 8;

function change(rooms: RoomEdit): boolean {
  return edit({ rooms });
}

export function RoomsPanel({ rooms }: { rooms: RoomsView }) {
  const howTo = (
    <p class="aside">
      Double-click to add a room. Drag a room to move it, or onto another to make a door. Shift and
      an arrow key make the next room.
    </p>
  );
  const hasRoute = view.value.wanted > 0;
  return (
    <>
      <FindRoom />
      {hasRoute ? <StepTable compact /> : howTo}
      <SelectedRoom key={rooms.id} rooms={rooms} />
      <MissingKeys />
      <Collect />
      {hasRoute && howTo}
    </>
  );
}

function FindRoom() {
  const { query, rows, total, box } = useSearch((query) =>
    query ? editor.findRooms(query, MOST_ROOMS) : undefined,
  );
  return (
    <search class="stack found">
      {box("Find a room or an object")}
      {rows.map(({ index = 0, columns: [name, detail] }) => (
        <button key={index} type="button" class="quiet" onClick={() => send({ select: index })}>
          <span class="cut">{name}</span>
          <small class="cut">{detail}</small>
        </button>
      ))}
      {total > rows.length && <p class="aside">And {total - rows.length} more.</p>}
      {query && total === 0 && <p class="aside">Nothing has that name or ID.</p>}
    </search>
  );
}

function SelectedRoom({ rooms }: { rooms: RoomsView }) {
  const { selected: room, name, objects, doors, selectedDoor } = rooms;
  const doorList = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (selectedDoor === undefined || !doorList.current) return;
    doorList.current.open = true;
    doorList.current.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [selectedDoor]);
  const deleteRoom = () => {
    send({ select: room });
    send("delete");
  };
  return (
    <Section title={`Selected room (ID ${rooms.id})`}>
      <div class="row">
        <Field
          label="Room name"
          bare
          value={name}
          onCommit={(name) => change({ rename: { room, name } })}
        />
        <IconButton icon={Trash2} label="Delete the room" once onClick={deleteRoom} />
      </div>
      <div class="row wraps">
        <label class="check">
          <input type="radio" checked={rooms.isStart} onChange={() => change({ start: room })} />
          Start here
        </label>
        <Check
          checked={rooms.isFinish}
          onChange={(on) => change({ finish: on ? room : undefined })}
        >
          Finish here
        </Check>
      </div>
      <ul class="tags" aria-label="Objects in the room" hidden={objects.length === 0}>
        {objects.map((object, index) => (
          <li key={`${index} ${object}`}>
            <span>{object}</span>
            <IconButton
              icon={X}
              label={`Remove ${object}`}
              once
              onClick={() => change({ removeObject: { room, object: index } })}
            />
          </li>
        ))}
      </ul>
      <Unlisted count={rooms.objectCount - objects.length} />
      <Field
        label="Add an object"
        bare
        placeholder="Add an object…"
        value=""
        onCommit={(name) => name === "" || change({ addObject: { room, name } })}
      />
      <details ref={doorList}>
        <summary>Doors ({rooms.doorCount})</summary>
        {doors.map((door, place) => (
          <DoorRow key={`${place} ${door.to}`} rooms={rooms} door={door} />
        ))}
        <Unlisted count={rooms.doorCount - doors.length} />
        <NewDoor room={room} />
      </details>
    </Section>
  );
}

function DoorRow({ rooms, door }: { rooms: RoomsView; door: DoorView }) {
  const { name, to, twoWay } = door;
  const target = { room: rooms.selected, door: door.index };
  const isLocked = door.needs.length > 0 || door.spends !== undefined;
  const [showsLock, setShowsLock] = useState(false);
  return (
    <>
      <div class="row door" aria-current={door.index === rooms.selectedDoor || undefined}>
        <Field
          label={`Direction to ${to}`}
          bare
          value={name}
          onCommit={(name) => change({ renameDoor: { ...target, name } })}
        />
        <IconButton
          icon={twoWay ? ArrowLeftRight : ArrowRight}
          label={`Both ways to ${to}`}
          pressed={twoWay}
          onClick={() => change({ setTwoWay: { ...target, twoWay: !twoWay } })}
        />
        <span class="grow cut">{to}</span>
        <IconButton
          icon={isLocked ? Lock : LockOpen}
          label={`Lock of the door to ${to}`}
          pressed={showsLock}
          onClick={() => setShowsLock(!showsLock)}
        />
        <IconButton
          icon={X}
          label={`Remove the door to ${to}`}
          once
          onClick={() => change({ removeDoor: target })}
        />
      </div>
      {showsLock && (
        <DoorLock door={door} set={(lock) => change({ setLock: { ...target, ...lock } })} />
      )}
    </>
  );
}

function Unlisted({ count }: { count: number }) {
  return count > 0 ? <p class="aside">And {count} more, in the Text panel.</p> : null;
}

function NewDoor({ room }: { room: number }) {
  const { query, setQuery, rows, box } = useSearch((query) =>
    query ? editor.otherRooms(query, MOST_ROOMS) : undefined,
  );
  const connect = (to: number) => {
    change({ connect: { from: room, to, twoWay: true } });
    setQuery("");
  };
  return (
    <>
      {box("Add a door to")}
      <div class="row wraps">
        {rows.map(({ index = 0, columns: [name, id] }) => (
          <button key={id} type="button" onClick={() => connect(index)}>
            {name} ({id})
          </button>
        ))}
        {query && rows.length === 0 && <p class="aside">No other room has that name.</p>}
      </div>
    </>
  );
}
