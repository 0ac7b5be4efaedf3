// Reports opened abstracts, and how long a paper was in view while the reader was active.

const IDLE_MS = 60_000;
let reading = document.querySelector("[data-reading]:not(details)");
const page = reading;
let lastActive = Date.now();
let seconds = 0;

function send(element, event, fields = {}) {
  const token = document.querySelector('meta[name="csrf-token"]').content;
  const body = new URLSearchParams({ csrfmiddlewaretoken: token, ...fields });
  navigator.sendBeacon(`/reading/${element.dataset.reading}/${event}/`, body);
}

function report() {
  if (seconds) send(reading, "time", { seconds });
  seconds = 0;
}

function isInView(element) {
  const box = element.getBoundingClientRect();
  return !document.hidden && box.bottom > 0 && box.top < innerHeight;
}

setInterval(() => {
  if (reading && isInView(reading) && Date.now() - lastActive < IDLE_MS) seconds += 1;
}, 1000);

// Toggle events do not bubble, so listen while they descend.
document.addEventListener("toggle", ({ target }) => {
  if (!target.matches("details[data-reading]") || !(target.open || target === reading)) return;
  report();
  reading = target.open ? target : page;
  if (target.open) send(target, "opened");
}, true);

for (const activity of ["pointermove", "pointerdown", "keydown", "scroll"]) {
  addEventListener(activity, () => (lastActive = Date.now()), { passive: true });
}
document.addEventListener("visibilitychange", report);
addEventListener("pagehide", report);
