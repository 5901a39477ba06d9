// What the player says in every kind of puzzle.
import { amount } from "./words.js";

export default {
  en: {
    enter: "Enter",
    hint: "Hint",
    undo: "Undo",
    redo: "Redo",
    solution: "Solution",
    hide: "Hide solution",
    shown: "This is the solution. Your own moves are kept.",
    restart: "Start again",
    share: "Copy link",
    copied: "The link is copied. It holds the puzzle, and not your moves or the answer.",
    copyIt: "Copy the link from the address bar. It holds the puzzle, and not your moves or the answer.",
    print: "Print",
    hints: (count) => `You took ${amount(count, "hint")}.`,
    noWord: (word, near) =>
      `${word} is not in the word list.${near.length ? ` Did you mean ${near.join(" or ")}?` : ""}`,
    grades: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },
  sv: {
    enter: "Svara",
    hint: "Ledtråd",
    undo: "Ångra",
    redo: "Gör om",
    solution: "Lösning",
    hide: "Dölj lösningen",
    shown: "Det här är lösningen. Dina egna drag finns kvar.",
    restart: "Börja om",
    share: "Kopiera länk",
    copied: "Länken är kopierad. Den innehåller pusslet, men inte dina drag eller svaret.",
    copyIt: "Kopiera länken från adressfältet. Den innehåller pusslet, men inte dina drag eller svaret.",
    print: "Skriv ut",
    hints: (count) => `Du tog ${amount(count, "ledtråd", "ledtrådar")}.`,
    noWord: (word, near) =>
      `${word} finns inte i ordlistan.${near.length ? ` Menade du ${near.join(" eller ")}?` : ""}`,
    grades: { easy: "Lätt", medium: "Medel", hard: "Svår" },
  },
};
