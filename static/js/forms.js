// htmx requests. When one fails, the page stays as it was and a notice says why.

import "./morph.js";
import { explain, notice } from "./notices.js";
import { csrfToken } from "./post.js";

document.addEventListener("htmx:configRequest", ({ detail }) => {
  // The cookie, not the token drawn into the form: signing in elsewhere changes it.
  detail.headers["X-CSRFToken"] = csrfToken();
  detail.formData.delete("csrfmiddlewaretoken");
});

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const worded = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  explain({
    status: xhr.status,
    text: worded ? xhr.responseText : "The server did not answer. Try again.",
  });
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => {
    const sent = detail.requestConfig.verb !== "get";
    const advice = sent
      ? "What you typed is still here: try again."
      : "Rolling needs it, as does every tray. Try again in a moment.";
    notice(`The server cannot be reached. ${advice}`);
  });
}

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "main") target.querySelector("[aria-invalid=true]")?.focus();
});
