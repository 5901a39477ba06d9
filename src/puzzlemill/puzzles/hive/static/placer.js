// The hive, its bank and the fields by which a player places words, for both modes.
import { button, html, keepingFocus, replace } from "../dom.js";
import { capitals, lettersOf } from "../words.js";
import { centresOf, honeycomb } from "./honeycomb.js";
import { needsOf, ringOf, unused, waysOf } from "./rules.js";

export const described = (say, { word, number, slot, direction }) =>
  say.placed(capitals(word), number, say.slots[slot], say.directions[direction]);

/** A hive with `hexes` in it, described for those who cannot see it. */
export function picture(say, rows, hexes, options = {}) {
  const laid = hexes.filter((hex) => hex.slot && hex.direction).map((hex) => described(say, hex));
  return html(
    "div",
    { class: "picture" },
    honeycomb(rows, hexes, { ...options, label: say.picture(centresOf(rows).length, laid.join(" ")) }),
  );
}

export class Placer {
  hive = html("div", { class: "comb" });
  bank = html("div", { class: "bank", role: "group" });
  #word = html("input", { maxlength: 12, autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  #hex = html("input", { type: "number" });
  #name;
  #say;
  #read;
  #take;
  #keep;
  #loose = null; // The hex of a word that has just been given. Until another is chosen, it can still be turned.

  /**
   * `read()` gives the hive: its rows, bank, given hexes and the player's own, any that are marked or misplaced, and
   * whether it `needsGiven`. `take(step)` gets a line to say and, unless it is a refusal, the new `own` or a `given`.
   * `keep(draft)` is told what the two fields hold, which `draw` takes back. The controls' ids begin with `name`.
   */
  constructor(name, say, { read, take, keep }) {
    [this.#say, this.#read, this.#take] = [say, read, take];
    [this.#name, this.#word.id, this.#hex.id] = [name, `${name}-word`, `${name}-hex`];
    this.bank.ariaLabel = say.placing;
    const onkeydown = (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault();
      this.#placeTyped();
    };
    this.fields = html(
      "div",
      { class: "row placing", onkeydown, oninput: () => this.draw() },
      html("label", { class: "grow" }, say.word, this.#word),
      html("label", {}, say.hex, this.#hex),
      html(
        "div",
        { class: "row" },
        button(say.place, () => this.#placeTyped(), { id: `${name}-place` }),
        button(say.turn, () => this.#turn(), { id: `${name}-turn` }),
        button(say.remove, () => this.#remove(), { id: `${name}-remove` }),
      ),
    );
    this.#keep = () => keep({ word: this.#word.value, hex: this.#hex.value });
  }

  get #chosen() {
    return Number(this.#hex.value);
  }

  get #picked() {
    const typed = this.#word.value.trim().normalize("NFC");
    return this.#read().bank.find((word) => capitals(word) === capitals(typed)) ?? typed.toLowerCase();
  }

  /** Draws the hive and the bank. With a `draft`, the fields are filled from it; else what they hold is kept. */
  draw(draft) {
    if (draft) [this.#word.value, this.#hex.value] = [draft.word ?? "", draft.hex ?? ""];
    else this.#keep();
    const { rows, bank, given, own, marked, misplaced } = this.#read();
    const hexes = [...given.map((hex) => ({ ...hex, isGiven: true })), ...own];
    const choose = (number, slot) => this.#press(number, slot);
    replace(this.hive, picture(this.#say, rows, hexes, { marked, misplaced, chosen: this.#chosen, choose }));
    const free = unused(bank, own);
    const chip = (word, at) => {
      const isUsed = !(free.includes(word) && free.splice(free.indexOf(word), 1));
      const state = { class: isUsed && "used", "aria-label": isUsed && this.#say.used(capitals(word)) };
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
    else this.#take({ line: this.#say.noWord });
  }

  /** Why `word` cannot go in hex `number`, however it lies. */
  #objection(word, number, { rows, bank, given, needsGiven }) {
    const say = this.#say;
    const fixed = given.find((hex) => hex.number === number);
    if (!centresOf(rows)[number - 1]) return say.noHex(centresOf(rows).length);
    if (fixed) return say.fixed(number, capitals(fixed.word));
    if (needsGiven) return lettersOf(word).length === 6 && /^\p{L}+$/u.test(word) ? null : say.sixLetters;
    return bank.includes(word) ? null : say.outside(capitals(word));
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
    if (!ways.length) return this.#refuse(this.#say.clash(capitals(word), number, neighbours));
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
    const line = [
      described(this.#say, hex),
      hex.number === this.#loose ? this.#say.given : count > 1 && this.#say.ways(count),
    ];
    this.#keep();
    this.#take({
      ...(hex.number === this.#loose ? { given: hex } : { own: [...kept, hex] }),
      line: line.filter(Boolean).join(" "),
    });
  }

  /** The word in the chosen hex, if the player may turn it. */
  #turnable() {
    const { given, own } = this.#read();
    return (this.#chosen === this.#loose ? given : own).find((hex) => hex.number === this.#chosen);
  }

  #refuseNotOwn() {
    const hive = this.#read();
    this.#refuse(
      this.#objection("", this.#chosen, { ...hive, bank: [""], needsGiven: false }) ?? this.#say.empty(this.#chosen),
    );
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
    if (!next) return this.#refuse(this.#say[slot && slot !== hex.slot ? "notThere" : "oneWay"](capitals(hex.word)));
    return this.#lay(
      next,
      ways,
      own.filter((each) => each.number !== hex.number),
    );
  }

  #remove() {
    const { own } = this.#read();
    const hex = own.find((each) => each.number === this.#chosen);
    if (hex) this.#take({ own: own.filter((each) => each !== hex), line: this.#say.removed(capitals(hex.word)) });
    else this.#refuseNotOwn();
  }
}
