import { html } from "./dom.js";
import { counted, lettersOf, sentence, wordsIn } from "./words.js";

const MOVES = ["change", "add", "remove", "anagram"];
const LISTED = 40;

/** A word's letters, with those that the step from `previous` brought in marked. A removal leaves a marked gap. */
function marked(word, previous = word) {
  const [now, before] = [lettersOf(word), lettersOf(previous)];
  const first = [...now, ""].findIndex((letter, at) => letter !== before[at]);
  const isNew = (letter, at) => (now.length === before.length ? letter !== before[at] : now.length > before.length && at === first);
  const letters = now.map((letter, at) => html(isNew(letter, at) ? "mark" : "span", {}, letter));
  if (now.length < before.length) letters.splice(first, 0, html("mark", { class: "gap", "aria-hidden": "true" }));
  return letters;
}

const rungs = (words, kind) => html("ol", { class: kind }, words.map((word, at) => html("li", {}, marked(word, words[at - 1]))));

export default function (page) {
  const moves = () => MOVES.filter((move) => page.values()[move] === "1");

  async function ask(limit) {
    const { lexicon, start, end, tier, avoid } = page.values();
    return page.ask("ladder", { lexicon, start: start.trim(), end: end.trim(), tier, moves: moves(), avoid: wordsIn(avoid), limit });
  }

  async function solve() {
    if (!page.values().start || !page.values().end) return ["Give two words, or try the example."];
    const { steps, count, ladders, reason, notes = [] } = await ask(LISTED + 1);
    const remarks = notes.map((note) => html("p", {}, sentence(note.replace("--tier rare", "rare words"))));
    if (reason) return [`No ladder: ${reason}.`, remarks];
    const [best, ...others] = ladders;
    return [
      `${counted(steps, "step")}; ${count === 1 ? "the only shortest ladder" : counted(count, "shortest ladder")}.`,
      rungs(best.words, "rungs"),
      remarks,
      count > 1 && html("h2", {}, count > ladders.length ? `${LISTED} of the others` : "The others"),
      html("div", { class: "others" }, others.map(({ words }) => rungs(words, "other"))),
    ];
  }

  async function create() {
    const { start, end } = await page.generate("ladder", { moves: moves() });
    return { start, end, avoid: "" };
  }

  async function pose() {
    const { start, end } = page.values();
    const { steps, reason } = await ask(0);
    if (reason) return [`No ladder: ${reason}.`];
    const hidden = Array(Math.max(steps - 1, 0)).fill(start.replace(/./gu, " "));
    const rows = [start, ...hidden, end].map((word) => html("li", {}, marked(word)));
    return [`Turn ${start} into ${end} in ${counted(steps, "step")}. Solve shows how.`, html("ol", { class: "rungs" }, rows)];
  }

  return { examples: { en: { start: "cold", end: "warm" }, sv: { start: "katt", end: "hund" } }, solve, create, pose };
}
