// Words as rows of tiles, and the words that a typed one may be a slip for.
import { html } from "static/dom.js";
import { capitals } from "static/letters.js";
import { lettersOf } from "static/words.js";

/** `word` in at least `length` tiles. `kindOf(letter, place)` gives a tile's further attributes. */
export function tiles(word, length = 0, kindOf = () => ({})) {
  const letters = lettersOf(word);
  const tile = (letter, at) => html("span", { class: "tile", ...kindOf(letter, at) }, capitals(letter));
  return Array.from({ length: Math.max(length, letters.length) }, (_, at) => tile(letters[at] ?? "", at));
}

/** A row of tiles that is read aloud as `label`. */
export const tileRow = (label, children, kind = "") =>
  html("div", { class: `tiles ${kind}`, dir: "auto", role: "img", "aria-label": label }, children);

/** Up to two of `words`, in their order, that differ from `typed` by a swap of neighbours or else by one letter. */
export function nearWords(typed, words) {
  const letters = lettersOf(typed);
  const differences = (word) => [...word].flatMap((letter, at) => (letter === letters[at] ? [] : [at]));
  const isSwap = (word) => {
    const [first, second, third] = differences(word);
    return second === first + 1 && !third && word[first] === letters[second] && word[second] === letters[first];
  };
  const alike = words.filter((word) => word.length === typed.length);
  return [...alike.filter(isSwap), ...alike.filter((word) => differences(word).length === 1)].slice(0, 2);
}
