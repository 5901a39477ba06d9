// Playing Boggle. Progress is the words `found`, and the word that hints are about, with how many letters they `told`.
import { html } from "../dom.js";
import { capitals, inLanguage, lettersOf, spelled } from "../words.js";
import { pathOf, spell } from "./paths.js";
import TEXT from "./text.js";
import { letterBoard, Tracer } from "./tracer.js";

const size = (word) => lettersOf(word).length;

export default function ({ tiles, goal, bonus, shortest, points }, table) {
  const text = inLanguage(TEXT, table.language);
  const say = { ...text, ...text.grid };
  const words = [...goal, ...bonus];
  const alphabet = [...new Set([...tiles.flat(), ...words].join(""))];
  const lengths = [...new Set(goal.map(size))].sort((one, other) => one - other);
  const score = (found) => found.reduce((sum, word) => sum + points[size(word)], 0);
  const counted = (found) => goal.filter((word) => found.includes(word));
  const tally = ({ found }) => `${say.tally(counted(found).length, goal.length)}, ${say.points(score(found))}.`;
  let entry;

  const tracer = new Tracer(tiles, {
    label: say.board,
    ontrace: (path) => entry.write(spell(tiles, path)),
    onword(path) {
      entry.write("");
      table.take(enter(spell(tiles, path), table.progress()));
    },
  });

  function enter(typed, { found }) {
    const letters = lettersOf(spelled(typed, alphabet));
    const fits = (each) =>
      size(each) === letters.length && lettersOf(each).every((letter, at) => [letter, "_"].includes(letters[at]));
    const word = words.find((each) => fits(each) && !found.includes(each)) ?? words.find(fits) ?? letters.join("");
    const name = capitals(word);
    tracer.show([]);
    if (found.includes(word)) return { line: say.again(name) };
    if (size(word) < shortest) return { line: say.short(name, shortest) };
    if (!words.includes(word)) return { line: pathOf(tiles, word) ? table.say.noWord(name, []) : say.absent(name) };
    const changes = { found: [...found, word] };
    return { changes, line: say[goal.includes(word) ? "found" : "bonus"](name, points[size(word)]) };
  }

  /** One more letter of a word that is left, the shortest first. */
  function hint({ found, hinted, told }) {
    const left = goal.filter((word) => !found.includes(word)).sort((one, other) => size(one) - size(other));
    const [word, count] = left.includes(hinted) ? [hinted, told + 1] : [left[0], 1];
    if (count >= size(word)) return enter(word, { found });
    const start = capitals(lettersOf(word).slice(0, count).join(""));
    return { changes: { hinted: word, told: count }, line: say.hint(start, size(word)) };
  }

  function board({ found, hinted }) {
    const ontype = (typed) => tracer.show(pathOf(tiles, spelled(typed, alphabet)) ?? []);
    entry = table.entry({ id: "move", label: say.word, placeholder: say.word, enter, ontype });
    tracer.mark([], hinted && !found.includes(hinted) ? pathOf(tiles, hinted)?.slice(0, 1) : []);
    return [tracer.element, entry, html("p", { class: "help keys" }, say.keys)];
  }

  /** The words `found` by their length, each group under its count, and then the bonus words among them. */
  function groups(found, clue = () => false) {
    const group = (title, count, listed) =>
      html(
        "div",
        { class: "group" },
        html("h2", {}, title, " ", html("small", {}, count)),
        html("p", {}, listed.join(", ")),
      );
    const byLength = lengths.map((length) => {
      const all = goal.filter((word) => size(word) === length);
      const listed = all.map((word) => (found.includes(word) ? word : clue(word))).filter(Boolean);
      return group(say.letters(length), `${all.filter((word) => found.includes(word)).length}/${all.length}`, listed);
    });
    const extra = bonus.filter((word) => found.includes(word));
    return html("div", { class: "groups" }, byLength, extra.length > 0 && group(say.bonuses, extra.length, extra));
  }

  function aside(progress) {
    const { found, hinted, told } = progress;
    const clue = (word) => word === hinted && lettersOf(word).fill("·", told).join("");
    const meter = html("progress", { value: counted(found).length, max: goal.length, "aria-hidden": "true" });
    return [html("p", { class: "tally" }, tally(progress)), meter, groups(found, clue)];
  }

  const scores = points.flatMap((each, length) => (length >= shortest ? [`${length} → ${each}`] : [])).join(", ");
  return {
    rules: say.rules(shortest, goal.length),
    start: { found: [], hinted: null, told: 0 },
    board,
    aside,
    standing: () => say.how,
    ending: ({ found }) =>
      counted(found).length < goal.length ? null : { won: true, goesOn: true, line: say.won(score(found)) },
    hint,
    solution: () => [letterBoard(tiles, { label: say.board }), groups(words)],
    sheet: () => [letterBoard(tiles, { label: say.board }), html("p", {}, say.scoring(scores))],
  };
}
