// Wording and splitting text.

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const sentence = (clause) => clause[0].toUpperCase() + clause.slice(1) + (/[.?]$/.test(clause) ? "" : ".");

export const percent = (chance) => (chance < 0.005 ? "<1%" : chance > 0.995 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`);

export const wordsIn = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** A word's letters, each accent with its own. */
export const lettersOf = (word) => [...word.normalize("NFC")];
