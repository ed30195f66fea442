document.getElementById("print").addEventListener("click", () => window.print());

// Some browsers keep a page alive for the Back button, even for someone since shut out.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
