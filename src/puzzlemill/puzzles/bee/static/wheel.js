// A wheel's letters, and the table of the words that are left in it.
import { html, table } from "static/dom.js";
import { capitals } from "static/letters.js";
import { say } from "static/texts.js";
import { lettersOf } from "static/words.js";

/** The first of `letters` in a ring of the others. With `press`, each is a button. */
export function wheel(letters, press) {
  const keys = letters.map((letter, at) => {
    const label = at ? null : say("bee_centre", { letter: capitals(letter) });
    const pressed = { type: "button", id: `letter-${at}`, "aria-label": label, onclick: () => press(letter) };
    const key = html(
      press ? "button" : "span",
      { class: at ? "spoke" : "hub", ...(press && pressed) },
      capitals(letter),
    );
    key.style.setProperty("--turn", `${(at - 1) / (letters.length - 1)}turn`);
    return key;
  });
  const ring = html("div", { class: "wheel" }, keys);
  ring.style.setProperty("--spokes", Math.max(letters.length - 1, 6));
  return ring;
}

/** A table of counts, from `lengths`, which are by first letter and then by length. */
export function countTable(lengths) {
  const sizes = [...new Set(Object.values(lengths).flatMap(Object.keys))].sort((one, other) => one - other);
  const rows = Object.entries(lengths).map(([first, counts]) => [
    capitals(first),
    ...sizes.map((size) => counts[size] ?? "·"),
  ]);
  return html("div", { class: "remaining" }, table(["", ...sizes], rows));
}

/** The `lengths` of some words. */
export function lengthsOf(words) {
  const lengths = {};
  for (const letters of words.map(lettersOf)) {
    lengths[letters[0]] ??= {};
    lengths[letters[0]][letters.length] = (lengths[letters[0]][letters.length] ?? 0) + 1;
  }
  return lengths;
}
