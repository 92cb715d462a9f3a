import { Notes } from "../ui/Notices";

/** Goes below the control that it is about, which must not move while it is being stepped. */
export function SetAside({ sentence }: { sentence: string | undefined }) {
  return sentence ? <Notes list={[{ level: "note", message: sentence }]} /> : null;
}
