// A collection's site. The address names a view: #archive, a day as in #2027-01-05, or a puzzle as in #2027-01-05/hive.
// For a day, `today` stands for the latest. With ?embed the view has nothing around it, to fit in another page's iframe.
import { byId, html, replace } from "static/dom.js";
import { BROWSER, listenForOtherTabs, listenForUndo, Model } from "static/model.js";
import { listenForPlay, Player } from "static/player.js";
import { say } from "static/texts.js";

const site = JSON.parse(byId("site").textContent);
const main = document.querySelector("main");
const isEmbedded = new URLSearchParams(location.search).has("embed");
const modules = {};
const loaded = new Map();
let playing = {};

const isoDate = (date) => new Date(date - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 10);
// The editor's preview has every day open, or shows with ?today=2027-01-31 how the site will be on that day.
const pretended = site.isPreview ? new URLSearchParams(location.search).get("today") : null;
const today = () => pretended ?? isoDate(new Date());
const isOpen = (date) => date <= today() || (site.isPreview && !pretended);
const issued = () => Object.keys(site.days).filter(isOpen);
const written = (date, parts) => new Date(`${date}T12:00`).toLocaleDateString(say("locale"), parts);
const longDate = (date) => written(date, { dateStyle: "full" });
const nameOf = (date, kind) => `${date} ${kind} ${site.days[date][kind]}`;
const progressOf = (date, kind) => BROWSER.read(nameOf(date, kind)) ?? {};

/** What the script `name` in data/ delivers. */
async function load(name) {
  if (!loaded.has(name)) {
    const script = html("script", { src: site.files[name] });
    await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
    const bytes = Uint8Array.from(atob(script.packed), (byte) => byte.charCodeAt(0));
    const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    loaded.set(name, await new Response(text).json());
  }
  return loaded.get(name);
}

const heading = (title, ...more) => html("div", { class: "title" }, html("h1", { tabindex: -1 }, title), more);

const notice = (title, line) => [heading(title), html("p", { class: "notice" }, line)];

function card(date, kind) {
  const progress = progressOf(date, kind);
  const standing = progress.won ? `✓ ${say("solved")}` : Object.keys(progress).length ? say("begun") : say("play");
  return html(
    "a",
    { class: progress.won ? "card won" : "card", href: `#${date}/${kind}` },
    html("div", { class: "emblem", "aria-hidden": "true" }, modules[kind].emblem(kind)),
    html("h2", {}, say(kind)),
    html("p", {}, say(`${kind}_blurb`)),
    html("span", { class: "standing" }, standing),
  );
}

function dayView(date) {
  const days = issued();
  const [before, after] = [-1, 1].map((step) => days[days.indexOf(date) + step]);
  const title = date === today() ? say("todays") : after ? say("puzzles") : say("latest");
  return [
    heading(title, html("p", { class: "date" }, longDate(date))),
    html(
      "div",
      { class: "cards" },
      Object.keys(site.days[date]).map((kind) => card(date, kind)),
    ),
    html(
      "p",
      { class: "neighbours" },
      before && html("a", { href: `#${before}` }, `← ${say("earlier")}`),
      after && html("a", { href: `#${after}`, class: "later" }, `${say("later")} →`),
    ),
  ];
}

function calendarDay(date) {
  const number = Number(date.slice(8));
  if (!site.days[date] || !isOpen(date)) return html("span", { class: "absent" }, number);
  const kinds = Object.keys(site.days[date]);
  const solved = kinds.filter((kind) => progressOf(date, kind).won).length;
  const label = `${longDate(date)}: ${say("solved_of", { solved, count: kinds.length })}`;
  const attributes = { href: `#${date}`, "aria-label": label, "aria-current": date === today() && "date" };
  const tally = solved > 0 && html("small", {}, solved === kinds.length ? "✓" : `${solved}/${kinds.length}`);
  return html("a", { ...attributes, class: solved === kinds.length && "won" }, number, tally);
}

