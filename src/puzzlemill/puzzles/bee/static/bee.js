import { countTable } from "static/bee/wheel.js";
import { html } from "static/dom.js";
import { counted, lettersOf, wordsIn } from "static/words.js";

function verdict(found) {
  if (!found) return [];
  const bonus = found.bonus ? `, and ${counted(found.bonus, "rarer word")}` : "";
  const refusals = Object.entries(found.refused).map(([word, reason]) => `“${word}” is not allowed: ${reason}.`);
  const lines = [
    `You have ${counted(found.listed, "word")} for ${counted(found.score, "point")}${bonus}.`,
    ...refusals,
  ];
  return lines.map((line) => html("p", {}, line));
}

function byLength(words, mine) {
  const titleOf = ({ word, pangram }) => (pangram ? "Pangrams" : `${lettersOf(word).length} letters`);
  const item = ({ word }) => html("li", {}, mine.includes(word) ? html("s", {}, word) : word);
  return [...new Set(words.map(titleOf))].map((title) => [
    html("h2", {}, title),
    html("ul", { class: "plain" }, words.filter((each) => titleOf(each) === title).map(item)),
  ]);
}

const played = ({ letters, once, min_length }) => (letters.trim() ? { letters, once, min_length } : null);

export default function (page) {
  async function solve(state) {
    if (!played(state)) return ["Give the letters, or try the example."];
    if (state.show === "nothing") return ["Press Solve for the words, or Hint for counts that name none."];
    const { letters, lexicon, tier } = state;
    const found = wordsIn(state.found.toLowerCase());
    const question = { letters, lexicon, tier, found, once: state.once === "1", min_length: +state.min_length || 4 };
    const answer = await page.ask(state.show === "hint" ? "bee/hint" : "bee", question);
    const line = `${counted(answer.count, "word")}, ${counted(answer.score, "point")}`;
    if (answer.words) {
      const rarer = answer.rarer > 0 && html("p", {}, `“Rarest words” can add ${answer.rarer} more.`);
      return [`${line}.`, verdict(answer.found), byLength(answer.words, found), rarer];
    }
    const starts = Object.entries(answer.starts).map(([start, count]) => html("li", {}, `${start}: ${count}`));
    return [
      `To find: ${line}, ${counted(answer.pangrams, "pangram")}.`,
      verdict(answer.found),
      answer.count > 0 && [countTable(answer.lengths), html("ul", { class: "plain" }, starts)],
    ];
  }

  async function create(state) {
    const { letters, once, difficulty } = await page.generate("bee", state, { once: state.wheel === "once" });
    return { letters, once: once ? "1" : "0", min_length: "", found: "", grade: difficulty };
  }

  const examples = { en: { letters: "tachkem" }, sv: { letters: "ignortå" } };
  const remedies = { once: () => "for the newspaper’s wheel, tick “Each letter only once”" };
  return { examples, solve, create, played, remedies, secrets: ["letters", "found"] };
}
