// What the puzzles' pages share. The model's state is the one truth: the forms, the address and the answer follow it.
//
// The state has the fields of both forms, the `mode` and the player's progress. In Solve, its key `show` says how much of
// the answer is wanted, where "nothing" hides it. A field with the attribute data-draft is kept but is no part of the
// question. A puzzle's module exports a function of the page, which returns:
//   examples        values, by lexicon
//   draw(state)     brings any controls of its own into line
//   solve(state, news)   asks the server, and returns [a line, ...elements]
//   secrets         the fields that make another puzzle, whose answer is hidden until it is asked for
//   create(state)   returns the values of a new puzzle, and its `grade`
//   played(state)   the values that a Play link holds, or null if there is no puzzle yet
//   kindOf(state)   the kind that is played, if it is not named after the puzzle
//   unsealed(values)     those values as the server takes them, if they differ
//   follows(changes, state)   any further changes that an edit of the form brings
//   carried(state, mode)   any changes that take the player's moves into the other mode
//   reveals(state)  whether Solve is giving help, if `show` does not say
//   lasting         elements of the answer that an error leaves in place
//   remedies        by option: functions that name the page's own control, where an error's remedy names a flag
import { byId, html, keepingFocus, replace } from "./dom.js";
import { canShow, fieldsOf, fill, isChoice, labelOf, valueIn, valuesOf } from "./forms.js";
import { listenForOtherTabs, listenForUndo, Model } from "./model.js";
import { listenForPlay, Player } from "./player.js";
import { noteHelp, resultOf, storedNames } from "./results.js";
import { useTexts } from "./texts.js";
import { sentence } from "./words.js";

const PAUSE = 350; // Milliseconds after the last key, before the answer follows what was typed.

export class Page {
  #puzzle;
  #defaults;
  #model;
  #game = {}; // The last game that was loaded: its link, and its player.
  #timer;
  #isAsking = false; // Whether the last thing that the player did was to type a puzzle in.
  #request = new AbortController();

  constructor(name) {
    const template = byId(`${name}-form`);
    this.name = name;
    this.form = byId("question");
    this.form.append(template.content);
    byId("make").before(byId(`${name}-settings`)?.content ?? "");
    this.fields = this.form.elements;
    document.title = `${template.dataset.title} · puzzlemill`;
    document.querySelector("h1").textContent = template.dataset.title;
    document.querySelector(`nav [href="/${name}"]`).setAttribute("aria-current", "page");
  }

  get state() {
    return this.#model.state;
  }

