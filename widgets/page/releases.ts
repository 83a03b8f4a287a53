/** Asks for the offline copy, and moves the reader to a new release as a whole. */
import { render } from "lit-html";
import { html } from "../framework/html";
import { savesData, whenIdle, worker } from "../platform/engine/client";
import { onEachPage } from "../platform/page";
import { pageUrl } from "../platform/site";
import { button } from "../ui/controls";

const releaseOfPage = () => document.querySelector('meta[name="toccat-release"]')?.getAttribute("content");

function offer(takeOver: () => void): void {
  const toast = Object.assign(document.createElement("div"), { className: "tc-toast tc-no-print" });
  toast.setAttribute("role", "status");
  document.body.append(toast);
  render(
    html`A new edition is ready. ${button("Load it", takeOver)}${button("Later", () => toast.remove())}`,
    toast,
  );
}

function watchForReleases(registration: ServiceWorkerRegistration): void {
  // The first worker takes over by itself. A later one waits, so that no page changes under the reader's hands.
  const takeOver = () => {
    if (navigator.serviceWorker.controller) registration.waiting?.postMessage("take over");
  };
  onEachPage(takeOver);
  const watch = () =>
    registration.installing?.addEventListener("statechange", (event) => {
      if ((event.target as ServiceWorker).state === "installed" && navigator.serviceWorker.controller)
        offer(takeOver);
    });
  watch();
  registration.addEventListener("updatefound", watch);
}

/** Instant navigation can fetch a page of a newer release than these scripts. */
function reloadOnNewerPages(): void {
  const running = releaseOfPage();
  onEachPage(() => {
    const shown = releaseOfPage();
    if (running && shown && shown !== running) location.reload();
  });
}

export function keepOffline(): void {
  reloadOnNewerPages();
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || self !== top) return;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  workers.addEventListener("message", (event) => {
    if (event.data === "stepped aside") location.reload();
  });

  let asked = false;
  const register = () => {
    if (asked) return;
    asked = true;
    workers.register(pageUrl("sw.js")).then(watchForReleases, () => {
      // The site works as well without its offline copy.
    });
  };
  if (controlled) {
    // To register again would bring back a worker that is just stepping aside.
    void workers.getRegistration().then((registration) => {
      if (registration) watchForReleases(registration);
    });
    return;
  }
  // Leave the line to the runtime first, where a page needs it.
  worker.addEventListener("change", () => {
    if (worker.state === "ready") whenIdle(register);
  });
  if (!savesData())
    whenIdle(() => {
      if (worker.state !== "loading") register();
    });
}
