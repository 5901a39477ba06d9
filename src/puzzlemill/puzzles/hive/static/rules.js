// How words lie in a hive, as geometry.py has it. A placed word is { number, word, slot, direction }.

import { centresOf, corner, SLOTS, slotOf } from "static/hive/honeycomb.js";
import { lettersOf } from "static/words.js";

const LIES = ["cw", "ccw"].flatMap((direction) => SLOTS.map((slot) => ({ slot, direction })));

/** A placed word's letters, clockwise from the top. */
export function ringOf(hex) {
  const ring = [];
  for (const [at, letter] of lettersOf(hex.word).entries()) ring[slotOf(hex, at)] = letter;
  return ring.join("");
}

export const isSame = (one, other) => one.word === other.word && ringOf(one) === ringOf(other);

/** For each slot of hex `number`, the letter that the other `hexes` have put there and which of them did, if any. */
export function needsOf(rows, hexes, number) {
  const centres = centresOf(rows);
  const cells = new Map();
  for (const hex of hexes.filter(
    (each) => each.number !== number && each.slot && each.direction && centres[each.number - 1],
  )) {
    for (const [at, letter] of lettersOf(hex.word).entries()) {
      cells.set(`${corner(centres[hex.number - 1], slotOf(hex, at))}`, { letter, number: hex.number });
    }
  }
  return SLOTS.map((_, slot) => cells.get(`${corner(centres[number - 1], slot)}`));
}

/** The ways in which `word` can lie in hex `number` without a clash. */
export function waysOf(word, number, needs) {
  const fits = (hex) =>
    lettersOf(word).every((letter, at) => [undefined, letter].includes(needs[slotOf(hex, at)]?.letter));
  return LIES.map((lie) => ({ number, word, ...lie })).filter(fits);
}

/** The words of `bank` that are not among `hexes`. A word that is listed twice is used twice. */
export function unused(bank, hexes) {
  const left = [...bank];
  for (const { word } of hexes) if (left.includes(word)) left.splice(left.indexOf(word), 1);
  return left;
}
