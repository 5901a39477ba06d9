import { byId, html, replace } from "../dom.js";
import { counted, percent, sentence } from "../words.js";

export default function (page) {
  const { fields } = page;
  const inputs = () => [...byId("slots").querySelectorAll("input")];
  const hints = () => inputs().map((input) => input.value.trim().replaceAll(",", ""));

  function store() {
    fields.hints.value = hints().some(Boolean) ? hints().join(",") : "";
  }

  function draw() {
    const typed = fields.hints.value.split(",");
    const hidden = Math.min(Math.max(+page.values().length - 2 || 0, 0), 28);
    const slots = Array.from({ length: hidden }, (_, at) =>
      html(
        "div",
        { class: "slot" },
        html("label", {}, `Word ${at + 2}`, html("input", { value: typed[at] ?? "", oninput: store })),
        html("div", { class: "likely", role: "group", "aria-label": `Likely for word ${at + 2}` }),
      ),
    );
    replace(byId("slots"), slots);
  }

  function offer(slots) {
    inputs().forEach((input, at) => {
      const buttons = (slots[at] ?? []).filter(({ probability }, rank) => !rank || probability >= 0.005).map(({ word, probability }) => {
        const onclick = () => {
          input.value = `${word}.`;
          input.focus();
          store();
          page.solve();
        };
        return html("button", { type: "button", class: "word", onclick }, word, " ", html("small", {}, percent(probability)));
      });
      replace(byId("slots").children[at].lastChild, buttons);
    });
  }

  async function solve() {
    const { lexicon, start, end, length } = page.values();
    offer([]);
    if (!start || !end) return ["Give both ends, or try the example."];
    const question = { lexicon, start: start.trim(), end: end.trim(), length: +length, hints: hints() };
    const { chains, slots = [], complete, reason } = await page.ask("chain", question);
    if (reason) return [sentence(reason)];
    offer(slots);
    const rows = chains.map(({ words, score }) =>
      html("li", {}, words[0], " → ", words.slice(1, -1).map((word) => [html("b", {}, word), " → "]), words.at(-1), " ", html("small", {}, score.toFixed(1))),
    );
    const found = counted(chains.length, "chain");
    return [
      !complete ? `The best ${found} found before time ran out.` : chains.length < 10 ? `${found}.` : `The best ${found}.`,
      html("ol", { class: "chains" }, rows),
      html("p", { class: "help" }, "Stronger phrases score more. Press a word beside a slot to settle on it."),
    ];
  }

  async function create() {
    const { start, end, length, hints } = await page.generate("chain", { length: Math.max(+page.values().length, 3) });
    return { start, end, length, hints: hints.join(",") };
  }

  function pose() {
    const { start, end } = page.values();
    const hidden = hints().map((hint) => (hint.endsWith(".") ? hint.slice(0, -1) : `${hint}…`));
    return ["Fill in the chain. Solve shows the answer.", html("p", { class: "posed" }, [start, ...hidden, end].join(" → "))];
  }

  fields.namedItem("length").addEventListener("input", draw);
  return { examples: { en: { start: "snow", end: "service", length: "5", hints: "b,r,c" } }, draw, solve, create, pose };
}
