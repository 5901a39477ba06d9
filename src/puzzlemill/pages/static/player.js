// Playing one puzzle, on the served page or on a site. It needs no server: the game has all that checking takes.
//
// A puzzle's play.js exports `emblem(kind)`, the small picture on a site's menu, and a function of the game and the
// `table` below. That returns the following, whose functions take the player's progress:
//   rules       a few sentences;  limits  any that a link adds to the rules on paper
//   start       the progress before any move
//   board()     what is played on;  aside()  any lists beside it
//   standing()  a line on how far the player has come;  ending()  { won, line } at the end. A game that `goesOn`
//               after it may say that it still `hasHints`
//   hint()      a step
//   solution()  the answer
// A step is { changes, line }: what becomes of the progress, and what to say. A step with no changes is a refusal.
import { button, html, keepingFocus, replace } from "static/dom.js";
import { useLetters } from "static/letters.js";
import { joined, say } from "static/texts.js";
import { tiles } from "static/tiles.js";

export class Player {
  #model;
  #paper;
  #kind;
  #heading;
  #board = html("div", { class: "stage" });
  #aside = html("div", { class: "aside" });
  #line = html("p", { id: "verdict", role: "status", tabindex: -1 });
  #buttons;

  /** Plays `game` by the rules of `module`, a puzzle's play.js. `caption` follows the title on paper. */
  constructor(module, game, model, { caption = "", link = () => location.href } = {}) {
    [this.#model, this.#paper] = [model, game.paper];
    useLetters(game.casing, game.alphabet);
    this.#kind = module.default(game, {
      progress: () => this.#progress,
      take: (step) => this.#take(step),
      keep: (id, draft) => this.#keep(id, draft),
      entry: (options) => this.#entry(options),
    });
    const grade = ["easy", "medium", "hard"].includes(game.difficulty) && say(game.difficulty);
    this.#heading = [say(game.kind), [caption, grade].filter(Boolean).join(" · ")];
    this.#buttons = {
      hint: button(say("hint"), () => this.#hint(), { class: "primary", once: true }),
      undo: button(say("undo"), () => model.undo()),
      redo: button(say("redo"), () => model.redo()),
      solution: button("", () => this.#take({ changes: { shown: !this.#progress.shown } })),
    };
    this.element = html(
      "div",
      { class: `player ${game.kind}-game` },
      html("p", { class: "rules" }, grade && html("span", { class: "grade" }, grade), this.#kind.rules),
      this.#board,
      html("div", { class: "bar" }, this.#line, html("div", { class: "row" }, Object.values(this.#buttons))),
      this.#aside,
      html(
        "div",
        { class: "row more" },
        button(say("restart"), () => model.change({ progress: {} }), { class: "quiet" }),
        button(say("share"), () => this.#share(link()), { class: "quiet" }),
        button(say("print"), () => print(), { class: "quiet" }),
      ),
    );
  }

  get #progress() {
    return { ...this.#kind.start, hints: 0, drafts: {}, ...this.#model.state.progress };
  }

  /** Brings everything into line with the model. `line` is what the last step had to say. */
  draw({ line } = {}) {
    const [kind, progress] = [this.#kind, this.#progress];
    const ending = kind.ending(progress);
    keepingFocus(
      () => {
        replace(
          this.#board,
          progress.shown ? html("div", { class: "key" }, kind.solution(progress)) : kind.board(progress),
        );
        replace(this.#aside, !progress.shown && kind.aside?.(progress));
      },
      () => this.#board.querySelector(".entry input") ?? this.#line,
    );
    this.#buttons.solution.textContent = progress.shown ? say("hide") : say("solution");
    this.#buttons.hint.ariaDisabled = Boolean(ending && !ending.hasHints);
    this.#buttons.undo.ariaDisabled = !this.#model.canUndo;
    this.#buttons.redo.ariaDisabled = !this.#model.canRedo;
    const last = ending && joined(ending.line, progress.hints && say("hints", { count: progress.hints }));
    if (progress.shown) this.#tell(say("shown"));
    else if (ending) this.#tell(ending.goesOn && line ? `${line} ${last}` : last, ending.won ? "won" : "lost");
    else this.#tell(line ?? kind.standing(progress));
  }

  /** The blank puzzle, and on a page of its own the key. */
  sheet() {
    const [title, caption] = this.#heading;
    const { rules, subject, pictures } = this.#paper;
    const [blank, key] = pictures.map((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    const page = (heading, ...parts) =>
      html("section", {}, html("h1", {}, heading), html("p", { class: "caption" }, caption), parts);
    return [
      page(subject ? `${title}: ${subject}` : title, html("p", {}, joined(rules, this.#kind.limits)), blank),
      page(`${title}: ${say("solution")}`, key),
    ];
  }

  #tell(line, tone = "") {
    this.#line.textContent = line;
    this.#line.parentElement.dataset.tone = tone;
  }

  #take({ changes, line }) {
    if (!changes) return this.#tell(line, "refused");
    const progress = { ...this.#model.state.progress, shown: false, ...changes };
    // A site's menu marks what is solved, and has no rules to judge by.
    progress.won = Boolean(this.#kind.ending({ ...this.#progress, ...progress })?.won);
    this.#model.change({ progress }, { line });
    this.#board.querySelector("input:focus, .key")?.scrollIntoView({ block: "nearest" });
  }

  /** Keeps what is half typed in the field `id`. */
  #keep(id, draft) {
    this.#model.amend({
      progress: { ...this.#model.state.progress, drafts: { ...this.#progress.drafts, [id]: draft } },
    });
  }

  #hint() {
    const progress = this.#progress;
    const ending = this.#kind.ending(progress);
    if (ending && !ending.hasHints) return;
    const { changes, line } = this.#kind.hint(progress);
    this.#take({ changes: changes && { ...changes, hints: progress.hints + 1 }, line });
  }

  async #share(link) {
    try {
      await navigator.clipboard.writeText(link);
      this.#tell(say("copied"));
    } catch {
      this.#tell(say("copy_it"));
    }
  }

  /**
   * A field whose text survives a reload. `enter(text, progress)` gives the step that Enter takes, and `ontype(text)`
   * follows the typing. With a `length` it looks like that many tiles. The form's `write(text)` types into it.
   */
  #entry({ id, label, enter, ontype, length, hasButton = true, ...attributes }) {
    const input = html("input", { id, "aria-label": label, enterkeyhint: "go", maxlength: 64, ...attributes });
    const shown = length && html("div", { class: "tiles", "aria-hidden": "true" });
    const submit = hasButton && html("button", { id: `${id}-enter` }, say("enter"));
    const manner = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
    const form = html(
      "form",
      { class: "entry", ...manner },
      shown ? html("div", { class: "typed" }, shown, input) : input,
      submit,
    );
    const show = (text) => {
      if (input.value !== text) input.value = text;
      if (shown) replace(shown, tiles(text, length));
      form.classList.remove("refused");
    };
    form.write = (text) => {
      show(text);
      this.#keep(id, text);
    };
    input.oninput = () => {
      form.write(input.value);
      ontype?.(input.value);
    };
    if (shown) input.onclick = () => input.setSelectionRange(input.value.length, input.value.length); // No caret shows.
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!input.value.trim()) return;
      const step = enter(input.value, this.#progress);
      if (step.changes) form.write("");
      else {
        form.classList.add("refused");
        input.setSelectionRange(0, input.value.length); // The next word takes its place.
      }
      this.#take(step);
    };
    show(this.#progress.drafts[id] ?? "");
    return form;
  }
}

/** Sends letters that are typed anywhere on the page to the puzzle, and prints `current()`, a player, as a sheet. */
export function listenForPlay(current) {
  addEventListener("keydown", (event) => {
    const isLetter = /^\p{L}$|^Backspace$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!isLetter || event.defaultPrevented || event.target.matches("input, textarea, select")) return;
    document.querySelector(".player .entry input")?.focus();
  });
  // The key is in the document only while it is being printed.
  const paper = html("div", { id: "paper" });
  addEventListener("beforeprint", () => current() && document.body.append(replace(paper, current().sheet())));
  addEventListener("afterprint", () => paper.remove());
}
