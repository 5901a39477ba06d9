// The field in which a player types a word, and the keys that reach it from anywhere on the page.
import { html, replace } from "static/dom.js";
import { say } from "static/texts.js";
import { tiles } from "static/tiles.js";

let written = null; // The id of the field that was last written in, until the player tabs to something else.

/**
 * A field that starts with `draft`, and gives `keep(text)` each change. `submit(text)` says whether a word is taken, and
 * `ontype(text)` follows the typing. With a `length` it looks like that many tiles. The form's `write(text)` types into it.
 */
export function entryForm({ id, label, draft, keep, submit, ontype, length, hasButton = true, ...attributes }) {
  const named = { id, "aria-label": label, enterkeyhint: "go", maxlength: 64, dir: "auto" };
  const input = html("input", { ...named, ...attributes });
  const shown = length && html("div", { class: "tiles", dir: "auto", "aria-hidden": "true" });
  const manner = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const form = html(
    "form",
    { class: "entry", ...manner },
    shown ? html("div", { class: "typed" }, shown, input) : input,
    hasButton && html("button", { id: `${id}-enter` }, say("enter")),
  );
  const show = (text) => {
    if (input.value !== text) input.value = text;
    if (shown) replace(shown, tiles(text, length));
    form.classList.remove("refused");
  };
  form.write = (text) => {
    show(text);
    keep(text);
    written = id;
  };
  input.oninput = () => {
    form.write(input.value);
    ontype?.(input.value);
  };
  if (shown) input.onclick = () => input.setSelectionRange(input.value.length, input.value.length); // No caret shows.
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!input.value.trim() || submit(input.value)) return;
    form.classList.add("refused");
    input.setSelectionRange(0, input.value.length); // The next word takes its place.
  };
  show(draft);
  return form;
}

/** Sends letters that are typed anywhere to the puzzle. Enter ends a word that was begun with the keys on screen. */
export function listenForTyping() {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") written = null;
    const isTaken = event.defaultPrevented || target.closest("input, textarea, select, dialog");
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    const first = document.querySelector(".player .entry input");
    if (/^\p{L}$|^Backspace$/u.test(key)) first?.focus();
    const field = written ? document.getElementById(written) : target === document.body && first;
    if (key !== "Enter" || !field?.value) return;
    event.preventDefault();
    field.form.requestSubmit();
    if (!field.isConnected) document.querySelector(".player .entry input")?.focus({ preventScroll: true });
  });
}