/** A month as a calendar, whose weeks begin on Monday. */
function calendar(month) {
  const first = new Date(`${month}-01T12:00`);
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((day) => written(`2024-01-0${day}`, { weekday: "narrow" }));
  return html(
    "section",
    { class: "month" },
    html("h2", {}, written(`${month}-01`, { month: "long", year: "numeric" })),
    html(
      "div",
      { class: "calendar" },
      weekdays.map((weekday) => html("small", { "aria-hidden": "true" }, weekday)),
      Array.from({ length: (first.getDay() + 6) % 7 }, () => html("span")),
      Array.from({ length }, (_, day) => calendarDay(`${month}-${String(day + 1).padStart(2, "0")}`)),
    ),
  );
}

function archiveView() {
  const months = [...new Set(issued().map((date) => date.slice(0, 7)))].reverse();
  return [heading(say("archive")), html("div", { class: "months" }, months.map(calendar))];
}

async function puzzleView(date, kind, view) {
  const game = (await load(date.slice(0, 7)))[`${date}/${kind}`];
  const list = game.list && (await load(game.list));
  const name = nameOf(date, kind);
  const link = () => Object.assign(new URL(location), { search: "", hash: `${date}/${kind}` }).href;
  view.model = new Model(name, {}, { puzzleOf: () => name });
  view.player = new Player(modules[kind], { ...game, list }, view.model, { caption: longDate(date), link });
  view.model.onchange = (news) => view.player.draw(news);
  view.player.draw();
  const sibling = (other) =>
    html("a", { href: `#${date}/${other}`, "aria-current": other === kind && "page" }, say(other));
  return [
    heading(say(kind), html("a", { class: "date", href: !isEmbedded && `#${date}` }, longDate(date))),
    view.player.element,
    html("nav", { class: "others", "aria-label": say("puzzles") }, Object.keys(site.days[date]).map(sibling)),
  ];
}

/** The last day so far, of those that have `kind` if one is named. */
const latest = (kind) =>
  issued().findLast((day) => day <= today() && (!kind || Object.hasOwn(site.days[day], kind))) ?? site.first;

function viewOf(address, view) {
  const [day, kind] = address.split("/");
  const date = day && day !== "today" ? day : latest(kind);
  if (!issued().length) return notice(say("not_yet"), say("begins", { day: longDate(site.first) }));
  if (address === "archive") return archiveView();
  const isKnown = Object.hasOwn(site.days, date) && (!kind || Object.hasOwn(site.days[date], kind));
  const isToCome = /^\d{4}-\d\d-\d\d$/.test(date) && !isOpen(date);
  if (isToCome) return notice(say("not_yet"), say("comes", { day: longDate(date) }));
  if (!isKnown) return notice(say("puzzles"), say("none"));
  return kind ? puzzleView(date, kind, view).catch(() => notice(say(kind), say("failed"))) : dayView(date);
}

async function show(event) {
  const [address, view] = [location.hash.slice(1), {}];
  playing = view;
  main.ariaBusy = "true";
  const content = await viewOf(address, view);
  if (playing !== view) return;
  const link = (to, label) => html("a", { href: `#${to}`, "aria-current": to === address && "page" }, label);
  replace(document.querySelector("nav"), link("", say("today")), link("archive", say("archive")));
  replace(main, content).ariaBusy = "false";
  document.title = `${main.querySelector("h1").textContent} · ${site.title}`;
  if (!event) return;
  scrollTo(0, 0);
  main.querySelector("h1").focus();
}

document.documentElement.lang = say("locale").split("-")[0];
if (isEmbedded) {
  document.body.classList.add("embedded");
  const tellHeight = () => parent.postMessage({ puzzleHeight: document.body.offsetHeight + 1 }, "*");
  new ResizeObserver(tellHeight).observe(document.body);
}
for (const [kind, puzzle] of Object.entries(site.puzzles)) modules[kind] = await import(`static/${puzzle}/play.js`);
listenForUndo(() => playing.model);
listenForOtherTabs(() => playing.model);
listenForPlay(() => playing.player);
addEventListener("hashchange", show);
show();
