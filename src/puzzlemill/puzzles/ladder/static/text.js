// What a ladder says as it is played.
import { amount } from "../words.js";

export default {
  en: {
    title: "Word ladder",
    blurb: "Turn one word into another, a letter at a time.",
    emblem: ["cold", "cord", "word"],
    moves: {
      change: "change one letter",
      add: "add a letter",
      remove: "remove a letter",
      anagram: "rearrange the letters",
    },
    or: "or",
    rules: (start, end, moves, par) =>
      `Turn ${start} into ${end}. At each step, ${moves} to make another word. Par is ${amount(par, "step")}.`,
    avoid: (words) => `Do not use ${words}.`,
    shortest: (length) => `Every word needs at least ${length} letters.`,
    next: "Next word",
    standing: (word, steps) =>
      steps ? `${amount(steps, "step")} so far. What comes after ${word}?` : `What comes after ${word}?`,
    legal: (word, steps) => `${word} is a legal step. ${amount(steps, "step")} so far.`,
    changes: (word, next, count) => `${word} to ${next} changes ${count} letters. A step may change only one.`,
    illegal: (word, next, moves) => `${word} to ${next} is not one step. You may ${moves}.`,
    again: (word) => `${word} is in your ladder already.`,
    barred: (word) => `${word} may not be used in this ladder.`,
    hint: (word, steps) => `${word} comes next. From there it takes ${amount(steps, "more step")}.`,
    back: (word) => `The best way on is back through ${word}, so the ladder is cut back to it.`,
    stuck: (word) => `No way leads on from ${word}, so it is taken off.`,
    hinted: "hint",
    won: (steps, par) =>
      `Solved in ${amount(steps, "step")}${steps === par ? ", which is par!" : `: ${Math.abs(steps - par)} ${steps > par ? "over" : "under"} the par of ${par}.`}`,
  },
  sv: {
    title: "Ordstege",
    blurb: "Förvandla ett ord till ett annat, en bokstav i taget.",
    emblem: ["katt", "kant", "sant"],
    moves: {
      change: "byta en bokstav",
      add: "lägga till en bokstav",
      remove: "ta bort en bokstav",
      anagram: "kasta om bokstäverna",
    },
    or: "eller",
    rules: (start, end, moves, par) =>
      `Gå från ${start} till ${end}. I varje steg ska du ${moves} så att det blir ett nytt ord. Par är ${par} steg.`,
    avoid: (words) => `Använd inte ${words}.`,
    shortest: (length) => `Varje ord ska ha minst ${length} bokstäver.`,
    next: "Nästa ord",
    standing: (word, steps) =>
      steps ? `${steps} steg hittills. Vad kommer efter ${word}?` : `Vad kommer efter ${word}?`,
    legal: (word, steps) => `${word} är ett giltigt steg. ${steps} steg hittills.`,
    changes: (word, next, count) => `Från ${word} till ${next} byts ${count} bokstäver. Ett steg får bara byta en.`,
    illegal: (word, next, moves) => `Från ${word} till ${next} är inte ett steg. Du får ${moves}.`,
    again: (word) => `${word} finns redan i din stege.`,
    barred: (word) => `${word} får inte användas i den här stegen.`,
    hint: (word, steps) => `Nästa ord är ${word}. Därifrån behövs ${steps} steg till.`,
    back: (word) => `Bästa vägen går tillbaka över ${word}, så stegen kortas dit.`,
    stuck: (word) => `Ingen väg leder vidare från ${word}, så det tas bort.`,
    hinted: "ledtråd",
    won: (steps, par) =>
      `Löst på ${steps} steg${steps === par ? ", vilket är par!" : `: ${Math.abs(steps - par)} ${steps > par ? "över" : "under"} par, som är ${par}.`}`,
  },
};
