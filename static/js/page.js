// What every page does: report failed requests, and close the reader's menu.

const failure = document.querySelector(".failure");
const menu = document.querySelector(".menu");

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
