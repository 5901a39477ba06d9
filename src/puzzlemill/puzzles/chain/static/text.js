// What a chain says as it is played.
import { amount } from "../words.js";

export default {
  en: {
    title: "Chain Reaction",
    blurb: "Fill the chain, in which each word makes a phrase with the next.",
    emblem: ["snow", "ball", "park"],
    rules:
      "Each word makes a phrase or a compound with the next, as in snow, ball, park. Fill in the words, in any order. The letters that show belong to them.",
    word: (number, clue) => `Word ${number}${clue ? `, ${clue}` : ""}`,
    left: (count) => `${amount(count, "word")} to find.`,
    misfit: (word, clue) => `${word} does not fit the letters ${clue}.`,
    wrong: (word) => `${word} is not the word here.`,
    right: (word) => `${word} is right.`,
    hint: (number, clue) => `Word ${number} is ${clue}`,
    won: "Solved! The chain is whole.",
  },
  sv: {
    title: "Ordkedja",
    blurb: "Fyll i kedjan, där varje ord bildar en sammansättning med nästa.",
    emblem: ["fot", "boll", "spel"],
    rules:
      "Varje ord bildar en sammansättning med nästa, som i fot, boll, spel. Ibland kommer ett s emellan. Fyll i orden i vilken ordning du vill. Bokstäverna som syns hör till dem.",
    word: (number, clue) => `Ord ${number}${clue ? `, ${clue}` : ""}`,
    left: (count) => `${count} ord kvar att hitta.`,
    misfit: (word, clue) => `${word} passar inte med bokstäverna ${clue}.`,
    wrong: (word) => `${word} är inte ordet här.`,
    right: (word) => `${word} är rätt.`,
    hint: (number, clue) => `Ord ${number} är ${clue}`,
    won: "Löst! Kedjan är hel.",
  },
};
