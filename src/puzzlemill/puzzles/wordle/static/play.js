// Playing Wordle. Progress is the `guesses`, the `mode` that they are made in, and the places whose letters hints have `told`.
import { button, html } from "static/dom.js";
import { capitals, runsLeftwards, spelled } from "static/letters.js";
import { BROWSER } from "static/model.js";
import { either, joined, sayOf, say as sayShared } from "static/texts.js";
import { nearWords, tileRow, tiles } from "static/tiles.js";
import { feedback, hardModeBreach, unfitFor } from "static/wordle/rules.js";
import { lettersOf, wordsIn } from "static/words.js";

const say = sayOf("wordle");

const MODES = ["normal", "hard", "ultra"];
const SQUARES = { G: "🟩", Y: "🟨", B: "⬛" };

export const IS_FINAL = true;
export const SPREAD = [1, 2, 3, 4, 5, 6];
export const moves = ({ guesses = [] }) => guesses.length;
export const isLost = (progress) => moves(progress) >= SPREAD.length;

const nameOf = (colour) => say("colours").split(", ")["BYG".indexOf(colour)];

function colouredRow(guess, answer) {
  const pattern = feedback(guess, answer);
  const label = `${guess}: ${pattern.map(nameOf).join(", ")}`;
  return tileRow(
    label,
    tiles(guess, 0, (_, at) => ({ "data-colour": pattern[at] })),
  );
}

export function emblem() {
  const guesses = wordsIn(say("emblem"));
  return guesses.map((guess) => colouredRow(guess, guesses.at(-1)));
}

/** The rows of keys for `alphabet`: the language's own layout, and below it any letters that the layout lacks. */
function layout(alphabet) {
  const rows = wordsIn(say("keyboard")).map((row) => [...row].filter((letter) => alphabet.includes(letter)));
  const others = alphabet.filter((letter) => !rows.flat().includes(letter)).join("");
  return [...rows, ...(others.match(/.{1,10}/gu) ?? []).map(lettersOf)].filter((row) => row.length);
}

export default function ({ answer, turns, hard, list }, table) {
  const [words, letters] = [wordsIn(list.words), lettersOf(answer)];
  const legal = new Set([...words, ...wordsIn(list.shunned), answer]);
  const alphabet = [...new Set([...legal].join(""))].sort();
  const letterAt = (at) => say("told", { letter: capitals(letters[at]), place: at + 1 });
  const blankRow = () => html("div", { class: "tiles" }, tiles("", letters.length));

  /** The mode is chosen before the first guess. The link's comes before the one that the player last chose. */
  const modeOf = ({ mode, guesses }) =>
    mode ?? (hard ? "hard" : (!guesses.length && BROWSER.read("wordle")?.mode) || "normal");

  function enter(typed, progress) {
    const [{ guesses }, mode] = [progress, modeOf(progress)];
    const guess = spelled(typed);
    if (lettersOf(guess).length !== letters.length) return { line: say("length", { letters: letters.length }) };
    const word = capitals(guess);
    if (!legal.has(guess)) {
      const near = either(nearWords(guess, words).map(capitals));
      return { line: joined(sayShared("unknown", { word }), near && sayShared("meant", { words: near })) };
    }
    if (guesses.includes(guess)) return { line: say("again", { word }) };
    const breach = mode !== "normal" && hardModeBreach(guess, guesses, answer);
    const rule = breach?.place ? "place" : breach?.times > 1 ? "too_few" : "missing";
    if (breach) return { line: say(rule, { ...breach, letter: capitals(breach.letter) }) };
    const earlier = mode === "ultra" && unfitFor(guess, guesses, answer);
    if (earlier) return { line: say("unfit", { word, earlier: capitals(earlier) }) };
    const [green, yellow] = ["G", "Y"].map(
      (colour) => feedback(guess, answer).filter((each) => each === colour).length,
    );
    const line = joined(say("scored", { word, green, yellow }), say("left", { turns: turns - guesses.length - 1 }));
    return { changes: { guesses: [...guesses, guess], mode }, line };
  }

  function ending({ guesses }) {
    if (guesses.includes(answer)) return { won: true, line: say("won", { turns: guesses.length }) };
    return guesses.length >= turns ? { won: false, line: say("lost", { word: capitals(answer) }) } : null;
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
    const rows = layout(alphabet).map((row) =>
      row.map((letter) => {
        const label = [letter, nameOf(best[letter])].filter(Boolean).join(", ");
        return key(capitals(letter), () => type(letter), { "data-colour": best[letter], "aria-label": label });
      }),
    );
    rows.at(-1).unshift(key(sayShared("enter"), () => entry.requestSubmit(), { class: "broad" }));
    const erase = () => entry.write(typed().slice(0, -1).join(""));
    rows.at(-1).push(key("⌫", erase, { class: "broad erase", "aria-label": say("erase") }));
    return html(
      "div",
      { class: "keyboard", role: "group", "aria-label": say("keys") },
      rows.map((row) => html("div", { dir: runsLeftwards(answer) && "rtl" }, row)),
    );
  }

  const modeName = (mode) => say("modes").split(/\s*,\s*/)[MODES.indexOf(mode)];

  function modes(progress) {
    const onchange = ({ target: { value: mode } }) => {
      BROWSER.write("wordle", { mode });
      table.take({
        changes: { mode },
        line: mode === "normal" ? undefined : say(mode === "hard" ? "strict" : "ultra"),
      });
      document.getElementById("move")?.focus();
    };
    const option = (mode) => html("option", { value: mode, selected: mode === modeOf(progress) }, modeName(mode));
    const menu = html("select", { id: "mode", disabled: progress.guesses.length > 0, onchange }, MODES.map(option));
    return html("label", { class: "inline modes-menu" }, say("mode"), menu);
  }

  function share(progress) {
    const [{ guesses }, mode] = [progress, modeOf(progress)];
    const score = `${guesses.includes(answer) ? guesses.length : "X"}/${turns}`;
    const rows = guesses.map((guess) =>
      feedback(guess, answer)
        .map((colour) => SQUARES[colour])
        .join(""),
    );
    return [joined(ending(progress) && score, mode !== "normal" && `(${modeName(mode)})`), ...rows];
  }

  function board(progress) {
    const { guesses, told } = progress;
    const { length } = letters;
    const field = { id: "move", label: say("guess"), maxlength: length, inputmode: "none" };
    const entry = !ending(progress) && table.entry({ ...field, enter, length, hasButton: false });
    const rows = [...guesses.map((guess) => colouredRow(guess, answer)), ...(entry ? [entry] : [])];
    return [
      html("div", { class: "guesses" }, rows, Array.from({ length: turns - rows.length }, blankRow)),
      told.length > 0 && html("p", { class: "help" }, joined(...told.map(letterAt))),
      keyboard(guesses, entry),
      modes(progress),
    ];
  }

  function hint({ guesses, told }) {
    const isKnown = (letter, at) => told.includes(at) || guesses.some((guess) => lettersOf(guess)[at] === letter);
    const at = letters.findIndex((letter, place) => !isKnown(letter, place));
    return at < 0 ? { line: say("all_known") } : { changes: { told: [...told, at] }, line: letterAt(at) };
  }

  return {
    rules: joined(say("intro", { letters: letters.length, turns }), hard && say("strict")),
    start: { guesses: [], told: [] },
    board,
    standing: ({ guesses }) => say("left", { turns: turns - guesses.length }),
    ending,
    hint,
    share,
    solution: () => html("div", { class: "guesses" }, colouredRow(answer, answer)),
  };
}
