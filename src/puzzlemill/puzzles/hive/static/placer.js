// The hive, its bank and the fields by which a player places words, for both modes.
import { button, html, keepingFocus, replace } from "static/dom.js";
import { centresOf, honeycomb, SLOTS } from "static/hive/honeycomb.js";
import { needsOf, ringOf, unused, waysOf } from "static/hive/rules.js";
import { capitals, spelled } from "static/letters.js";
import { joined, sayOf, say as sayShared } from "static/texts.js";
import { lettersOf } from "static/words.js";

const say = sayOf("hive");

export function described({ word, number, slot, direction }) {
  const lie = { slot: say("slots").split(", ")[SLOTS.indexOf(slot)], direction: say(direction) };
  return say("placed", { word: capitals(word), number, ...lie });
}

/** A hive with `hexes` in it, described for those who cannot see it. */
export function picture(rows, hexes, options = {}) {
  const laid = hexes.filter((hex) => hex.slot && hex.direction).map(described);
  const label = joined(say("picture", { size: centresOf(rows).length }), ...laid);
  return html("div", { class: "picture" }, honeycomb(rows, hexes, { ...options, label }));
}

export class Placer {
  hive = html("div", { class: "comb" });
  bank = html("div", { class: "bank", role: "group" });
  #word = html("input", { maxlength: 12, autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  #hex = html("input", { type: "number" });
  #name;
  #read;
  #take;
  #keep;
  #loose = null; // The hex of a word that has just been given. Until another is chosen, it can still be turned.

