/** Safari deletes a site's storage after seven days of use without a visit, unless it is asked to keep it. */

let hasAsked = false;

/** For when the reader has something to lose. Firefox would put a question to them, and has no such limit. */
export function askToKeepStorage(): void {
  if (hasAsked || navigator.userAgent.includes("Firefox/")) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {
    // The storage works as before.
  });
}
