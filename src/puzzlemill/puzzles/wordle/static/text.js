// What a game of Wordle says.
import { amount } from "../words.js";

export default {
  en: {
    title: "Wordle",
    blurb: "Find the hidden word from the colours of your guesses.",
    emblem: ["rain", "torn", "word"],
    rules: (length, turns) =>
      `Find the word of ${length} letters in ${turns} guesses. Green is the right letter in the right place, yellow belongs elsewhere, and grey is not in the word.`,
    hard: "Hard mode: each guess must use what you have learned.",
    keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    keys: "Keyboard",
    erase: "Delete",
    colours: { G: "green", Y: "yellow", B: "grey" },
    guess: "Guess",
    left: (turns) => `${amount(turns, "guess", "guesses")} left.`,
    length: (length) => `A guess needs ${length} letters.`,
    again: (word) => `You have tried ${word} already.`,
    place: (letter, place) => `Hard mode: letter ${place} must be ${letter}.`,
    missing: (letter, times) => `Hard mode: the guess must have ${letter}${times > 1 ? ` ${times} times` : ""}.`,
    scored: (word, green, yellow) => `${word}: ${green} green, ${yellow} yellow.`,
    hint: (letter, place) => `Letter ${place} is ${letter}.`,
    allKnown: "You know every letter. Type the word.",
    won: (turns) => `Solved in ${amount(turns, "guess", "guesses")}!`,
    lost: "No guesses are left. Undo one, or see the solution.",
  },
  sv: {
    title: "Wordle",
    blurb: "Hitta det dolda ordet med hjälp av gissningarnas färger.",
    emblem: ["duka", "torn", "bord"],
    rules: (length, turns) =>
      `Hitta ordet på ${length} bokstäver med ${turns} gissningar. Grönt är rätt bokstav på rätt plats, gult hör hemma på en annan plats och grått finns inte i ordet.`,
    hard: "Svårt läge: varje gissning måste använda det du har fått veta.",
    keyboard: ["qwertyuiopå", "asdfghjklöä", "zxcvbnm"],
    keys: "Tangentbord",
    erase: "Radera",
    colours: { G: "grön", Y: "gul", B: "grå" },
    guess: "Gissning",
    left: (turns) => `${amount(turns, "gissning", "gissningar")} kvar.`,
    length: (length) => `En gissning ska ha ${length} bokstäver.`,
    again: (word) => `Du har redan provat ${word}.`,
    place: (letter, place) => `Svårt läge: bokstav ${place} måste vara ${letter}.`,
    missing: (letter, times) =>
      `Svårt läge: gissningen måste innehålla ${letter}${times > 1 ? ` ${times} gånger` : ""}.`,
    scored: (word, green, yellow) => `${word}: ${amount(green, "grön", "gröna")}, ${amount(yellow, "gul", "gula")}.`,
    hint: (letter, place) => `Bokstav ${place} är ${letter}.`,
    allKnown: "Du känner till alla bokstäver. Skriv ordet.",
    won: (turns) => `Löst på ${amount(turns, "gissning", "gissningar")}!`,
    lost: "Gissningarna är slut. Ångra en, eller se lösningen.",
  },
};