  /**
   * `read()` gives the hive: its rows, bank, given hexes and the player's own, any that are marked or misplaced, and
   * whether it `needsGiven`. `take(step)` gets a line to say and, unless it is a refusal, the new `own` or a `given`.
   * `keep(draft)` is told what the two fields hold, which `draw` takes back. The controls' ids begin with `name`.
   */
  constructor(name, { read, take, keep }) {
    [this.#read, this.#take] = [read, take];
    [this.#name, this.#word.id, this.#hex.id] = [name, `${name}-word`, `${name}-hex`];
    this.bank.ariaLabel = say("placing");
    const onkeydown = (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault();
      this.#placeTyped();
    };
    this.fields = html(
      "div",
      { class: "row placing", onkeydown, oninput: () => this.draw() },
      html("label", { class: "grow" }, say("word"), this.#word),
      html("label", {}, say("hex"), this.#hex),
      html(
        "div",
        { class: "row" },
        button(say("place"), () => this.#placeTyped(), { id: `${name}-place` }),
        button(say("turn"), () => this.#turn(), { id: `${name}-turn` }),
        button(say("remove"), () => this.#remove(), { id: `${name}-remove` }),
      ),
    );
    this.#keep = () => keep({ word: this.#word.value, hex: this.#hex.value });
  }

  get #chosen() {
    return Number(this.#hex.value);
  }

  get #picked() {
    const typed = spelled(this.#word.value);
    return this.#read().bank.find((word) => spelled(word) === typed) ?? typed;
  }

  /** Draws the hive and the bank. With a `draft`, the fields are filled from it; else what they hold is kept. */
  draw(draft) {
    if (draft) [this.#word.value, this.#hex.value] = [draft.word ?? "", draft.hex ?? ""];
    else this.#keep();
    const { rows, bank, given, own, marked, misplaced } = this.#read();
    const hexes = [...given.map((hex) => ({ ...hex, isGiven: true })), ...own];
    const choose = (number, slot) => this.#press(number, slot);
    replace(this.hive, picture(rows, hexes, { marked, misplaced, chosen: this.#chosen, choose }));
    const free = unused(bank, own);
    const chip = (word, at) => {
      const isUsed = !(free.includes(word) && free.splice(free.indexOf(word), 1));
      const state = { class: isUsed && "used", "aria-label": isUsed && say("used", { word: capitals(word) }) };
      return button(capitals(word), () => this.#pick(word), {
        id: `${this.#name}-bank-${at}`,
        "aria-pressed": `${word === this.#picked}`,
        ...state,
      });
    };
    keepingFocus(
      () => replace(this.bank, bank.map(chip)),
      () => null,
    );
  }

  #pick(word) {
    const { rows, given, own } = this.#read();
    const isWaiting =
      centresOf(rows)[this.#chosen - 1] && ![...given, ...own].some((hex) => hex.number === this.#chosen);
    this.#word.value = word === this.#picked && !isWaiting ? "" : word;
    if (isWaiting) this.#place(word, this.#chosen);
    else this.draw();
  }

  #press(number, slot) {
    const isAgain = number === this.#chosen;
    this.#hex.value = number;
    if (this.#picked) this.#place(this.#picked, number, slot);
    else if (isAgain && this.#turnable()) this.#turn(slot);
    else {
      this.#loose = null;
      this.draw();
    }
  }

  #placeTyped() {
    if (this.#picked) this.#place(this.#picked, this.#chosen);
    else this.#take({ line: say("no_word") });
  }

  /** Why `word` cannot go in hex `number`, however it lies. */
  #objection(word, number, { rows, bank, given, needsGiven }) {
    const fixed = given.find((hex) => hex.number === number);
    if (!centresOf(rows)[number - 1]) return say("no_hex", { size: centresOf(rows).length });
    if (fixed) return say("fixed", { number, word: capitals(fixed.word) });
    if (needsGiven) return lettersOf(word).length === 6 && /^\p{L}+$/u.test(word) ? null : say("six");
    return bank.includes(word) ? null : say("outside", { word: capitals(word) });
  }

  #place(word, number, slot) {
    const hive = this.#read();
    const objection = this.#objection(word, number, hive);
    if (objection) return this.#refuse(objection);
    const others = hive.own.filter((hex) => hex.number !== number);
    const moved = !unused(hive.bank, others).includes(word) && others.find((hex) => hex.word === word);
    const kept = others.filter((hex) => hex !== moved);
    const needs = needsOf(hive.rows, [...hive.given, ...kept], number);
    const ways = waysOf(word, number, needs);
    const neighbours = [...new Set(needs.filter(Boolean).map((need) => need.number))].sort((one, other) => one - other);
    const clash = { word: capitals(word), number, others: neighbours.join(` ${sayShared("and")} `) };
    if (!ways.length) return this.#refuse(say("clash", clash));
    this.#word.value = "";
    this.#loose = hive.needsGiven ? number : null;
    return this.#lay(ways.find((way) => way.slot === slot) ?? ways[0], ways, kept);
  }

  #refuse(line) {
    this.draw();
    this.#take({ line });
  }

  #lay(hex, ways, kept) {
    const count = new Set(ways.map(ringOf)).size;
    const isGiven = hex.number === this.#loose;
    const line = joined(described(hex), isGiven ? say("given") : count > 1 && say("ways", { count }));
    this.#keep();
    this.#take(isGiven ? { given: hex, line } : { own: [...kept, hex], line });
  }

  /** The word in the chosen hex, if the player may turn it. */
  #turnable() {
    const { given, own } = this.#read();
    return (this.#chosen === this.#loose ? given : own).find((hex) => hex.number === this.#chosen);
  }

  #refuseNotOwn() {
    const objection = this.#objection("", this.#chosen, { ...this.#read(), bank: [""], needsGiven: false });
    this.#refuse(objection ?? say("empty", { number: this.#chosen }));
  }

  /** Lays the chosen word in the next way that fits, or in the next that begins at `slot`. */
  #turn(slot) {
    const { rows, given, own } = this.#read();
    const hex = this.#turnable();
    if (!hex) return this.#refuseNotOwn();
    const ways = waysOf(hex.word, hex.number, needsOf(rows, [...given, ...own], hex.number));
    const at = ways.findIndex((way) => way.slot === hex.slot && way.direction === hex.direction);
    const later = [...ways.slice(at + 1), ...ways.slice(0, Math.max(at, 0))];
    const next = slot ? (slot === hex.slot ? later : ways).find((way) => way.slot === slot) : later[0];
    const why = slot && slot !== hex.slot ? "not_there" : "one_way";
    const kept = own.filter((each) => each.number !== hex.number);
    return next ? this.#lay(next, ways, kept) : this.#refuse(say(why, { word: capitals(hex.word) }));
  }

  #remove() {
    const { own } = this.#read();
    const hex = own.find((each) => each.number === this.#chosen);
    if (!hex) return this.#refuseNotOwn();
    this.#hex.value = "";
    this.#keep();
    this.#take({ own: own.filter((each) => each !== hex), line: say("removed", { word: capitals(hex.word) }) });
  }
}
