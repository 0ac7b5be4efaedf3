// Fresh recommendations replace those on the page only until the reader starts to use it.

let isInUse = false;
for (const type of ["pointerdown", "keydown"]) {
  document.addEventListener(type, () => (isInUse = true), { once: true });
}

function offerInstead(event) {
  const notice = event.detail.requestConfig.elt;
  if (!notice.matches(".updating") || !(isInUse || scrollY > 0)) return;
  event.preventDefault();
  notice.querySelector("span").hidden = true;
  notice.querySelector("a").hidden = false;
}

document.addEventListener("htmx:beforeRequest", offerInstead);
document.addEventListener("htmx:beforeSwap", offerInstead);
