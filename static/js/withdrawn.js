// A page that is taken back from the table leaves the screen of whoever has it open.

document.addEventListener("shut-out", async () => {
  // A lapsed sign-in ends the stream too, and that must leave the page as it is.
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 404) location.reload();
});
