// Playing Wordle. Progress is the `guesses`, and the places whose letters hints have `told`.
import { button, html } from "../dom.js";
import { nearWords, tileRow, tiles } from "../tiles.js";
import { capitals, inLanguage, lettersOf, spelled, wordsIn } from "../words.js";
import { feedback, hardModeBreach } from "./rules.js";
import TEXT from "./text.js";

function colouredRow(guess, answer, say) {
  const pattern = feedback(guess, answer);
  const label = `${guess}: ${pattern.map((colour) => say.colours[colour]).join(", ")}`;
  return tileRow(
    label,
    tiles(guess, 0, (_, at) => ({ "data-colour": pattern[at] })),
  );
}

export function about(_kind, language) {
  const say = inLanguage(TEXT, language);
  return { ...say, emblem: say.emblem.map((guess) => colouredRow(guess, say.emblem.at(-1), say)) };
}

/** The rows of keys for `alphabet`: the language's own layout, and below it any letters that the layout lacks. */
function layout(alphabet, say) {
  const rows = say.keyboard.map((row) => [...row].filter((letter) => alphabet.includes(letter)));
  const others = alphabet.filter((letter) => !rows.flat().includes(letter)).join("");
  return [...rows, ...(others.match(/.{1,10}/gu) ?? []).map(lettersOf)].filter((row) => row.length);
}

export default function ({ answer, turns, hard, list }, table) {
  const say = inLanguage(TEXT, table.language);
  const [words, letters] = [wordsIn(list.words), lettersOf(answer)];
  const legal = new Set([...words, ...wordsIn(list.shunned), answer]);
  const alphabet = [...new Set([...legal].join(""))].sort();
  const blankRow = () => html("div", { class: "tiles" }, tiles("", letters.length));

  function enter(typed, { guesses }) {
    const guess = spelled(typed, alphabet);
    if (lettersOf(guess).length !== letters.length) return { line: say.length(letters.length) };
    if (!legal.has(guess)) return { line: table.say.noWord(capitals(guess), nearWords(guess, words).map(capitals)) };
    if (guesses.includes(guess)) return { line: say.again(capitals(guess)) };
    const breach = hard && hardModeBreach(guess, guesses, answer);
    if (breach)
      return { line: say[breach.place ? "place" : "missing"](capitals(breach.letter), breach.place ?? breach.times) };
    const [green, yellow] = ["G", "Y"].map(
      (colour) => feedback(guess, answer).filter((each) => each === colour).length,
    );
    const line = `${say.scored(capitals(guess), green, yellow)} ${say.left(turns - guesses.length - 1)}`;
    return { changes: { guesses: [...guesses, guess] }, line };
  }

  function ending({ guesses }) {
    if (guesses.includes(answer)) return { won: true, line: say.won(guesses.length) };
    return guesses.length >= turns ? { won: false, line: say.lost } : null;
  }

  function keyboard(guesses, entry) {
    const best = {};
    for (const guess of guesses) {
      feedback(guess, answer).forEach((colour, at) => {
        const letter = lettersOf(guess)[at];
        if (!best[letter] || "BYG".indexOf(colour) > "BYG".indexOf(best[letter])) best[letter] = colour;
      });
    }
    const typed = () => lettersOf(entry.elements[0].value);
    const type = (letter) =>
      entry.write([...(entry.matches(".refused") ? [] : typed()), letter].slice(0, letters.length).join(""));
    // A real keyboard types straight into the row, so these keys never take the focus.
    const key = (label, act, more) =>
      button(label, () => entry && act(), { tabindex: -1, onmousedown: (event) => event.preventDefault(), ...more });
    const rows = layout(alphabet, say).map((row) =>
      row.map((letter) => {
        const label = [letter, say.colours[best[letter]]].filter(Boolean).join(", ");
        return key(capitals(letter), () => type(letter), { "data-colour": best[letter], "aria-label": label });
      }),
    );
    rows.at(-1).unshift(key(table.say.enter, () => entry.requestSubmit(), { class: "broad" }));
    rows
      .at(-1)
      .push(
        key("⌫", () => entry.write(typed().slice(0, -1).join("")), { class: "broad erase", "aria-label": say.erase }),
      );
    return html(
      "div",
      { class: "keyboard", role: "group", "aria-label": say.keys },
      rows.map((row) => html("div", {}, row)),
    );
  }

  function board(progress) {
    const { guesses, told } = progress;
    const { length } = letters;
    const field = {
      id: "move",
      label: say.guess,
      enter,
      length,
      maxlength: length,
      inputmode: "none",
      hasButton: false,
    };
    const entry = !ending(progress) && table.entry(field);
    const rows = [...guesses.map((guess) => colouredRow(guess, answer, say)), ...(entry ? [entry] : [])];
    return [
      html("div", { class: "guesses" }, rows, Array.from({ length: turns - rows.length }, blankRow)),
      told.length > 0 &&
        html("p", { class: "help" }, told.map((at) => say.hint(capitals(letters[at]), at + 1)).join(" ")),
      keyboard(guesses, entry),
    ];
  }

  function hint({ guesses, told }) {
    const isKnown = (letter, at) => told.includes(at) || guesses.some((guess) => lettersOf(guess)[at] === letter);
    const at = letters.findIndex((letter, place) => !isKnown(letter, place));
    return at < 0
      ? { line: say.allKnown }
      : { changes: { told: [...told, at] }, line: say.hint(capitals(letters[at]), at + 1) };
  }

  return {
    rules: `${say.rules(letters.length, turns)}${hard ? ` ${say.hard}` : ""}`,
    start: { guesses: [], told: [] },
    board,
    standing: ({ guesses }) => say.left(turns - guesses.length),
    ending,
    hint,
    solution: () => html("div", { class: "guesses" }, colouredRow(answer, answer, say)),
    sheet: () => html("div", { class: "guesses" }, Array.from({ length: turns }, blankRow)),
  };
}
