import { box } from "static/boxed/box.js";
import { button, html } from "static/dom.js";
import { counted, lettersOf, wordsIn } from "static/words.js";

const played = ({ sides }) => (sides.trim() ? { sides } : null);
const partsOf = (text) => wordsIn(text.toLowerCase().replace(/[-–—/]/g, " "));

/** The typed sides, which the server has accepted. Twelve letters alone are four sides. */
function sidesOf(typed) {
  const [parts, letters] = [partsOf(typed), lettersOf(partsOf(typed).join(""))];
  if (letters.length !== 12 || ![1, 12].includes(parts.length)) return parts;
  return [0, 3, 6, 9].map((at) => letters.slice(at, at + 3).join(""));
}

export default function (page) {
  async function answer({ sides, lexicon, tier }) {
    const { length, count, solutions, rare, reason } = await page.ask("boxed", { sides, lexicon, tier, limit: 40 });
    if (reason) return [`No solution: ${reason}.`];
    const item = (words) => html("li", {}, words.map((word) => (rare.includes(word) ? `${word}*` : word)).join(" – "));
    return [
      `${counted(count, "solution")} in ${counted(length, "word")}.`,
      box(sidesOf(sides), { words: solutions[0] }),
      html("ol", {}, solutions.map(item)),
      count > solutions.length && html("p", {}, `These are the ${solutions.length} most familiar.`),
      rare.length > 0 && html("p", { class: "help" }, "* A rare word."),
    ];
  }

  async function help({ sides, lexicon, tier, mine, show }) {
    const words = partsOf(mine);
    const { valid, legal, reason } = await page.ask("boxed/check", { sides, lexicon, words });
    if (!legal) return [`Not legal: ${reason}${/[.?]$/.test(reason) ? "" : "."}`];
    const drawn = box(sidesOf(sides), { words });
    if (valid) return [`Solved in ${counted(words.length, "word")}.`, drawn];
    if (show === "check") return [words.length ? `Legal so far, but ${reason}.` : "Type your words first.", drawn];
    const next = await page.ask("boxed/hint", { sides, lexicon, tier, found: words });
    if (!next.hint) return [`No hint: ${next.reason}.`, drawn];
    const add = () => page.change({ mine: [...words, next.hint].join(" "), show: "check" });
    return [`Try ${next.hint}.`, box(sidesOf(sides), { words, typed: next.hint }), button("Add it to my words", add)];
  }

  function solve(state) {
    if (!played(state)) return ["Give the sides, or try the example."];
    if (state.show === "nothing") return ["Press Solve for the solutions, or Hint for the next word."];
    return ["hint", "check"].includes(state.show) ? help(state) : answer(state);
  }

  async function create(state) {
    const { sides, difficulty } = await page.generate("boxed", state);
    return { sides: sides.join(" "), mine: "", grade: difficulty };
  }

  const examples = { en: { sides: "rme wcl tgk api" }, sv: { sides: "ied rjv sak ltö" } };
  return { examples, solve, create, played, secrets: ["sides", "mine"] };
}
