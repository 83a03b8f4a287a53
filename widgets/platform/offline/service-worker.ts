/** Serves one whole release of the site, or else steps aside. So old and new files never mix. */
import { fileAt, fill, forgetEveryRelease, forgetOtherReleases, isInRelease } from "./copy";

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const NOT_FOUND = [404, 410];
let hasSteppedAside = false;

async function stepAside(): Promise<void> {
  hasSteppedAside = true;
  await self.registration.unregister();
  await forgetEveryRelease();
}

/** Whether another site, or none, is at this address now. A server that is only down has not gone. */
async function siteHasGone(): Promise<boolean> {
  const response = await fetch(self.location.href, { cache: "no-cache" });
  if (!response.ok) return NOT_FOUND.includes(response.status);
  return !(await response.text()).startsWith("const TOCCAT_RELEASE");
}

/** This runs behind each page that is opened, so that no reader waits for the network. */
async function lookAfterTheCopy(pageId: string): Promise<void> {
  if (await siteHasGone()) {
    await stepAside();
    (await self.clients.get(pageId))?.postMessage("stepped aside");
  } else if (!hasSteppedAside) await fill();
}

async function respond(request: Request, address: string): Promise<Response> {
  try {
    return await fileAt(address);
  } catch (error) {
    // The file is lost, and the server has another in its place. Only a whole new page may use that.
    if (request.mode !== "navigate") throw error;
    const response = await fetch(request);
    if (response.status < 500) await stepAside();
    return response;
  }
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) =>
  event.waitUntil(forgetOtherReleases().then(() => self.clients.claim())),
);
self.addEventListener("message", (event) => event.data === "take over" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (hasSteppedAside || request.method !== "GET" || !request.url.startsWith(scope)) return;
  const url = new URL(request.url);
  const address = (url.origin + url.pathname).slice(scope.length).replace(/(^|\/)index\.html$/, "$1");
  if (isInRelease(address)) event.respondWith(respond(request, address));
  else if (isInRelease(`${address}/`))
    event.respondWith(Response.redirect(`${scope}${address}/${url.search}`));
  if (request.mode === "navigate")
    event.waitUntil(
      lookAfterTheCopy(event.resultingClientId).catch(() => {
        // The reader is offline. The next page tries again.
      }),
    );
});
