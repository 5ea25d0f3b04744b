// Building elements. Text only ever enters as a text node, so a student's words can never become HTML.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const ICONS = {
  Play: "M4 2l10 6-10 6z",
  Pause: "M3 2h4v12H3zM9 2h4v12H9z",
  Step: "M2 2l9 6-9 6zM11.5 2H14v12h-2.5z",
  Back: "M14 2L5 8l9 6zM2 2h2.5v12H2z",
  Reset: "M8 2a6.2 6.2 0 1 1-6.1 7.3h2.3A4 4 0 1 0 5.3 5.3L7.3 7.3H1.5V1.5l2.2 2.2A6.2 6.2 0 0 1 8 2z",
  Tools: "M1 3h14v2H1zM1 11h14v2H1zM4 1h3v6H4zM9 9h3v6H9z",
};

const icon = (name) => svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, ICONS[label] && icon(label), html("span", {}, label));

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// The kernel's echo of a slider is a moment old, so it must not move one that is still being moved.
function follow(slider, value, link) {
  if (link.isCaughtUp() && !slider.matches(":active")) slider.value = value;
}
