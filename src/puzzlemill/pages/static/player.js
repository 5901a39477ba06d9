// Playing one puzzle, on the served page or on a site. It needs no server: the game has all that checking takes.
//
// A puzzle's play.js exports `emblem(kind)`, the small picture on a site's menu. For results and statistics it may export
// `moves(progress)`, the counts that their `SPREAD` always shows, `isLost(progress)`, and `IS_FINAL` if to take a move back
// is to cheat. Its default export is a function of the game and the `table` below. That returns the following, whose
// functions take the player's progress:
//   rules       a few sentences;  limits  any that a link adds to the rules on paper
//   start       the progress before any move
//   board()     what is played on;  aside()  any lists beside it
//   standing()  a line on how far the player has come
//   ending()    { won, line } at the end. A game that `goesOn` after it may say that it still `hasHints`
//   hint()      a step
//   solution()  the answer;  share()  any lines on the game that spoil nothing
// A step is { changes, line }: what becomes of the progress, and what to say. A step with no changes is a refusal.
import { button, html, keepingFocus, replace } from "static/dom.js";
import { entryForm, listenForTyping } from "static/entry.js";
import { useLetters } from "static/letters.js";
import { hasMoved, isOver, isWon, keepResult, resultOf } from "static/results.js";
import { statistics, transfer } from "static/statistics.js";
import { joined, say } from "static/texts.js";

export class Player {
  #module;
  #game;
  #model;
  #setting;
  #kind;
  #grade;
  #known = {}; // The result as it was last kept, for a browser that stores nothing.
  #board = html("div", { class: "stage" });
  #aside = html("div", { class: "aside" });
  #line = html("p", { id: "verdict", role: "status", tabindex: -1 });
  #buttons;

