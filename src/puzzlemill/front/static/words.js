// Wording and splitting text.

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const sentence = (clause) => clause[0].toUpperCase() + clause.slice(1) + (/[.?]$/.test(clause) ? "" : ".");

export const percent = (chance) => (chance < 0.005 ? "<1%" : chance > 0.995 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`);

export const wordsIn = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** A word's letters, each accent with its own. */
export const lettersOf = (word) => [...word.normalize("NFC")];

/** The wording in `texts` for a language tag such as sv-FI. English stands in for a language that has none. */
export const inLanguage = (texts, language) => texts[language.split(/[-_]/)[0]] ?? texts.en;

/** A number with the noun that fits it: `amount(2, "hex", "hexes")`. */
export const amount = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

const FINALS = { ς: "σ", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
let casing = "en";

/** Makes `capitals` and `spelled` follow a language's rules of case: in Turkish, the capital of i is İ. */
export function useCasing(language) {
  casing = language?.split(/[-_]/)[0] || "en";
}

/** `text` in capitals, but for a letter such as ß that would become two. */
export const capitals = (text) => text.replace(/./gu, (letter) => (letter.toUpperCase().length > letter.length ? letter : letter.toLocaleUpperCase(casing)));

/** Typed text as words are played: in lower case, with no final forms, and without the accents that `alphabet` lacks. */
export function spelled(text, alphabet) {
  const isAccentOf = (letter, base) => new Intl.Collator(casing, { sensitivity: "base" }).compare(letter, base) === 0; // In Swedish, ä is no a.
  const plain = (letter) => (isAccentOf(letter, letter.normalize("NFD")[0]) ? letter.normalize("NFD")[0] : letter);
  const folded = (letter) => FINALS[letter] ?? (!alphabet.includes(letter) && alphabet.includes(plain(letter)) ? plain(letter) : letter);
  return lettersOf(text.trim().toLocaleLowerCase(casing)).map(folded).join("");
}
