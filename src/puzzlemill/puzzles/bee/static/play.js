// Playing a wheel. Progress is the words `found`, and the word that hints are about, with how many letters they `told`.
import { faultOf, isPangram, pointsOf } from "static/bee/rules.js";
import { countTable, lengthsOf, wheel } from "static/bee/wheel.js";
import { button, html } from "static/dom.js";
import { capitals, spelled } from "static/letters.js";
import { joined, sayOf, say as sayShared } from "static/texts.js";
import { lettersOf } from "static/words.js";

const say = sayOf("bee");
const size = (word) => lettersOf(word).length;

export const emblem = () => wheel(lettersOf(say("emblem")));

export default function (game, table) {
  const { letters, once, shortest, ranks, goal, bonus } = game;
  const [centre, ...ring] = lettersOf(letters);
  const points = (word) => pointsOf(game, word);
  const listed = (found) => goal.filter((word) => found.includes(word));
  const score = (found) => listed(found).reduce((sum, word) => sum + points(word), 0);
  const steps = [0, ...ranks].map((share) => Math.ceil(share * score(goal)));
  const names = say("ranks").split(/\s*,\s*/);
  const rankOf = (found) => steps.findLastIndex((step) => score(found) >= step);
  const tally = (found) => say("tally", { found: listed(found).length, count: goal.length, points: score(found) });
  const item = (word) => html("li", {}, isPangram(game, word) ? html("b", {}, word) : word);
  const list = (words) => html("ul", { class: "plain" }, words.map(item));
  let isCounting = false;

  function enter(typed, { found }) {
    const word = spelled(typed);
    const [rule, letter = ""] = found.includes(word) ? ["again"] : (faultOf(game, word) ?? []);
    const fields = { word: capitals(word), letter: capitals(letter), letters: shortest, points: points(word) };
    if (rule) return { line: say(rule, fields) };
    if (!goal.includes(word) && !bonus.includes(word)) return { line: sayShared("unknown", fields) };
    const rank = rankOf([...found, word]);
    const praise = say(goal.includes(word) ? (isPangram(game, word) ? "pangram" : "found") : "bonus", fields);
    const line = joined(praise, rank > rankOf(found) && say("rank", { rank: names[rank] }));
    return { changes: { found: [...found, word] }, line };
  }

  /** More of the longest word that is left: two letters at first, and then one at a time. */
  function hint({ found, hinted, told }) {
    const left = goal.filter((word) => !found.includes(word)).sort((one, other) => size(other) - size(one));
    const [word, count] = left.includes(hinted) ? [hinted, told + 1] : [left[0], 2];
    if (count >= size(word)) return enter(word, { found });
    const start = capitals(lettersOf(word).slice(0, count).join(""));
    return { changes: { hinted: word, told: count }, line: say("told", { start, letters: size(word) }) };
  }

  function board() {
    const entry = table.entry({ id: "move", label: say("word"), placeholder: say("word"), enter });
    const typed = () => entry.querySelector("input").value;
    const drawn = () => wheel([centre, ...ring], (letter) => entry.write(typed() + letter));
    const holder = html("div", {}, drawn());
    function shuffle() {
      for (let at = ring.length; at > 1; at--) ring.push(...ring.splice(Math.floor(Math.random() * at), 1));
      holder.replaceChildren(drawn());
    }
    const erase = () => entry.write(lettersOf(typed()).slice(0, -1).join(""));
    const tools = [button(say("erase"), erase, { id: "erase" }), button(say("shuffle"), shuffle, { id: "shuffle" })];
    return [holder, entry, html("div", { class: "row centred" }, tools)];
  }

  function aside({ found }) {
    const [rank, extra] = [rankOf(found), bonus.filter((word) => found.includes(word))];
    const left = goal.filter((word) => !found.includes(word));
    const next = rank < ranks.length && say("next", { points: steps[rank + 1] - score(found), rank: names[rank + 1] });
    const ontoggle = ({ target }) => {
      isCounting = target.open;
    };
    const counts = [html("summary", { id: "counts" }, say("left")), countTable(lengthsOf(left))];
    return [
      html("p", {}, html("b", { class: "rank" }, names[rank]), " ", joined(tally(found), next)),
      html("progress", { value: score(found), max: score(goal), "aria-hidden": "true" }),
      list(listed(found)),
      extra.length > 0 && html("p", {}, html("small", {}, `${say("bonuses")}: ${extra.join(", ")}`)),
      left.length > 0 && html("details", { open: isCounting, ontoggle }, counts),
    ];
  }

  function ending({ found }) {
    const isFull = score(found) === score(goal);
    const line = say(isFull ? "full" : "won", { points: score(found), full: score(goal) });
    return rankOf(found) < ranks.length - 1 ? null : { won: true, goesOn: true, hasHints: !isFull, line };
  }

  return {
    rules: joined(say(once ? "rules_once" : "rules", { letters: shortest }), say("intro", { count: goal.length })),
    start: { found: [], hinted: null, told: 0 },
    board,
    aside,
    standing: ({ found }) => tally(found),
    ending,
    hint,
    share: ({ found }) => [`${names[rankOf(found)]}: ${tally(found)}`],
    solution: () => [wheel([centre, ...ring]), list(goal)],
  };
}