  /**
   * Plays `game` by the rules of `module`, a puzzle's play.js. The `setting` has the `name` under which its result is
   * kept, its `link()`, and `results()`, which gives all those of its kind. A daily puzzle has its `title` and `date` too.
   */
  constructor(module, game, model, setting) {
    [this.#module, this.#game, this.#model, this.#setting] = [module, game, model, setting];
    useLetters(game.casing, game.alphabet);
    this.#kind = module.default(game, {
      progress: () => this.#progress,
      take: (step) => this.#take(step),
      keep: (id, draft) => this.#keep(id, draft),
      entry: (options) => this.#entry(options),
    });
    const isFinal = Boolean(module.IS_FINAL && setting.date);
    if (isFinal) model.forbidUndo();
    this.#grade = ["easy", "medium", "hard"].includes(game.difficulty) && say(game.difficulty);
    this.#buttons = {
      hint: button(say("hint"), () => this.#hint(), { class: "primary", once: true }),
      undo: button(say("undo"), () => model.undo(), { hidden: isFinal }),
      redo: button(say("redo"), () => model.redo(), { hidden: isFinal }),
      solution: button("", () => this.#toggleSolution(), { once: true }),
    };
    // A click leaves the focus where it was, so that a later Enter cannot press the same button again.
    const onmousedown = (event) => event.target.closest("button") && event.preventDefault();
    this.element = html(
      "div",
      { class: `player ${game.kind}-game`, lang: say("locale"), onmousedown },
      html("p", { class: "rules" }, this.#grade && html("span", { class: "grade" }, this.#grade), this.#kind.rules),
      this.#board,
      html("div", { class: "bar" }, this.#line, html("div", { class: "row" }, Object.values(this.#buttons))),
      this.#aside,
      html(
        "div",
        { class: "row more" },
        button(say("restart"), () => model.change({ progress: {} }), { class: "quiet", hidden: isFinal }),
        button(say("share"), () => this.#share(), { class: "quiet" }),
        button(say("statistics"), () => this.#showStatistics(), { class: "quiet" }),
        button(say("print"), () => print(), { class: "quiet" }),
      ),
    );
  }

  get #progress() {
    return { ...this.#kind.start, hints: 0, drafts: {}, ...this.#model.state.progress };
  }

  get #result() {
    const stored = resultOf(this.#setting.name, this.#module);
    return stored.outcome === "new" && !stored.hints ? { ...stored, ...this.#known } : stored;
  }

  #note(changes) {
    const [before, after] = [this.#known, { ...this.#result, ...changes }];
    if (JSON.stringify(before) !== JSON.stringify(after)) keepResult(this.#setting.name, after);
    this.#known = after;
    return after;
  }

  /** The result, brought up to date with `progress`. */
  #settle(progress, ending) {
    const [result, moves] = [this.#result, this.#module.moves?.(progress)];
    const share = this.#kind.share?.(progress) ?? [];
    if (isOver(result)) {
      const isAgain = result.isAgain || !ending;
      return this.#note({ isAgain, ...((!result.share || (ending?.goesOn && !isAgain && !result.seen)) && { share }) });
    }
    const hints = Math.max(result.hints, progress.hints);
    const undone = Boolean(result.undone || (this.#module.IS_FINAL && moves < result.moves));
    const open = hints || hasMoved(this.#model.state.progress) ? "begun" : result.outcome;
    const outcome = ending ? (ending.won ? (hints || undone ? "helped" : "solved") : "lost") : open;
    return this.#note({ outcome, hints, undone, moves, share, ...(ending && { at: Date.now() }) });
  }

  /** Brings everything into line with the model. `line` is what the last step had to say. */
  draw({ line } = {}) {
    const [kind, progress] = [this.#kind, this.#progress];
    const ending = kind.ending(progress);
    const result = this.#settle(progress, ending);
    const isOpen = !progress.shown && (!ending || (ending.goesOn && ending.hasHints));
    keepingFocus(
      () => {
        const key = progress.shown && html("div", { class: "key" }, kind.solution(progress));
        replace(this.#board, key || kind.board(progress));
        replace(this.#aside, !progress.shown && kind.aside?.(progress), ending || key ? this.#glossary(isOpen) : []);
      },
      () => this.#board.querySelector(".entry input") ?? this.#line,
    );
    this.#buttons.solution.textContent = progress.shown ? say("hide") : say("solution");
    this.#buttons.hint.ariaDisabled = Boolean(ending && !ending.hasHints);
    this.#buttons.undo.ariaDisabled = !this.#model.canUndo;
    this.#buttons.redo.ariaDisabled = !this.#model.canRedo;
    const stands = isOver(result) && say("stands", { result: say(result.outcome) });
    if (progress.shown) this.#tell(say("shown"));
    else if (!ending) this.#tell(line ?? joined(kind.standing(progress), stands));
    else if (ending.won && (result.isAgain || !isWon(result))) this.#tell(joined(line, say("finished"), stands));
    else this.#tell(joined(ending.goesOn && line, ending.line, ...this.#help(result)), ending.won ? "won" : "lost");
  }

  #help({ hints, undone, seen }) {
    return [hints && say("hints", { count: hints }), undone && say("undone"), seen && say("seen")];
  }

  /** What the puzzle's words mean. While some are still to be found, it has only those that the player has. */
  #glossary(isOpen) {
    const { definitions = {}, credits = [] } = this.#game.glossary ?? {};
    const terms = Object.entries(definitions).filter(([word]) => !isOpen || this.#progress.found.includes(word));
    const list = html(
      "dl",
      {},
      terms.map(([word, meaning]) => [html("dt", {}, word), html("dd", {}, meaning)]),
    );
    const parts = [html("h2", {}, say("definitions")), list, html("p", { class: "help" }, joined(...credits))];
    return terms.length > 0 && html("section", { class: "glossary" }, parts);
  }

  /** The blank puzzle, and on a page of its own the key. */
  sheet() {
    const [title, caption] = [say(this.#game.kind), [this.#setting.date, this.#grade].filter(Boolean).join(" · ")];
    const { rules, subject, pictures } = this.#game.paper;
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
    this.#model.change({ progress: { ...this.#model.state.progress, shown: false, ...changes } }, { line });
    this.#board.querySelector("input:focus, .key")?.scrollIntoView({ block: "nearest" });
  }

  /** Keeps what is half typed in the field `id`. */
  #keep(id, draft) {
    this.#model.amend({
      progress: { ...this.#model.state.progress, drafts: { ...this.#progress.drafts, [id]: draft } },
    });
  }

  /** A field whose text survives a reload. `enter(text, progress)` gives the step that Enter takes. */
  #entry({ enter, ...options }) {
    const keep = (text) => this.#keep(options.id, text);
    const submit = (text) => {
      const ending = this.#kind.ending(this.#progress); // Another tab may have ended the game.
      if (ending && !ending.goesOn) return this.draw();
      const step = enter(text, this.#progress);
      if (step.changes) keep("");
      this.#take(step);
      return Boolean(step.changes);
    };
    return entryForm({ ...options, draft: this.#progress.drafts[options.id] ?? "", keep, submit });
  }

  #hint() {
    const progress = this.#progress;
    const ending = this.#kind.ending(progress);
    if (ending && !ending.hasHints) return;
    const step = this.#kind.hint(progress);
    if (step.changes) this.#note({ hints: this.#result.hints + 1 });
    this.#take(step);
  }

  #toggleSolution() {
    const [{ shown }, ending] = [this.#progress, this.#kind.ending(this.#progress)];
    const toggle = () => this.#take({ changes: { shown: !shown } });
    if (shown || isOver(this.#result)) {
      if (ending?.hasHints) this.#note({ seen: true });
      return toggle();
    }
    const giveUp = () => {
      if (!isOver(this.#result)) this.#note({ outcome: "gave_up", at: Date.now() });
      toggle();
    };
    this.#dialog(html("p", {}, say("give_up_asked")), say("keep_playing"), [say("give_up"), giveUp]);
  }

  /** Shows `content` over the page, until the button `back` is pressed, or one of the `others`, which also acts. */
  #dialog(content, back, ...others) {
    const choice = ([label, act], at) => {
      const press = () => {
        dialog.close();
        dialog.remove();
        act?.();
      };
      return button(label, press, { autofocus: !at, once: true });
    };
    const choices = html("div", { class: "row" }, [[back], ...others].map(choice));
    const dialog = html(
      "dialog",
      { "aria-label": say(this.#game.kind), onclose: () => dialog.remove() },
      content,
      choices,
    );
    this.element.append(dialog);
    dialog.showModal();
  }

  async #showStatistics() {
    const figures = html("div");
    const refresh = async () => {
      replace(figures, statistics(this.#game.kind, this.#module, await this.#setting.results()));
      this.#model.refresh();
    };
    await refresh();
    this.#dialog([figures, transfer(refresh)], say("close"));
  }

  async #share() {
    const [result, { title, date, link }] = [this.#result, this.#setting];
    const day = date ?? new Date().toLocaleDateString(say("locale"), { dateStyle: "full" });
    const outcome = isOver(result) && `${say(result.outcome)}.`;
    const hints = result.hints && say("share_hints", { count: result.hints });
    const head = [title, say(this.#game.kind), day].filter(Boolean).join(" · ");
    const lines = [head, joined(outcome, hints), ...(result.outcome === "new" ? [] : (result.share ?? [])), link()];
    const text = lines.filter(Boolean).join("\n");
    try {
      await navigator.clipboard.writeText(text);
      this.#tell(say("copied"));
    } catch {
      const field = html("textarea", { rows: 8, readonly: true, "aria-label": say("share") }, text);
      this.#dialog([html("p", {}, say("copy_it")), field], say("close"));
      field.select();
    }
  }
}

/** Sends keys to the puzzle, and prints `current()`, a player, as a sheet. */
export function listenForPlay(current) {
  listenForTyping();
  // The key is in the document only while it is being printed.
  const paper = html("div", { id: "paper" });
  addEventListener("beforeprint", () => current() && document.body.append(replace(paper, current().sheet())));
  addEventListener("afterprint", () => paper.remove());
}
