// How typed text is played and how it is capitalised. text/letters.py has the same rules, and one set of cases tests both.

const UNPLAYED = { ς: "σ", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ", "\u200c": "", "\u200d": "", "\u0640": "" };
const DOTLESS_I = ["tr", "tur", "az", "aze", "crh", "gag"];
// Letters that Unicode does not decompose into a base letter and an accent.
const PLAIN = { æ: "ae", œ: "oe", ß: "ss", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" };

let language = "";
let alphabet = "";

/** Follows a language's rules of case from now on. Accents that `letters` lacks are folded, unless it is empty. */
export function useLetters(tag, letters) {
  [language, alphabet] = [tag ?? "", letters ?? ""];
}

function lower(text) {
  const tidy = text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replaceAll("’", "'")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .normalize("NFC")
    .replace(/İ|i\u0307/g, "i");
  return (DOTLESS_I.includes(language) ? tidy.replaceAll("I", "ı") : tidy).toLowerCase().trim();
}

const unaccented = (letter) => letter.normalize("NFKD").replace(/\p{Mn}/gu, "");

function played(small) {
  const letter = UNPLAYED[small] ?? small;
  if (language === "el" && !alphabet) return /[άέήίόύώϊϋΐΰ]/.test(letter) ? unaccented(letter) : letter;
  if (letter < "\x80" || !alphabet || alphabet.includes(letter)) return letter;
  const plain = [...unaccented(letter)].map((part) => PLAIN[part] ?? part).join("");
  return [...plain].every((part) => alphabet.includes(part)) ? plain : letter;
}

/** Typed text as words are played: in lower case, with no final forms, and in the alphabet if it can be. */
export const spelled = (text) => [...lower(text)].map(played).join("");

/** Whether `text` has letters of a script that is written from the right. */
export const runsLeftwards = (text) => /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text);

function capital(letter) {
  const big = letter === "i" && DOTLESS_I.includes(language) ? "İ" : letter.toUpperCase();
  return [...big].length === 1 && spelled(big) === spelled(letter) ? big : letter;
}

/** `text` in capitals, but for a letter such as ß whose capital would be typed back as another. */
export const capitals = (text) => [...text].map(capital).join("");
