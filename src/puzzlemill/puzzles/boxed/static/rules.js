// A box's rules, as solve.py has them.
import { lettersOf } from "static/words.js";

/** Why `word`, which must begin with any `first` letter, is not allowed: the name of a rule, and the letters at fault. */
export function faultOf(sides, word, first) {
  const sideOf = (letter) => sides.findIndex((side) => side.includes(letter));
  const letters = lettersOf(word);
  const stranger = letters.find((letter) => sideOf(letter) < 0);
  const at = letters.findIndex((letter, place) => place && sideOf(letter) === sideOf(letters[place - 1]));
  if (stranger) return ["stranger", stranger];
  if (!word.startsWith(first)) return ["start", first];
  if (at > 0) return ["same_side", letters[at - 1], letters[at]];
  return letters.length < 3 ? ["short"] : null;
}
