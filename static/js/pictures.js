// Pictures that zoom and pan, and whose spots can be chosen. See showing/picture.html.

const SPAN = 1000; // As in showing/models.py.
const [MOST_ZOOM, DRAG_PX, ARROW_PX] = [10, 8, 60];
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const prepared = new Map();

export function prepare() {
  for (const [viewer, panzoom] of prepared) {
    if (viewer.isConnected) continue;
    panzoom?.then((one) => one.destroy());
    prepared.delete(viewer);
  }
  for (const viewer of document.querySelectorAll("[data-picture]")) {
    if (prepared.has(viewer)) continue;
    for (const image of viewer.querySelectorAll("img")) measure(viewer, image);
    prepared.set(viewer, viewer.dataset.zoom ? makeZoomable(viewer) : null);
  }
}

// The pins lie over the picture exactly, so their box needs its shape.
function measure(viewer, image) {
  if (image.naturalWidth) {
    viewer.style.setProperty("--ratio", image.naturalWidth / image.naturalHeight);
  } else {
    image.addEventListener("load", () => measure(viewer, image), { once: true });
  }
}

async function makeZoomable(viewer) {
  await import(viewer.dataset.zoom);
  const lens = viewer.querySelector(".viewer-lens");
  // Until it is zoomed, a picture in a page lets the page scroll past it.
  const atRest = viewer.closest("#showing") ? "none" : "pan-y";
  const panzoom = Panzoom(lens, {
    canvas: true,
    contain: "outside",
    cursor: "",
    minScale: 1,
    maxScale: MOST_ZOOM,
    step: 0.5,
    touchAction: atRest,
    animate: false,
    ...opening(viewer),
  });
  // Panzoom draws its opening scale at the next frame, but measures the lens on a timer. If the
  // timer comes first, it pushes the picture out of its window.
  lens.style.transform = `scale(${panzoom.getScale()})`;
  const isZoomed = () => panzoom.getScale() > 1.01;
  lens.addEventListener("panzoomchange", () => {
    viewer.style.setProperty("--scale", panzoom.getScale());
    panzoom.setOptions({ touchAction: isZoomed() ? "none" : atRest });
  });
  viewer.addEventListener("wheel", (event) => {
    if (event.ctrlKey || isZoomed() || atRest === "none") panzoom.zoomWithWheel(event);
  });

  function press(key) {
    const { x, y, width, height } = viewer.getBoundingClientRect();
    const middle = { clientX: x + width / 2, clientY: y + height / 2 };
    const factor = { "+": 1.6, "=": 1.6, "-": 1 / 1.6 }[key];
    if (factor) {
      panzoom.zoomToPoint(panzoom.getScale() * factor, middle);
    } else if (key in ARROWS && isZoomed()) {
      const [across, down] = ARROWS[key].map((way) => (way * ARROW_PX) / panzoom.getScale());
      panzoom.pan(across, down, { relative: true });
    } else if (key === "Enter") {
      choose(viewer, middle);
    } else {
      return false;
    }
    return true;
  }
  viewer.addEventListener("keydown", (event) => {
    const plain = event.target === viewer && !event.ctrlKey && !event.metaKey;
    if (plain && press(event.key)) event.preventDefault();
  });

  let down;
  viewer.addEventListener("pointerdown", (event) => (down = event), { capture: true });
  function click(event) {
    const key = event.target.closest("[data-key]")?.dataset.key;
    // A click with no detail came from the keyboard.
    const moved = event.detail && Math.hypot(event.x - down.x, event.y - down.y) > DRAG_PX;
    if (key) {
      press(key);
    } else if (moved) {
      // The end of a drag must not follow a link or open a tray.
      event.preventDefault();
      event.stopPropagation();
    } else if (!event.target.closest("a[href]")) {
      choose(viewer, event);
    }
  }
  viewer.addEventListener("click", click, { capture: true });
  return panzoom;
}

// A picture with a focus opens as tall as its window, with that fraction of its width in view.
function opening(viewer) {
  const { width, height } = viewer.querySelector(".viewer-print").getBoundingClientRect();
  const startScale = viewer.clientHeight / height;
  if (!viewer.dataset.focus || !(startScale > 1.2)) return {};
  const most = (width - width / startScale) / 2;
  const startX = Math.min(most, Math.max(-most, (0.5 - viewer.dataset.focus) * width));
  return { startScale, startX };
}

function choose(viewer, { clientX, clientY }) {
  const form = document.getElementById(viewer.dataset.spotForm);
  const box = viewer.querySelector(".viewer-print").getBoundingClientRect();
  const [x, y] = [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
  if (!form || form.hasAttribute("aria-busy") || !(Math.min(x, y) >= 0 && Math.max(x, y) <= 1)) {
    return;
  }
  form.elements.x.value = Math.round(x * SPAN);
  form.elements.y.value = Math.round(y * SPAN);
  form.requestSubmit();
}
