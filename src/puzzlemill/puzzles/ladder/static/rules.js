// A ladder's moves, as moves.py has them, and the search behind a hint.
import { lettersOf } from "../words.js";

const without = (letters, at, filler = "") => [...letters.slice(0, at), filler, ...letters.slice(at + 1)].join("");
const shortened = (word) => lettersOf(word).map((_, at, letters) => without(letters, at));
const blanked = (word) => lettersOf(word).map((_, at, letters) => without(letters, at, "_"));
const sorted = (word) => lettersOf(word).sort().join("");

/** How many letters differ between two words of one length. */
export const changed = (word, next) => lettersOf(word).filter((letter, at) => letter !== lettersOf(next)[at]).length;

/** The move that turns `word` into `next`, or null. */
export function moveBetween(word, next) {
  if (lettersOf(word).length === lettersOf(next).length) {
    if (changed(word, next) === 1) return "change";
    return word !== next && sorted(word) === sorted(next) ? "anagram" : null;
  }
  if (shortened(word).includes(next)) return "remove";
  return shortened(next).includes(word) ? "add" : null;
}

// For each move, the keys that a word is filed under, and those under which the words that it leads to are found.
const FILED = { change: blanked, add: shortened, remove: (word) => [word], anagram: (word) => [sorted(word)] };
const SOUGHT = { change: blanked, add: (word) => [word], remove: shortened, anagram: FILED.anagram };

/** A shortest ladder from `start` to `end` through `words`, or null. Of those, it has the words that are listed first. */
export function shortestLadder(start, end, words, moves) {
  const filed = new Map();
  [end, ...words].forEach((word, rank) => {
    for (const key of moves.flatMap((move) => FILED[move](word).map((each) => `${move} ${each}`))) {
      if (!filed.has(key)) filed.set(key, []);
      filed.get(key).push([word, rank]);
    }
  });
  const neighbours = (word) =>
    moves.flatMap((move) => SOUGHT[move](word).flatMap((key) => filed.get(`${move} ${key}`) ?? []));
  const seen = new Set([start]);
  let level = new Map([[start, { ladder: [start], cost: 0 }]]);
  while (level.size && !level.has(end)) {
    const next = new Map();
    for (const [word, { ladder, cost }] of level) {
      for (const [neighbour, rank] of neighbours(word)) {
        const isBetter = !seen.has(neighbour) && !(next.get(neighbour)?.cost <= cost + rank);
        if (isBetter) next.set(neighbour, { ladder: [...ladder, neighbour], cost: cost + rank });
      }
    }
    for (const word of next.keys()) seen.add(word);
    level = next;
  }
  return level.get(end)?.ladder ?? null;
}
