// The service worker, which keeps the page for use offline. A new version waits for the user.
import { allSaved } from "./state/library/autosave";
import { tell } from "./state/shell/notices";

export async function startOffline() {
  if (import.meta.env.MODE !== "production") return;
  // Where there are no service workers, the page still works online.
  const workers = await Promise.resolve()
    .then(() => navigator.serviceWorker)
    .catch(() => undefined);
  const registration = await workers?.register("./sw.js").catch(() => undefined);
  if (!workers || !registration) return;

  const offerUpdate = () => {
    if (!registration.waiting || !registration.active) return;
    const run = async () => {
      await allSaved();
      // Another tab may have taken the update already.
      if (!registration.waiting) return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    };
    const message = "A new version of Mazewright is ready. Your drafts will be kept.";
    tell("update", { level: "note", message, action: { label: "Update", run } });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
}
