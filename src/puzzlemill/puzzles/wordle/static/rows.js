// The rows that a player has entered. A row is { guess, patterns }, with a pattern for each board: "" until it is coloured.
// In a link they are written crate=BYBBY,opsin, with / between the patterns of several boards.
import { lettersOf, wordsIn } from "static/words.js";

const SQUARES = { "⬛": "B", "⬜": "B", "🟩": "G", "🟧": "G", "🟨": "Y", "🟦": "Y" };
const CHAT_NAMES = { black: "⬛", white: "⬜", green: "🟩", orange: "🟧", yellow: "🟨", blue: "🟦" };

const marksOf = (text) =>
  [...text.toUpperCase().replaceAll("\ufe0f", "")].map((mark) => SQUARES[mark] ?? mark).join("");

export const isWin = (pattern) => /^G+$/.test(pattern);

/** Whether `board` was won in one of `rows`. */
export const isWon = (rows, board) => rows.some((row) => isWin(row.patterns[board]));

/** The rows in a link. Any colours that a pattern lacks are grey there. */
export function rowsIn(text, boards) {
  return wordsIn(text).map((clue) => {
    const [guess, colours = ""] = clue.split("=");
    const whole = (marks) =>
      marks
        ? lettersOf(guess)
            .map((_, at) => (/[GY]/.test(marks[at] ?? "") ? marks[at] : "B"))
            .join("")
        : "";
    const patterns = colours.split("/").map((each) => whole(marksOf(each)));
    return {
      guess,
      patterns: Array.from({ length: Math.max(boards, patterns.length) }, (_, board) => patterns[board] ?? ""),
    };
  });
}

export const written = (rows) =>
  rows.map(({ guess, patterns }) => `${guess}=${patterns.join("/")}`.replace(/=?\/*$/, "")).join(",");

/**
 * The rows in typed text, such as "crate BYBBY" or "crate=BYBBY,GBBBB opsin". Colours with no word before them are for
 * the word `waiting`, unless they are a word too, as `beginsWithWord` says. It throws an error that says what is wrong.
 */
export function rowsTyped(text, waiting, beginsWithWord = false) {
  const squared = text.replace(
    /:(?:large_)?([a-z]+)_(?:large_)?square:/g,
    (name, colour) => CHAT_NAMES[colour] ?? name,
  );
  const rows = [];
  for (const [, sign, token] of squared.replace(/(?<=\p{L})(?=\p{So})/gu, "=").matchAll(/(=\s*)?([^\s,;/=]+)/g)) {
    const marks = marksOf(token);
    const isGuess = beginsWithWord && !rows.length && !(waiting && text.trim() === marks);
    if (!sign && (isGuess || !/^([GYB]+|-)$/.test(marks))) {
      if (!/^[\p{L}\p{M}]+$/u.test(token)) throw new Error(`“${token}” is not a word: it must be letters only`);
      // The small form of I depends on the lexicon's language, which the server knows.
      rows.push({ guess: /[Iİ]/.test(token) ? token : token.toLowerCase(), patterns: [] });
      continue;
    }
    if (!rows.length && !waiting) throw new Error("type the guess before its colours, as in crate BYBBY");
    if (!rows.length) rows.push({ guess: waiting, patterns: [], isWaiting: true });
    const { guess, patterns } = rows.at(-1);
    const stray = marks === "-" ? null : marks.match(/[^GYB]/u);
    if (stray) throw new Error(`“${stray}” is not a colour. Use G for green, Y for yellow and B for grey`);
    if (marks !== "-" && marks.length !== lettersOf(guess).length) {
      throw new Error(`“${guess}” has ${lettersOf(guess).length} letters, but ${token} has ${marks.length} colours`);
    }
    patterns.push(marks === "-" ? "" : marks);
  }
  return rows;
}

/** The pattern that a row's colouring starts from: green where an earlier row has the same letter green, and else grey. */
export function knownPattern(rows, turn, board) {
  const isGreen = (letter, at) =>
    rows
      .slice(0, turn)
      .some(
        (row) => row.patterns[board][at] === "G" && lettersOf(row.guess.toUpperCase())[at] === letter.toUpperCase(),
      );
  return lettersOf(rows[turn].guess)
    .map((letter, at) => (isGreen(letter, at) ? "G" : "B"))
    .join("");
}

/** A row's colours as the server takes them. It is no clue until each of its boards is coloured or was won before. */
export function patternOf(rows, turn, boards) {
  const earlier = rows.slice(0, turn);
  const patterns = rows[turn].patterns
    .slice(0, boards)
    .map((pattern, board) => (boards > 1 && isWon(earlier, board) ? "-" : pattern));
  return patterns.every(Boolean) ? patterns.join(",") : "";
}
