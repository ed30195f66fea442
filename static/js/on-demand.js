// Scripts that a first visit does not need. The server writes each one's hashed name into the call.

import { notice } from "./notices.js";

const failures = {};

/** Fetches a module, which must import none but those that every page has. */
export function onDemand(path) {
  const failed = failures[path] ?? 0;
  // A browser remembers that an address failed, so the next try needs another.
  return import(failed ? `${path}?${failed}` : path).catch((error) => {
    failures[path] = failed + 1;
    throw error;
  });
}

export const unreachable = () =>
  notice("The server did not answer. Try again, or reload the page.");
