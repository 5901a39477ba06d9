import { button, byId, html, replace } from "../dom.js";
import { counted, percent, sentence } from "../words.js";

/** What is typed in each slot. Those that a shorter length has taken away stay in the state, in case it grows again. */
const hintsOf = ({ hints, length }) => Array.from({ length: Math.min(Math.max(+length - 2 || 0, 0), 28) }, (_, at) => hints.split(",")[at] ?? "");

export default function (page) {
  const inputs = () => [...byId("slots").querySelectorAll("input")];

  function reveal(at, letters, news) {
    const hints = page.state.hints.split(",");
    hints[at] = letters.trim().replaceAll(",", "");
    page.change({ hints: hints.join(",").replace(/,+$/, "") }, news);
  }

  function slot(_, at) {
    const oninput = ({ target }) => reveal(at, target.value, { run: `slot ${at}`, isTyping: true });
    return html(
      "div",
      { class: "slot" },
      html("label", {}, `Word ${at + 2}`, html("input", { id: `slot-${at}`, oninput })),
      html("div", { class: "likely", role: "group", "aria-label": `Likely for word ${at + 2}` }),
    );
  }

  function draw(state) {
    const hints = hintsOf(state);
    if (hints.length !== inputs().length) replace(byId("slots"), hints.map(slot));
    inputs().forEach((input, at) => input.value === hints[at] || (input.value = hints[at]));
  }

  function offer(slots) {
    inputs().forEach((input, at) => {
      const buttons = (slots[at] ?? []).filter(({ probability }, rank) => !rank || probability >= 0.005).map(({ word, probability }) => {
        const settle = () => {
          input.focus();
          reveal(at, `${word}.`);
        };
        return button([word, " ", html("small", {}, percent(probability))], settle, { class: "word", once: true });
      });
      replace(byId("slots").children[at].lastChild, buttons);
    });
  }

  function row({ words, score, weak = [] }) {
    const link = (at) => (weak.includes(at) ? [" ", html("span", { class: "weak", title: "A weak link" }, "→?"), " "] : " → ");
    const shown = words.map((word, at) => (at === words.length - 1 ? word : [at ? html("b", {}, word) : word, link(at)]));
    return html("li", {}, shown, " ", html("small", {}, score.toFixed(1)));
  }

  async function solve(state) {
    const { lexicon, start, end, length } = state;
    offer([]);
    if (!played(state)) return ["Give both ends, or try the example."];
    if (state.show === "nothing") return ["Press Solve for the likeliest chains."];
    const question = { lexicon, start: start.trim(), end: end.trim(), length: +length, hints: hintsOf(state) };
    const { chains, slots = [], complete, reason } = await page.ask("chain", question);
    if (reason) return [sentence(reason)];
    offer(slots);
    const found = counted(chains.length, "chain");
    const doubts = (chains[0].weak ?? []).map((at) => `“${chains[0].words.slice(at, at + 2).join(" ")}”`);
    const line = !complete ? `The best ${found} found before time ran out.` : chains.length < 10 ? `${found}.` : `The best ${found}.`;
    return [
      doubts.length ? `${line} Even the first needs a weak link: ${doubts.join(", ")}.` : line,
      html("ol", { class: "chains" }, chains.map(row)),
      html("p", { class: "help" }, "Stronger phrases score more. ", chains.some((chain) => chain.weak?.length) && "→? is a weak link, which may be no phrase at all. ", "Press a word beside a slot to settle on it."),
    ];
  }

  /** Adds a pair to the lexicon's own, or takes it back. That is a file on the server, so the page's Undo leaves it alone. */
  async function editPair(question) {
    try {
      const { pair, changed, warnings = [] } = await page.write("chain/pairs", question);
      const done = question.remove ? "is taken back" : changed ? "is added to your pairs" : "is one of your pairs already";
      const back = changed && !question.remove && button("Take it back", () => editPair({ ...question, remove: true }), { class: "quiet" });
      replace(byId("added"), [`“${pair.join(" ")}” ${done}`, ...warnings].map(sentence).join(" "), " ", back);
      page.change({}); // The answer may now be another.
    } catch (failure) {
      replace(byId("added"), sentence(failure.message));
    }
  }

  function addPair() {
    const { parent, child, lexicon } = page.state;
    if (parent.trim() && child.trim()) editPair({ parent: parent.trim(), child: child.trim(), lexicon });
    else replace(byId("added"), "Give both words of the pair.");
  }

  function played(state) {
    const { start, end, length } = state;
    return start.trim() && end.trim() ? { start, end, length, hints: hintsOf(state).join(",").replace(/,+$/, "") } : null;
  }

  async function create(state) {
    const { start, end, length, hints, difficulty } = await page.generate("chain", state, { length: Math.max(+state.length, 3) });
    return { start, end, length: `${length}`, hints: hints.join(","), grade: difficulty };
  }

  byId("add-pair").onclick = ({ detail }) => detail > 1 || addPair();
  byId("pair").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) {
      event.preventDefault();
      addPair();
    }
  });
  const examples = { en: { start: "snow", end: "service", length: "5", hints: "b,r,c" }, sv: { start: "fot", end: "spel", length: "3", hints: "b" } };
  return { examples, draw, solve, create, played, secrets: ["start", "end"] };
}
