document.getElementById("print").addEventListener("click", () => window.print());

// Shrink the preview to the screen. `zoom` would not do, since WebKit keeps its text at 9 px.
const leaves = document.querySelector(".leaves");
const fitting = new ResizeObserver(() => {
  const fit = Math.min(1, (leaves.closest(".desk").clientWidth - 24) / leaves.offsetWidth);
  // On the next frame, since this resizes what is being observed.
  requestAnimationFrame(() => {
    leaves.style.setProperty("--fit", fit);
    leaves.style.setProperty("--height", `${leaves.offsetHeight}px`);
  });
});
fitting.observe(leaves);
fitting.observe(document.body);

// Some browsers keep a page alive for the Back button, even for someone since shut out.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
