// Wordle's rules, as clues.py has them. A pattern has G, Y or B for each letter.
import { lettersOf } from "static/words.js";

/** The colours that `guess` earns. Greens claim their letters before any yellow does. */
export function feedback(guess, answer) {
  const [guessed, hidden] = [lettersOf(guess), lettersOf(answer)];
  const unclaimed = hidden.filter((letter, at) => letter !== guessed[at]);
  return guessed.map((letter, at) => {
    if (letter === hidden[at]) return "G";
    return unclaimed.includes(letter) && unclaimed.splice(unclaimed.indexOf(letter), 1) ? "Y" : "B";
  });
}

/** What hard mode misses in `guess` after the `earlier` ones, if anything: a letter, with its place if that is known. */
export function hardModeBreach(guess, earlier, answer) {
  const letters = lettersOf(guess);
  const times = (letter, among) => among.filter((each) => each === letter).length;
  for (const word of earlier) {
    const [played, pattern] = [lettersOf(word), feedback(word, answer)];
    const place = played.findIndex((letter, at) => pattern[at] === "G" && letters[at] !== letter);
    if (place >= 0) return { letter: played[place], place: place + 1 };
    const shown = played.filter((_, at) => pattern[at] !== "B");
    const letter = shown.find((each) => times(each, letters) < times(each, shown));
    if (letter) return { letter, times: times(letter, shown) };
  }
  return null;
}

/** The first of the `earlier` guesses whose colours show that `guess` is not the answer, if there is one. */
export const unfitFor = (guess, earlier, answer) =>
  earlier.find((word) => feedback(word, guess).join() !== feedback(word, answer).join()) ?? null;
