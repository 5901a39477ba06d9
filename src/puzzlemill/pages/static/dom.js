// Making elements. A string only ever becomes a text node or an attribute's value, so users' text stays text.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return replace(element, ...children);
}

/** Gives `element` these children. Lists are flattened, and false, null and undefined left out. */
export function replace(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

export function table(headings, rows) {
  const head = html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => html("tr", {}, cells.map((cell) => html("td", {}, cell))));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, body));
}

/** Calls `redraw`. If that replaces the focused control, the one with its id takes the focus, or else `fallback()`. */
export function keepingFocus(redraw, fallback) {
  const focused = document.activeElement;
  redraw();
  if (focused === document.body || (document.activeElement === focused && focused.checkVisibility?.() !== false)) return;
  ((focused.id && byId(focused.id)) || fallback())?.focus({ preventScroll: true });
}

/** A button. It ignores the second click of a double click if it acts `once`. */
export function button(label, act, { once, ...attributes } = {}) {
  const onclick = (event) => (once && event.detail > 1) || act();
  return html("button", { type: "button", onclick, ...attributes }, label);
}
