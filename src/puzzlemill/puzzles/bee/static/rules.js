// A wheel's rules, as solve.py has them. A wheel is { letters, once, shortest }, with the centre letter first.
import { lettersOf } from "static/words.js";

const size = (word) => lettersOf(word).length;
const times = (letter, word) => lettersOf(word).filter((each) => each === letter).length;

export const isPangram = ({ letters, once }, word) => (once ? size(word) : new Set(word).size) === size(letters);

export const pointsOf = (wheel, word) => (wheel.once || size(word) <= 4 ? 1 : size(word) + 7 * isPangram(wheel, word));

/** Why the letters do not allow `word`, as the name of a rule and any letter at fault; or else null. */
export function faultOf({ letters, once, shortest }, word) {
  const [centre] = lettersOf(letters);
  const stranger = lettersOf(word).find((letter) => !letters.includes(letter));
  const spent = once && lettersOf(word).find((letter) => times(letter, word) > times(letter, letters));
  if (stranger) return ["stranger", stranger];
  if (size(word) < shortest) return ["short", ""];
  if (!word.includes(centre)) return ["uncentred", centre];
  return spent ? ["spent", spent] : null;
}
