// A reader's statistics, and the controls that move them to another device.
import { button, html } from "static/dom.js";
import { figuresOf, isWon, loadText, savedText } from "static/results.js";
import { say } from "static/texts.js";

/** The figures of one kind. The spread is of the moves that its wins took, or if it counts none, of their hints. */
export function statistics(kind, module, results) {
  const figure = ([name, value]) => html("div", {}, html("dt", {}, say(`stats_${name}`)), html("dd", {}, value));
  const counts = results.filter(isWon).map((result) => (module.moves ? result.moves : result.hints));
  const times = (count) => counts.filter((each) => each === count).length;
  const steps = [...new Set([...(module.SPREAD ?? []), ...counts])].filter(Number.isInteger);
  const bar = (count) => [
    html("th", { scope: "row" }, count),
    html("td", {}, html("progress", { value: times(count), max: counts.length || 1, "aria-hidden": "true" })),
    html("td", {}, times(count)),
  ];
  const rows = steps.sort((one, other) => one - other).map((count) => html("tr", {}, bar(count)));
  return html(
    "section",
    { class: "statistics" },
    html("h2", {}, say(kind)),
    html("dl", {}, Object.entries(figuresOf(results)).map(figure)),
    rows.length > 0 &&
      html("table", {}, html("caption", {}, say(module.moves ? `${kind}_spread` : "stats_hints")), rows),
  );
}

/** Save and Load. `onload()` is called once a file has been taken in. */
export function transfer(onload) {
  const [line, picker] = [
    html("p", { role: "status" }),
    html("input", { type: "file", accept: ".json", hidden: true }),
  ];
  function save() {
    const href = URL.createObjectURL(new Blob([savedText()], { type: "application/json" }));
    html("a", { href, download: "puzzle-results.json" }).click();
  }
  picker.onchange = async () => {
    try {
      loadText(await picker.files[0].text());
      line.textContent = say("stats_loaded");
      onload();
    } catch {
      line.textContent = say("stats_bad");
    }
    picker.value = "";
  };
  const buttons = [button(say("stats_save"), save), button(say("stats_load"), () => picker.click())];
  return [html("p", { class: "help" }, say("stats_kept")), html("div", { class: "row" }, buttons, picker), line];
}