  get #allFields() {
    return fieldsOf(this.form, byId("settings"));
  }

  /** Fills the lexicon menu with those that have this puzzle. With nothing built, a question will say so. */
  async listLexicons() {
    const { lexicons = [] } = await fetch("/api/lexicons").then((response) => response.json()).catch(() => ({}));
    const menu = this.fields.lexicon;
    const chosen = menu.value || new URLSearchParams(location.search).get("lexicon");
    const built = lexicons.filter((each) => each.puzzles.includes(this.name)).map((each) => each.name);
    this.built = built;
    const names = [...new Set([...built, chosen || built[0] || "en"])];
    if (names.join() !== [...menu.options].map((option) => option.value).join()) {
      replace(menu, names.map((name) => html("option", { selected: name === chosen }, name)));
    }
  }

  start(puzzle) {
    this.#puzzle = puzzle;
    this.#defaults = { ...valuesOf(this.#allFields), mode: "solve" };
    const [linked, isBare] = this.#linked();
    this.#model = new Model(this.name, linked, { puzzleOf: (state) => this.#nameOf(state) });
    // A link that names no puzzle, as the menu's do, leads back to the one that this tab last had.
    if (isBare && linked.lexicon === this.state.lexicon) this.#model.change(this.#inMode(linked.mode));
    else if (this.#address(linked) !== this.#address(this.state)) this.#model.change(linked);
    this.#model.onchange = (news) => this.#render(news);
    this.#listen();
    this.#render({});
  }

  /** The name under which the progress and result of the puzzle in `state` are kept. */
  #nameOf(state) {
    return this.#puzzle.played?.(state) ? this.#address({ ...state, mode: "play", grade: "" }) : null;
  }

  /** The state that the address stands for, and whether it says no more than the mode and the lexicon. */
  #linked() {
    const { mode, unsolved, ...query } = Object.fromEntries(new URLSearchParams(location.search));
    const given = Object.entries(query).filter(([name, value]) => canShow(this.#allFields, name, value));
    // `unsolved` is how the first release's links kept an answer hidden.
    const isPlay = this.#puzzle.played && (mode === "play" || (unsolved && this.#puzzle.secrets));
    const state = { ...this.#defaults, ...Object.fromEntries(given), mode: isPlay ? "play" : "solve" };
    return [state, given.every(([name]) => name === "lexicon")];
  }

  #address(state) {
    const asked = fieldsOf(this.form).filter((field) => !field.matches("[data-draft]"));
    const values = state.mode === "play" ? { mode: "play", ...this.#puzzle.played(state), grade: state.grade } : Object.fromEntries(asked.map(({ name }) => [name, state[name]]));
    const changed = Object.entries(values).filter(([name, value]) => name !== "lexicon" && value !== this.#defaults[name]);
    return `/${this.name}?${new URLSearchParams([...changed, ["lexicon", state.lexicon]])}`;
  }

  /** The changes that switch to `mode`. A puzzle that was being played comes to Solve with its answer hidden. */
  #inMode(mode) {
    if (mode === this.state.mode) return { mode };
    return { mode, ...(mode === "solve" && this.#puzzle.secrets && { show: "nothing" }), ...this.#puzzle.carried?.(this.state, mode) };
  }

  #listen() {
    const puzzle = this.#puzzle;
    addEventListener("input", ({ target }) => this.#allFields.includes(target) && this.#edit(target));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.change(puzzle.secrets ? { show: event.submitter?.value ?? "" } : {}, { reveal: true });
    });
    this.form.addEventListener("keydown", (event) => puzzle.secrets && this.#enter(event));
    byId("settings").onsubmit = (event) => {
      event.preventDefault();
      this.create();
    };
    byId("example").onclick = () => {
      const built = [this.state.lexicon, ...[...this.fields.lexicon.options].map((option) => option.value)];
      const lexicon = built.find((name) => Object.hasOwn(puzzle.examples, name)) ?? built[0];
      this.change({ ...this.#blank(() => true), ...(puzzle.examples[lexicon] ?? puzzle.examples.en), lexicon });
    };
    byId("clear").onclick = () => this.change(this.#blank((field) => !isChoice(field) && field.type !== "number"));
    byId("new").onclick = () => this.create();
    byId("hide").onclick = () => this.change({ show: "nothing" });
    byId("undo").onclick = () => this.#model.undo();
    byId("redo").onclick = () => this.#model.redo();
    byId("print").onclick = () => this.attempt(async () => (await this.#player(this.state)) && print());
    for (const mode of ["solve", "play"]) {
      byId(`to-${mode}`).onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.change(this.#inMode(mode));
      };
    }
    byId("new").hidden = document.querySelector(".modes").hidden = !puzzle.played;
    listenForUndo(() => this.#model);
    listenForOtherTabs(() => this.#model);
    listenForPlay(() => this.#game.link === this.#address({ ...this.state, mode: "play" }) && this.#game.player);
    addEventListener("focus", () => this.listLexicons()); // A build may have been published meanwhile.
  }

  /** Enter checks the player's own moves, and solves a puzzle that has just been typed. Otherwise it reveals nothing. */
  #enter(event) {
    if (event.key !== "Enter" || event.defaultPrevented || !event.target.matches("input")) return;
    const own = this.form.querySelector("[data-enter]");
    if (this.#isAsking && event.target.required && !own?.value) return;
    event.preventDefault();
    this.change(event.target === own ? { show: own.dataset.enter } : {}, { reveal: true });
  }

  /** The defaults of those fields of the question that are `chosen`. */
  #blank(chosen) {
    return Object.fromEntries([...fieldsOf(this.form).filter(chosen).map(({ name }) => [name, this.#defaults[name]]), ["grade", ""]]);
  }

  #edit(field) {
    const changes = { [field.name]: valueIn(field) };
    if (field.matches("[data-draft]")) return this.keep(changes);
    if (this.state.mode === "play" && isChoice(field)) return this.create(changes);
    if (this.#puzzle.secrets?.includes(field.name)) Object.assign(changes, { show: "nothing", grade: "" });
    this.change({ ...changes, ...this.#puzzle.follows?.(changes, this.state) }, isChoice(field) ? {} : { run: field.name, isTyping: true });
    this.#isAsking = field.required;
  }

  /** Takes a step that can be undone. */
  change(changes, news) {
    this.#isAsking = false;
    this.#model.change(changes, news);
  }

  /** Keeps values that are no step and leave the answer as it is. */
  keep(changes) {
    this.#model.amend(changes);
    this.#showAddress();
  }

  async #newPuzzle(state) {
    return { ...(await this.#puzzle.create(state)), mode: "play" };
  }

  /** A new puzzle, by the present settings with these `changes`. It is one step. */
  create(changes = {}) {
    return this.attempt(async () => this.change({ ...changes, ...(await this.#newPuzzle({ ...this.state, ...changes })) }, { reveal: true }));
  }

  #showAddress() {
    const { state } = this;
    const address = this.#address(state);
    if (address !== location.pathname + location.search) history.replaceState(null, "", address);
    const search = new URLSearchParams({ ...(state.mode === "play" && { mode: "play" }), lexicon: state.lexicon });
    for (const link of document.querySelectorAll("header nav a")) link.search = search;
    for (const mode of this.#puzzle.played ? ["solve", "play"] : []) {
      Object.assign(byId(`to-${mode}`), { href: this.#address({ ...state, ...this.#inMode(mode) }), ariaCurrent: mode === state.mode ? "true" : null });
    }
  }

  #render(news) {
    const { state } = this;
    const menu = this.fields.lexicon;
    if (!canShow([menu], "lexicon", state.lexicon)) menu.append(html("option", {}, state.lexicon));
    keepingFocus(
      () => {
        document.body.dataset.mode = state.mode;
        fill(this.#allFields, state);
        this.#puzzle.draw?.(state);
        byId("hide").hidden = state.show === "nothing" || !this.#puzzle.secrets || !this.#puzzle.played(state);
      },
      () => this.form.querySelector(".primary"),
    );
    byId("undo").ariaDisabled = !this.#model.canUndo;
    byId("redo").ariaDisabled = !this.#model.canRedo;
    byId("print").hidden = !this.#puzzle.played?.(state) || Boolean(this.#puzzle.unsealed);
    this.#showAddress();
    this.#abandon();
    if (state.mode === "play") this.#play(news);
    else if (news.isTyping) this.#timer = setTimeout(() => this.#solve(news), PAUSE);
    else this.#solve(news);
  }

  /** Drops the question that is under way, since another is coming. */
  #abandon() {
    clearTimeout(this.#timer);
    this.#request.abort();
    this.#request = new AbortController();
    byId("answer").ariaBusy = "true";
  }

  #show({ error = "", line = "", elements = [] }) {
    byId("error").textContent = error && sentence(error);
    byId("status").textContent = line;
    // The control that was pressed may go, and the keyboard must not lose its place.
    keepingFocus(() => replace(byId("result"), elements), () => Object.assign(byId("summary"), { tabIndex: -1 }));
    byId("hide").hidden ||= Boolean(error);
    byId("answer").ariaBusy = "false";
  }

  async #solve(news) {
    const { signal } = this.#request;
    replace(byId("play"));
    useTexts();
    try {
      const [line, ...elements] = await this.#puzzle.solve(this.state, news);
      if (signal.aborted) return;
      const isHelp = this.#puzzle.reveals?.(this.state) ?? ["", "hint", "answer"].includes(this.state.show);
      if (isHelp) noteHelp(this.#nameOf(this.state));
      this.#show({ line, elements });
      // On a phone the answer is below the form, whose buttons stay in view above it.
      const { top, height } = byId("result").getBoundingClientRect();
      if (news.reveal && height && top > 0.75 * innerHeight) scrollBy(0, top - 0.4 * innerHeight);
    } catch (failure) {
      if (!signal.aborted) this.#show({ error: failure.message, elements: this.#puzzle.lasting });
    }
  }

  /** The player for the puzzle in `state`. */
  async #player(state) {
    const link = this.#address({ ...state, mode: "play" });
    if (link !== this.#game.link) {
      const values = { ...this.#puzzle.played(state), lexicon: state.lexicon };
      const question = this.#puzzle.unsealed?.(values) ?? values;
      const [game, module] = await Promise.all([this.#post(`/play/${this.#puzzle.kindOf?.(state) ?? this.name}`, question), import(`./${this.name}/play.js`)]);
      const setting = { name: this.#nameOf(state), link: () => location.href, results: () => this.#results(game.kind, module) };
      useTexts(game.texts);
      this.#game = { link, texts: game.texts, player: new Player(module, { ...game, difficulty: state.grade }, this.#model, setting) };
    }
    return this.#game.player;
  }

  /** The results of the puzzles of `kind` that have been played here, in the order in which they ended. */
  #results(kind, module) {
    const stateOf = (name) => Object.fromEntries(new URLSearchParams(name.split("?")[1]));
    const names = storedNames().filter((name) => name.startsWith(`/${this.name}?`) && (this.#puzzle.kindOf?.(stateOf(name)) ?? kind) === kind);
    const when = ({ at, outcome }) => (outcome === "begun" ? -1 : (at ?? 0)); // One that is left open ends no streak.
    return names.map((name) => resultOf(name, module)).filter(({ outcome }) => outcome !== "new").sort((one, other) => when(one) - when(other));
  }

  async #play(news) {
    const { signal } = this.#request;
    try {
      if (!this.#puzzle.played(this.state)) {
        this.keep(await this.#newPuzzle(this.state));
        return this.#render(news);
      }
      // A move is drawn at once, with no await, or a phone would put its keyboard away.
      const player = this.#game.link === this.#address(this.state) ? this.#game.player : await this.#player(this.state);
      if (signal.aborted) return;
      if (!player.element.isConnected) keepingFocus(() => replace(byId("play"), player.element), () => byId("new"));
      useTexts(this.#game.texts);
      player.draw(news);
      this.#show({});
      if (news.reveal) scrollTo(0, 0);
    } catch (failure) {
      if (signal.aborted) return;
      replace(byId("play"));
      this.#show({ error: failure.message });
    }
  }

  /** Says why something was not done, and leaves the answer as it is. */
  refuse(error) {
    fill(this.#allFields, this.state);
    byId("error").textContent = sentence(error);
    byId("answer").ariaBusy = "false";
    byId("summary").scrollIntoView({ block: "nearest" });
  }

  /** Runs `task`, which asks the server before it changes anything. If it fails, nothing is lost. */
  async attempt(task) {
    const { signal } = this.#request;
    byId("answer").ariaBusy = "true";
    try {
      await task();
      if (!signal.aborted) byId("answer").ariaBusy = "false";
    } catch (failure) {
      if (!signal.aborted) this.refuse(failure.message);
    }
  }

  ask(route, question) {
    return this.#post(`/api/${route}`, question);
  }

  /** Asks for a change on the server. It is never dropped for a later question, and no loaded game outlives it. */
  write(route, question) {
    this.#game = {};
    return this.#post(`/api/${route}`, question, null);
  }

  async #post(path, question, signal = this.#request.signal) {
    const headers = { "Content-Type": "application/json" };
    const options = { method: "POST", headers, body: JSON.stringify(question), signal };
    const response = await fetch(path, options).catch(() => {
      throw new Error("the server does not answer: is `puzzlemill serve` still running?");
    });
    if (response.status === 500) throw new Error("the server failed: its terminal has the cause");
    const answer = await response.json();
    if (response.ok) return answer;
    if (response.status === 503 && answer.cause) throw new Error(`${answer.cause}: run \`puzzlemill build\` where the server was started`);
    throw new Error(answer.option ? this.#inOwnTerms(answer) : answer.error);
  }

  /** An error about an option, with the page's own control in place of a remedy that may name a flag. */
  #inOwnTerms(error) {
    const label = labelOf(this.#allFields, error.option);
    const remedy = this.#puzzle.remedies?.[error.option]?.(error, this.state) || (label && `see “${label}”`);
    const cause = error.line ? `line ${error.line}: ${error.cause}` : error.cause;
    return remedy ? `${cause}${/^\p{Lu}/u.test(remedy) ? "." : ":"} ${remedy}` : cause;
  }

  /** A new puzzle, from the lexicon and of the difficulty in `state`. */
  async generate(kind, state, settings = {}) {
    const made = await this.ask(`new/${kind}`, { lexicon: state.lexicon, difficulty: state.difficulty || null, ...settings });
    if (made.reason) throw new Error(made.reason);
    return made;
  }
}
