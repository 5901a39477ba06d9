import { button, byId, html, replace, table } from "../dom.js";
import { counted, lettersOf, percent, sentence, wordsIn } from "../words.js";
import { isWon, knownPattern, patternOf, rowsIn, rowsTyped, written } from "./rows.js";
import { scrambled, unscrambled } from "./secret.js";

const NAMES = { B: "grey", Y: "yellow", G: "green" };
const NEXT = { B: "Y", Y: "G", G: "B" };

const boardsOf = (state) => Math.min(Math.max(Math.trunc(state.boards) || 1, 1), 32);

export default function (page) {
  const clues = () => rowsIn(page.state.clues, boardsOf(page.state));
  const store = (rows, more) => page.change({ clues: written(rows), ...more });
  const rowElement = (turn) => byId("clues").children[turn - 1];

  function correct(turn, changes) {
    store(clues().map((row, at) => (at === turn ? { ...row, ...changes } : row)), { correcting: page.state.correcting });
  }

  /** Whether the lexicon has `guess`, as Swedish has "bygg". */
  async function isWord(guess) {
    const question = { lexicon: page.state.lexicon, clues: [{ guess, pattern: "" }], hint: true, limit: 0 };
    return page.ask("wordle", question).then(({ unknown }) => !unknown?.length, () => false);
  }

  function stopCorrecting() {
    if (page.state.correcting) page.keep({ guess: "", correcting: "" });
  }

  /** Takes what is in the field for guesses. If that is refused, it stays there. */
  async function enter({ guess, correcting }) {
    const beginsWithWord = /^\s*[gyb]+(\s|=|$)/i.test(guess) && (await isWord(guess.match(/[gyb]+/i)[0]));
    const rows = clues();
    const open = rows.findLastIndex((_, turn) => !patternOf(rows, turn, boardsOf(page.state)));
    const typed = rowsTyped(guess, rows[correcting || open]?.guess, beginsWithWord);
    const turn = correcting ? +correcting : typed[0]?.isWaiting ? open : rows.length;
    const size = (row) => lettersOf(row.guess).length;
    const length = +page.state.length || size(rows.find((_, at) => at !== turn) ?? typed[0] ?? { guess: "" });
    const odd = typed.find((row) => size(row) !== length);
    if (odd) throw new Error(`“${odd.guess}” has ${counted(size(odd), "letter")}, but the words of this game have ${length}`);
    if (!typed.length) return page.change({});
    if (rows[turn] && !typed[0].patterns.length && size(rows[turn]) === length) typed[0].patterns = rows[turn].patterns;
    const boards = Math.max(boardsOf(page.state), ...typed.map((row) => row.patterns.length));
    page.keep({ guess: "", correcting: "" });
    store(rows.toSpliced(turn, 1, ...typed), { boards: `${boards}` });
  }

  function tile(rows, turn, board, at) {
    const { guess, patterns } = rows[turn];
    const [letter, colour] = [lettersOf(guess)[at], patterns[board][at]];
    const press = () => {
      const pattern = [...(patterns[board] || knownPattern(rows, turn, board))];
      if (colour || pattern[at] === "B") pattern[at] = NEXT[pattern[at]];
      correct(turn, { patterns: patterns.with(board, pattern.join("")) });
    };
    const where = `Guess ${turn + 1}, ${boardsOf(page.state) > 1 ? `board ${board + 1}, ` : ""}letter ${at + 1}`;
    const attributes = { id: `tile-${turn}-${board}-${at}`, class: "tile", "data-colour": colour };
    return button(letter, press, { ...attributes, "aria-label": `${where}, ${letter}: ${NAMES[colour] ?? "not coloured"}` });
  }

  function row({ guess, patterns }, turn, rows) {
    const boards = boardsOf(page.state);
    const drawn = patterns.slice(0, boards).map((_, board) => {
      const tiles = boards > 1 && isWon(rows.slice(0, turn), board) ? html("small", {}, "won") : lettersOf(guess).map((_, at) => tile(rows, turn, board, at));
      return html("div", { class: "tiles", dir: "auto" }, boards > 1 && html("small", {}, board + 1), tiles);
    });
    const edit = () => {
      page.keep({ guess, correcting: `${turn}` });
      page.change({});
      byId("guess").focus();
      byId("guess").select();
    };
    const remove = () => {
      byId("guess").focus({ preventScroll: true });
      stopCorrecting();
      store(rows.toSpliced(turn, 1));
    };
    const grey = () => correct(turn, { patterns: patterns.map((pattern, board) => pattern || (board < boards ? knownPattern(rows, turn, board) : "")) });
    const waiting = [html("small", {}, "No clue yet. Press its tiles, or:"), button(boards > 1 ? "The rest are grey" : "All grey", grey, { class: "word" })];
    return html(
      "div",
      { class: boards > 1 ? "entered several" : "entered" },
      html("div", { class: "boards" }, drawn),
      html(
        "div",
        { class: "actions" },
        button("Edit", edit, { class: "quiet", "aria-label": `Edit ${guess}` }),
        button("Remove", remove, { class: "quiet", "aria-label": `Remove ${guess}`, once: true }),
      ),
      !patternOf(rows, turn, boards) && html("p", {}, waiting),
    );
  }

  function draw({ correcting, ...state }) {
    page.fields.turns.placeholder = boardsOf(state) + 5;
    replace(byId("clues"), clues().map(row));
    byId("guess-label").textContent = correcting ? `Correct guess ${+correcting + 1}` : "Guess";
    byId("add").textContent = correcting ? "Replace" : "Add guess";
    byId("cancel").hidden = !correcting;
  }

  function play(word) {
    const add = () => {
      stopCorrecting();
      store([...clues(), { guess: word, patterns: [] }]);
      byId("clues").lastChild.querySelector(".tile")?.focus();
    };
    return button(word, add, { class: "word", title: "Play this word", once: true });
  }

  function strike(word) {
    const exclude = () => page.change({ exclude: [...wordsIn(page.state.exclude), word].join(", ") });
    return button("Strike", exclude, { class: "quiet", "aria-label": `Strike ${word}`, title: "The game refuses it", once: true });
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

  function wordsLeft(title, { candidates, count, unlikely = 0, widened }, isAll) {
    const listed = isAll || unlikely === count ? candidates : candidates.filter(({ probability }) => probability >= 0.001);
    const items = listed.map(({ word, probability, offensive }) =>
      html("li", {}, word, " ", html("small", {}, percent(probability), offensive && ", offensive")),
    );
    const more = !isAll && listed.length < count && [`And ${(count - listed.length).toLocaleString("en")} more. `, button(count > 5000 ? "List 5,000" : "List them all", () => page.change({}, { isAll: true }))];
    return [
      html("h2", {}, title),
      widened && html("p", {}, `None of the usual answers fits, so these are from ${widened}.`),
      html("ul", { class: "left" }, items),
      more && html("p", {}, more),
    ];
  }

  /** Marks the rows that the answer doubts: a tile that may be wrong, and any guess that is no word. */
  function markDoubts({ mistake, unknown = [] }) {
    if (mistake) byId(`tile-${mistake.turn - 1}-${(mistake.board ?? 1) - 1}-${mistake.tile - 1}`)?.classList.add("suspect");
    for (const { turn, guess, meant = [] } of unknown) {
      const offers = meant.map((word) => button(word, () => correct(turn - 1, { guess: word }), { class: "word" }));
      rowElement(turn)?.append(html("p", {}, html("small", {}, `“${guess}” is not in the word list.`, offers.length > 0 && " Did you mean"), offers));
    }
  }

  async function solve(state, { isAll }) {
    const { lexicon, hard, hint, length, exclude, tier } = state;
    const [rows, boards] = [clues(), boardsOf(state)];
    const played = rows.map(({ guess }, turn) => ({ guess, pattern: patternOf(rows, turn, boards) }));
    const options = { hard: hard === "1", ultra_hard: state.ultra === "1", hint: hint === "1", length: +length || null, exclude: wordsIn(exclude), tier, boards, turns: +state.turns || null };
    const answer = await page.ask("wordle", { lexicon, clues: played, ...options, limit: isAll ? 5000 : boards > 1 ? 12 : 60 });
    const { mistake, guess, count, unlikely } = answer;
    markDoubts(answer);
    if (answer.won) return [`Solved in ${played.filter((clue) => clue.pattern).length}.`];
    const left = (answer.boards ?? []).map((board, at) =>
      board.won ? html("h2", {}, `Board ${at + 1}: won`) : wordsLeft(`Board ${at + 1}: ${counted(board.count, "word")}`, board, isAll || options.hint),
    );
    const words = boards > 1 ? left : !options.hint && count > 0 && wordsLeft(answer.lost ? "It could have been" : "Words left", answer, isAll);
    if (answer.reason) return [sentence(answer.reason), answer.lost && words];
    const fit = boards > 1 ? `${counted(answer.boards.filter((board) => !board.won).length, "board")} to win.` : `${counted(count, "word")} ${count === 1 ? "fits" : "fit"}.`;
    const doubt = mistake && html("p", {}, `Tile ${mistake.tile} of ${mistake.guess}${mistake.board && boards > 1 ? ` on board ${mistake.board}` : ""} may be wrong${mistake.word ? `: then ${mistake.word} would fit` : ""}.`);
    if (options.hint) return [fit, unlikely && boards === 1 ? html("p", {}, `${unlikely.toLocaleString("en")} of them ${unlikely === 1 ? "is" : "are"} very unlikely.`) : null, doubt, words];
    return [`${fit} Try ${guess}.`, doubt, bestGuesses(answer.suggestions), words];
  }

  // This runs before the page's own listener, and takes its place.
  page.form.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    enter(page.state).catch((failure) => page.refuse(failure.message));
  });
  byId("cancel").onclick = () => {
    stopCorrecting();
    page.change({});
  };
  addEventListener("keydown", ({ key }) => key === "Escape" && page.state.correcting && byId("cancel").click());

  async function create(state) {
    const { answer, difficulty } = await page.generate("wordle", state, { length: +state.letters });
    return { word: scrambled(answer), grade: difficulty };
  }

  return {
    examples: { en: { clues: "crate=BYBBY,opsin=YBGBB" }, sv: { clues: "slita=BYBYY" } },
    draw,
    solve,
    create,
    played: ({ word, strict }) => (word ? { word, strict } : null),
    unsealed: ({ word, strict, lexicon }) => ({ answer: unscrambled(word), hard: strict, lexicon }),
    remedies: { length: () => "choose another number of “Letters”", hard: () => "untick “Hard mode”" },
  };
}
