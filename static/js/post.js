// Sending a change to the server, and keeping it safe until it has arrived.

import { notice } from "./notices.js";

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/** Resolves to the whole reply, or to one with status 0 if none came in time. */
export async function post(url, body, seconds = 8) {
  let reply = await attempt(url, body, seconds);
  if (reply.headers.has("X-Stale-Token")) {
    reply = await attempt(url, body, seconds);
    if (reply.ok)
      notice("This page's security token had gone stale. It is renewed, and nothing was lost.");
  }
  // The change is sent again like any that went unanswered, but someone must free the disk.
  if (reply.headers.has("X-Disk-Fault")) notice(reply.text);
  return reply;
}

async function attempt(url, body, seconds) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    const headers = { "X-CSRFToken": csrfToken(), "HX-Request": "true" };
    const response = await fetch(url, { method: "POST", body, headers, signal: stop.signal });
    const { ok, status } = response;
    return { ok, status, headers: response.headers, text: await response.text() };
  } catch {
    return { ok: false, status: 0, headers: new Headers(), text: "" };
  } finally {
    clearTimeout(timer);
  }
}

export const unanswered = (reply) => reply.status === 0 || reply.status >= 500;
export const holds = (reply, type) => Boolean(reply.headers.get("Content-Type")?.includes(type));

/** One person's value in browser storage, which may be full or switched off. */
export function browserStorage(storage, name) {
  const key = `${document.body.dataset.user}:${name}`;
  return {
    read() {
      try {
        return JSON.parse(window[storage].getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // Without storage, the value still lasts as long as the page does.
      }
    },
  };
}
