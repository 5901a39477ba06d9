// A ladder's moves, as moves.py has them, and the search behind a hint.
import { lettersOf } from "static/words.js";

const without = (letters, at) => letters.toSpliced(at, 1).join("");
const shortened = (word) => lettersOf(word).map((_, at, letters) => without(letters, at));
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

/** The spellings that one of `moves` makes of `word`, but for anagrams. */
function spellings(word, moves, alphabet) {
  const letters = lettersOf(word);
  const cuts = [...letters, ""].map((_, at) => [
    letters.slice(0, at).join(""),
    letters.slice(at).join(""),
    letters[at],
  ]);
  const filled = (head, tail) => alphabet.map((letter) => head + letter + tail);
  return cuts.flatMap(([head, tail, letter]) => [
    ...(moves.includes("add") ? filled(head, tail) : []),
    ...(letter && moves.includes("change") ? filled(head, tail.slice(letter.length)) : []),
    ...(letter && moves.includes("remove") ? [head + tail.slice(letter.length)] : []),
  ]);
}

const UNDONE_BY = { change: "change", add: "remove", remove: "add", anagram: "anagram" };

/**
 * A function of a word, which gives a shortest ladder from it to `end` through `words`, or null. Of those, it has the
 * words that are listed first. The search spreads from the end only as far as it must, and goes on from there next time.
 */
export function laddersTo(end, words, moves, alphabet) {
  const ranks = new Map(words.map((word, rank) => [word, rank]));
  const anagrams = moves.includes("anagram") ? Map.groupBy([end, ...words], sorted) : new Map();
  const backwards = moves.map((move) => UNDONE_BY[move]);
  const reached = new Map([[end, { ladder: [end], cost: 0 }]]);
  let level = new Map(reached);

  function spread() {
    const next = new Map();
    for (const [word, { ladder, cost }] of level) {
      for (const earlier of [...spellings(word, backwards, alphabet), ...(anagrams.get(sorted(word)) ?? [])]) {
        if (!ranks.has(earlier) || reached.has(earlier)) continue;
        const total = cost + ranks.get(earlier);
        if (!(next.get(earlier)?.cost <= total)) next.set(earlier, { ladder: [earlier, ...ladder], cost: total });
      }
    }
    for (const [word, way] of next) reached.set(word, way);
    level = next;
  }

  return (word) => {
    const onward = [...spellings(word, moves, alphabet), ...(anagrams.get(sorted(word)) ?? [])];
    const ways = () => onward.filter((next) => next !== word && reached.has(next)).map((next) => reached.get(next));
    while (level.size && !ways().length) spread();
    const [best] = ways().sort((one, other) => one.ladder.length - other.ladder.length || one.cost - other.cost);
    return best ? [word, ...best.ladder] : null;
  };
}
