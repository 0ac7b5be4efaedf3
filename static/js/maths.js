// Typesets the TeX in elements of class "tex". KaTeX is fetched when a formula is first on show.

const { katexScript, katexStyles } = document.querySelector("[data-katex-script]").dataset;

// A price, such as the "$5" of "$5 and $10": plain text follows it, up to the next price.
const PRICE = String.raw`\$\d[^$\\^_{=<>]*(?=\$\d)`;
const FORMULA = new RegExp(
  [
    String.raw`\\\$`,
    String.raw`\$\$(?<display>.+?)\$\$`,
    String.raw`\\\[(?<bracketed>.+?)\\\]`,
    String.raw`\\\((?<parenthesised>.+?)\\\)`,
    PRICE,
    String.raw`\$(?<inline>(?:\\.|[^$\\])+)\$`,
  ].join("|"),
  "gs",
);

let loading;

function load(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
  });
}

function loadKatex() {
  loading ??= Promise.all([
    load("script", { src: katexScript }),
    load("link", { rel: "stylesheet", href: katexStyles }),
  ]);
  return loading;
}

function formulasIn(text) {
  return [...text.matchAll(FORMULA)]
    .map(({ 0: source, index, groups }) => ({
      source,
      index,
      tex: Object.values(groups).find(Boolean),
      displayMode: Boolean(groups.display ?? groups.bracketed),
    }))
    .filter(({ tex }) => tex);
}

function render({ source, tex, displayMode }) {
  const span = document.createElement("span");
  try {
    katex.render(tex, span, { displayMode, trust: false, strict: false, maxSize: 10 });
    return span;
  } catch {
    // Authors use macros of their own, and their source reads better than an error.
    return source;
  }
}

async function typeset(element) {
  element.dataset.typeset = "";
  const text = element.textContent;
  const formulas = formulasIn(text);
  if (!formulas.length) return;
  await loadKatex();
  const pieces = [];
  let end = 0;
  for (const formula of formulas) {
    pieces.push(text.slice(end, formula.index), render(formula));
    end = formula.index + formula.source.length;
  }
  element.replaceChildren(...pieces, text.slice(end));
}

function typesetShown() {
  for (const element of document.querySelectorAll(".tex:not([data-typeset])")) {
    if (!element.closest("details:not([open])")) typeset(element);
  }
}

typesetShown();
document.addEventListener("htmx:afterSwap", typesetShown);
document.addEventListener("toggle", typesetShown, { capture: true });
