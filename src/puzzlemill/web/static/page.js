// What the puzzles share. The form is a puzzle's whole state, and the URL mirrors the form.
//
// A puzzle's module exports a function of the page, which returns:
//   examples   form values, by lexicon
//   draw()     brings any controls of its own into line with the form
//   solve()    asks the server, and returns [a line, ...elements]
//   create()   if it has a generator: returns the form values of a new puzzle
//   pose()     shows a new puzzle without its answer
//   remedies   by option: functions that name the page's own control, where an error's remedy names a flag
import { byId, html, replace } from "./dom.js";
import { sentence } from "./words.js";

export class Page {
  #puzzle;
  #defaults;
  #request = new AbortController();

  constructor(name) {
    const template = byId(`${name}-form`);
    this.name = name;
    this.form = byId("question");
    this.form.append(template.content);
    this.fields = this.form.elements;
    document.title = `${template.dataset.title} · puzzlemill`;
    document.querySelector("h1").textContent = template.dataset.title;
    document.querySelector(`nav [href="/${name}"]`).setAttribute("aria-current", "page");
  }

  /** Fills the lexicon menu with those that have this puzzle. With nothing built, a question will say so. */
  async listLexicons() {
    const { lexicons = [] } = await fetch("/api/lexicons").then((response) => response.json()).catch(() => ({}));
    const menu = this.fields.lexicon;
    const chosen = menu.value || new URLSearchParams(location.search).get("lexicon");
    const built = lexicons.filter((each) => each.puzzles.includes(this.name)).map((each) => each.name);
    const names = [...new Set([...built, chosen || built[0] || "en"])];
    if (names.join() !== [...menu.options].map((option) => option.value).join()) {
      replace(menu, names.map((name) => html("option", { selected: name === chosen }, name)));
    }
  }

  start(puzzle) {
    this.#puzzle = puzzle;
    this.#defaults = this.values();
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.solve({ reveal: true });
    });
    for (const field of [this.form, this.fields.lexicon]) {
      field.addEventListener("change", ({ target }) => {
        // Text waits for Enter, and a new puzzle stays unsolved until that is asked for.
        const isChoice = target.name && target.matches("select, [type=checkbox], [type=radio]");
        if (isChoice && !this.#isPosed()) this.solve();
        else if (target.name) this.save(this.#isPosed());
      });
    }
    byId("example").onclick = () => {
      const built = [this.values().lexicon, ...[...this.fields.lexicon.options].map((option) => option.value)];
      const lexicon = built.find((name) => Object.hasOwn(puzzle.examples, name)) ?? built[0];
      this.load({ ...(puzzle.examples[lexicon] ?? puzzle.examples.en), lexicon }, { reveal: true });
    };
    byId("clear").onclick = () => this.load({ lexicon: this.values().lexicon });
    byId("new").hidden = !puzzle.create;
    byId("new").onclick = () =>
      this.run(async () => {
        this.fill({ ...this.values(), ...(await puzzle.create()) });
        this.save(true);
        return puzzle.pose();
      }, true);
    addEventListener("focus", () => this.listLexicons()); // A build may have been published meanwhile.
    const given = Object.fromEntries(new URLSearchParams(location.search));
    this.fill(given);
    if (given.unsolved && puzzle.pose) this.run(() => puzzle.pose());
    else this.solve();
  }

  /** The form, by name. A tick is "1" or "0". */
  values() {
    const fields = [...this.fields].filter((field) => field.name && (field.type !== "radio" || field.checked));
    return Object.fromEntries(fields.map((field) => [field.name, field.type === "checkbox" ? `${+field.checked}` : field.value]));
  }

  fill(given) {
    const values = { ...this.#defaults, ...given };
    for (const field of [...this.fields].filter((each) => each.name)) {
      if (field.type === "checkbox") field.checked = values[field.name] === "1";
      else if (field.type === "radio") field.checked = values[field.name] === field.value;
      else field.value = values[field.name];
      if (field.selectedIndex === -1) field.value = this.#defaults[field.name];
    }
    this.#puzzle.draw?.();
  }

  load(values, options) {
    this.fill(values);
    return this.solve(options);
  }

  save(isPosed = false) {
    const { lexicon, ...values } = this.values();
    const changed = Object.entries(values).filter(([name, value]) => value !== this.#defaults[name]);
    const query = new URLSearchParams([...changed, ["lexicon", lexicon], ...(isPosed ? [["unsolved", 1]] : [])]);
    history.replaceState(null, "", `/${this.name}?${query}`);
    for (const link of document.querySelectorAll("nav a")) link.search = new URLSearchParams({ lexicon });
  }

  #isPosed() {
    return new URLSearchParams(location.search).has("unsolved");
  }

  solve({ reveal = false } = {}) {
    this.save();
    return this.run(() => this.#puzzle.solve(), reveal);
  }

  /** Shows what `task` returns, or its error. Only the latest task is shown. */
  async run(task, reveal = false) {
    this.#request.abort();
    const request = (this.#request = new AbortController());
    const hadFocus = byId("result").contains(document.activeElement);
    const answer = byId("answer");
    answer.ariaBusy = "true";
    let [error, line, elements] = ["", "", []];
    try {
      [line = "", ...elements] = await task();
    } catch (failure) {
      error = failure.message;
    }
    if (request.signal.aborted) return;
    byId("error").textContent = error && sentence(error);
    byId("status").textContent = line;
    replace(byId("result"), elements);
    answer.ariaBusy = "false";
    if (hadFocus && document.activeElement === document.body) {
      answer.tabIndex = -1; // The control that was pressed has gone, and the keyboard must not lose its place.
      answer.focus({ preventScroll: true });
    }
    // On a phone the answer is below the form.
    if (reveal && answer.getBoundingClientRect().top > 0.75 * innerHeight) answer.scrollIntoView();
  }

  async ask(route, question) {
    const headers = { "Content-Type": "application/json" };
    const options = { method: "POST", headers, body: JSON.stringify(question), signal: this.#request.signal };
    const response = await fetch(`/api/${route}`, options).catch(() => {
      throw new Error("the server does not answer: is `puzzlemill serve` still running?");
    });
    if (response.status === 500) throw new Error("the server failed: its terminal has the cause");
    const answer = await response.json();
    if (response.ok) return answer;
    const remedy = this.#puzzle.remedies?.[answer.option];
    throw new Error(remedy ? `${answer.cause}: ${remedy()}` : answer.error);
  }

  /** A new puzzle from the chosen lexicon. */
  async generate(kind, settings = {}) {
    const made = await this.ask(`new/${kind}`, { lexicon: this.values().lexicon, ...settings });
    if (made.reason) throw new Error(made.reason);
    return made;
  }
}
