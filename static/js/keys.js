// Single-key shortcuts. The current card is the one that holds the focus.

const OFF = "paperkin-keys-off";
const help = document.querySelector("dialog.keys");
const helpLink = document.querySelector(".keys-link");
const enabled = help.querySelector("[type=checkbox]");

const currentCard = () => document.activeElement.closest(".card");

function select(card) {
  card?.querySelector("h3 a").focus({ preventScroll: true });
  card?.scrollIntoView({ block: "nearest" });
}

function step(by) {
  const cards = [...document.querySelectorAll(".card")];
  const at = cards.indexOf(currentCard());
  select(at < 0 ? cards.find((card) => card.getBoundingClientRect().top >= 0) : cards[at + by]);
}

// On a paper's own page, the keys act on that paper until a card is chosen.
const press = (selector) => () => {
  const control = (currentCard() ?? document.querySelector(".paper-actions"))?.querySelector(selector);
  if (control?.offsetParent) control.click();
};

const actions = {
  j: () => step(1),
  k: () => step(-1),
  o: press("h3 a"),
  a: press("details[data-reading] > summary"),
  1: press(".rating .good"),
  2: press(".rating .moderate"),
  3: press(".rating .bad"),
  s: press('[data-key="save"] button'),
  x: press('[data-key="dismiss"] button'),
  "/": () => document.querySelector('[role="search"] input').focus(),
  "?": () => help.showModal(),
};

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isTyping = target.matches("input, textarea, select") || target.isContentEditable;
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (!enabled.checked || help.open || isTyping || isChord || !Object.hasOwn(actions, key)) return;
  event.preventDefault();
  if (!event.repeat || "jk".includes(key)) actions[key]();
});

// A swap may replace the focused element, or its whole card.
let beforeSwap = null;
document.addEventListener("htmx:beforeSwap", () => (beforeSwap = currentCard()?.id));
document.addEventListener("htmx:afterSwap", () => {
  if (!beforeSwap || document.activeElement !== document.body) return;
  document.querySelector(`#${beforeSwap} h3 a`)?.focus({ preventScroll: true });
});

helpLink.hidden = false;
helpLink.querySelector("button").addEventListener("click", () => help.showModal());
enabled.checked = !localStorage.getItem(OFF);
enabled.addEventListener("change", () => localStorage.setItem(OFF, enabled.checked ? "" : "yes"));
