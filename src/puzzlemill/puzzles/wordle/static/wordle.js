import { byId, html, replace, table } from "../dom.js";
import { counted, lettersOf, percent, sentence, wordsIn } from "../words.js";

const NAMES = { B: "grey", Y: "yellow", G: "green" };
const NEXT = { B: "Y", Y: "G", G: "B" };
const EMOJI = { "⬛": "B", "⬜": "B", "🟩": "G", "🟧": "G", "🟨": "Y", "🟦": "Y" };

export default function (page) {
  const { fields } = page;
  let limit = 60;

  function parse(clue) {
    const [guess, colours = ""] = clue.split("=");
    const marks = [...colours.toUpperCase().replaceAll("\ufe0f", "")].map((mark) => EMOJI[mark] ?? mark);
    return { guess, pattern: lettersOf(guess).map((_, at) => (marks[at] in NAMES ? marks[at] : "B")) };
  }

  const clues = () => wordsIn(fields.clues.value).map(parse);

  function store(list) {
    fields.clues.value = list.map(({ guess, pattern }) => `${guess}=${pattern.join("")}`).join(",");
    limit = 60;
  }

  function add(typed) {
    const [before, clue] = [clues(), parse(typed)];
    if (!typed.includes("=")) {
      const isKnown = (letter, at) => before.some((old) => old.pattern[at] === "G" && lettersOf(old.guess)[at] === letter);
      clue.pattern = lettersOf(typed).map((letter, at) => (isKnown(letter, at) ? "G" : "B"));
    }
    store([...before, clue]);
    draw();
  }

  function tile(letter, turn, at, colour) {
    const button = html("button", { type: "button", class: "tile" }, letter);
    const paint = () => {
      button.dataset.colour = colour;
      button.ariaLabel = `Guess ${turn + 1}, letter ${at + 1}, ${letter}: ${NAMES[colour]}`;
    };
    button.onclick = () => {
      const list = clues();
      list[turn].pattern[at] = colour = NEXT[colour];
      paint();
      store(list);
      page.solve();
    };
    paint();
    return button;
  }

  function draw() {
    const rows = clues().map(({ guess, pattern }, turn) => {
      const onclick = () => {
        store(clues().filter((_, at) => at !== turn));
        draw();
        byId("guess").focus();
        page.solve();
      };
      const tiles = lettersOf(guess).map((letter, at) => tile(letter, turn, at, pattern[at]));
      return html("div", { class: "tiles" }, tiles, html("button", { type: "button", onclick, "aria-label": `Remove ${guess}` }, "Remove"));
    });
    replace(byId("clues"), rows);
  }

  function play(word) {
    const onclick = () => {
      add(word);
      byId("clues").lastChild.firstChild.focus();
      page.solve();
    };
    return html("button", { class: "word", onclick, title: "Play this word" }, word);
  }

  function strike(word) {
    const onclick = () => {
      fields.exclude.value = [...wordsIn(fields.exclude.value), word].join(", ");
      page.solve();
    };
    return html("button", { class: "quiet", onclick, "aria-label": `Strike ${word}`, title: "The game refuses it" }, "Strike");
  }

  function bestGuesses(suggestions) {
    const rows = suggestions.map(({ word, expected, worst, probability }) => [
      play(word),
      expected.toFixed(2),
      worst,
      probability ? percent(probability) : "probe",
      strike(word),
    ]);
    return [html("h2", {}, "Best guesses"), table(["Guess", "Guesses expected", "Left at worst", "Wins now", "Refused?"], rows)];
  }

  function wordsLeft({ candidates, count }) {
    const items = candidates.map(({ word, probability, offensive }) =>
      html("li", {}, word, " ", html("small", {}, percent(probability), offensive && ", offensive")),
    );
    const onclick = () => {
      limit = 5000;
      page.solve();
    };
    const more = limit < Math.min(count, 5000) && html("button", { onclick }, count > 5000 ? "List 5,000" : "List them all");
    return [html("h2", {}, "Words left"), html("ul", { class: "left" }, items), more];
  }

  async function solve() {
    const { lexicon, hard, length, exclude } = page.values();
    const played = clues().map(({ guess, pattern }) => ({ guess, pattern: pattern.join("") }));
    for (const marked of document.querySelectorAll(".suspect")) marked.classList.remove("suspect");
    const question = { lexicon, clues: played, hard: hard === "1", length: +length || null, exclude: wordsIn(exclude), limit };
    const answer = await page.ask("wordle", question);
    const { mistake, guess, count, widened } = answer;
    if (/^G+$/.test(played.at(-1)?.pattern) && !answer.reason) return [`Solved in ${played.length}.`];
    if (mistake) byId("clues").children[mistake.turn - 1].children[mistake.tile - 1].classList.add("suspect");
    if (answer.reason) return [sentence(answer.reason)];
    return [
      `${counted(count, "word")} ${count === 1 ? "fits" : "fit"}. Try ${guess}.`,
      widened && html("p", {}, `None of the usual answers fits, so these are from ${widened}.`),
      mistake && html("p", {}, `Or else tile ${mistake.tile} of ${mistake.guess} is wrong: then ${mistake.word} would fit.`),
      bestGuesses(answer.suggestions),
      wordsLeft(answer),
    ];
  }

  // This runs before the page's own listener, which then solves.
  page.form.addEventListener("submit", (event) => {
    const typed = wordsIn(byId("guess").value.toLowerCase());
    byId("guess").value = "";
    if (!typed.length) return;
    typed.forEach(add);
    event.preventDefault();
    event.stopImmediatePropagation(); // The tiles come next, so the answer must not scroll them away.
    page.solve();
  });

  return { examples: { en: { clues: "crate=BYBBY,opsin=YBGBB" }, sv: { clues: "slita=BYBYY" } }, draw, solve };
}
