// What every page does: report failed requests, close the reader's menu, show where the reader is.

const failure = document.querySelector(".failure");
const menu = document.querySelector(".menu");
const here = document.querySelector(".rail [aria-current]");

if (here) {
  const rail = here.parentElement;
  const link = here.getBoundingClientRect();
  const box = rail.getBoundingClientRect();
  rail.scrollBy(link.left - box.left - box.width / 4, link.top - box.top - box.height / 2);
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // A redirect means that the session ended. Reloading asks for a sign-in and comes back here.
  const asked = new URL(detail.pathInfo.finalRequestPath, location.href);
  if (new URL(detail.xhr.responseURL).pathname !== asked.pathname) {
    detail.shouldSwap = false;
    location.reload();
  }
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig.verb !== "get") failure.hidden = Boolean(detail.successful);
});

document.addEventListener("click", ({ target }) => {
  failure.hidden = true;
  if (menu && !menu.contains(target)) menu.open = false;
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && menu?.open) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});
