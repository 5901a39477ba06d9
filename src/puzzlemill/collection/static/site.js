// A collection's site. The address names a view: #archive, #statistics, a day as in #2027-01-05, or a puzzle as in
// #2027-01-05/hive. For a day, `today` stands for the latest. With ?embed the view has nothing around it, to fit in another page's iframe.
import { byId, html, replace } from "static/dom.js";
import { hasNews, isHosted, keepOffline } from "static/keeping.js";
import { listenForOtherTabs, listenForUndo, Model } from "static/model.js";
import { listenForPlay, Player } from "static/player.js";
import { isOver, isWon, resultOf } from "static/results.js";
import { statistics, transfer } from "static/statistics.js";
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
const kindsOn = (date) => site.menus[site.days[date]];
// These two need the date's year to have been loaded, which has the mark of each puzzle.
const nameOf = (date, kind) => `${date} ${kind} ${loaded.get(date.slice(0, 4))[date][kind]}`;
const resultOn = (date, kind) => resultOf(nameOf(date, kind), modules[kind]);
const loadYears = () => Promise.all([...new Set(issued().map((date) => date.slice(0, 4)))].map(load));
const resultsOf = (kind) =>
  issued().flatMap((date) => (date <= today() && kindsOn(date).includes(kind) ? resultOn(date, kind) : []));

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
  const result = resultOn(date, kind);
  const standing = result.outcome === "new" ? say("play") : `${isWon(result) ? "✓ " : ""}${say(result.outcome)}`;
  return html(
    "a",
    { class: isOver(result) ? "card over" : "card", href: `#${date}/${kind}` },
    html("div", { class: "emblem", "aria-hidden": "true" }, modules[kind].emblem(kind)),
    html("h2", {}, say(kind)),
    html("p", {}, say(`${kind}_blurb`)),
    html("span", { class: "standing" }, standing),
  );
}

async function dayView(date) {
  await load(date.slice(0, 4));
  const days = issued();
  const [before, after] = [-1, 1].map((step) => days[days.indexOf(date) + step]);
  const title = date === today() ? say("todays") : after ? say("puzzles") : say("latest");
  return [
    heading(title, html("p", { class: "date" }, longDate(date))),
    html(
      "div",
      { class: "cards" },
      kindsOn(date).map((kind) => card(date, kind)),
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
  if (!kindsOn(date) || !isOpen(date)) return html("span", { class: "absent" }, number);
  const kinds = kindsOn(date);
  const solved = kinds.filter((kind) => isWon(resultOn(date, kind))).length;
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

async function statisticsView() {
  await loadYears();
  const figures = html("div", { class: "months" });
  const panel = (kind) => html("div", { class: "month" }, statistics(kind, modules[kind], resultsOf(kind)));
  const refresh = () => replace(figures, Object.keys(site.puzzles).map(panel));
  return [heading(say("statistics")), refresh(), transfer(refresh)];
}

async function archiveView() {
  await loadYears();
  const months = [...new Set(issued().map((date) => date.slice(0, 7)))].reverse();
  return [heading(say("archive")), html("div", { class: "months" }, months.map(calendar))];
}

async function puzzleView(date, kind, view) {
  await load(date.slice(0, 4));
  const game = (await load(date.slice(0, 7)))[`${date}/${kind}`];
  const list = game.list && (await load(game.list));
  const name = nameOf(date, kind);
  const link = () => Object.assign(new URL(location), { search: "", hash: `${date}/${kind}` }).href;
  const results = () => loadYears().then(() => resultsOf(kind));
  const setting = { name, link, results, title: site.title, date: longDate(date) };
  view.model = new Model(name, {}, { puzzleOf: () => name });
  view.player = new Player(modules[kind], { ...game, list }, view.model, setting);
  view.model.onchange = (news) => view.player.draw(news);
  view.player.draw();
  const sibling = (other) =>
    html("a", { href: `#${date}/${other}`, "aria-current": other === kind && "page" }, say(other));
  return [
    heading(say(kind), html("a", { class: "date", href: !isEmbedded && `#${date}` }, longDate(date))),
    view.player.element,
    html("nav", { class: "others", "aria-label": say("puzzles") }, kindsOn(date).map(sibling)),
  ];
}

/** The last day so far, of those that have `kind` if one is named. */
const latest = (kind) =>
  issued().findLast((day) => day <= today() && (!kind || kindsOn(day).includes(kind))) ?? site.first;

async function viewOf(address, view) {
  const [day, kind] = address.split("/");
  const date = day && day !== "today" ? day : latest(kind);
  if (!issued().length) return notice(say("not_yet"), say("begins", { day: longDate(site.first) }));
  if (address === "archive") return archiveView();
  if (address === "statistics") return statisticsView();
  const isKnown = Object.hasOwn(site.days, date) && (!kind || kindsOn(date).includes(kind));
  const isToCome = /^\d{4}-\d\d-\d\d$/.test(date) && !isOpen(date);
  if (isToCome) return notice(say("not_yet"), say("comes", { day: longDate(date) }));
  if (!isKnown) return notice(say("puzzles"), say("none"));
  return kind ? puzzleView(date, kind, view) : dayView(date);
}

async function show(event) {
  const [address, view] = [location.hash.slice(1), { day: today() }];
  playing = view;
  main.ariaBusy = "true";
  const content = await viewOf(address, view).catch(() => notice(say("puzzles"), say("failed")));
  if (playing !== view) return;
  const link = (to, label) => html("a", { href: `#${to}`, "aria-current": to === address && "page" }, label);
  replace(
    document.querySelector("nav"),
    link("", say("today")),
    link("archive", say("archive")),
    link("statistics", say("statistics")),
  );
  replace(main, content).ariaBusy = "false";
  document.title = `${main.querySelector("h1").textContent} · ${site.title}`;
  if (!event) return;
  scrollTo(0, 0);
  main.querySelector("h1").focus();
}

/** Follows the date, other tabs and the host. A puzzle is never taken from under its player. */
async function catchUp(event) {
  if (playing.player || document.hidden) return;
  if (playing.day !== today() || event?.type === "storage") await show();
  if (isHosted && event?.type !== "storage" && (event || latest() < today()) && (await hasNews()) && !playing.player)
    location.reload();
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
addEventListener("hashchange", (event) => show(event).then(() => catchUp()));
// A link to the address that the page has already would do nothing.
document.querySelector("header").addEventListener("click", (event) => {
  if (event.target.closest("a")?.href === location.href) show(event);
});
for (const name of ["storage", "focus", "online"]) addEventListener(name, catchUp);
document.addEventListener("visibilitychange", catchUp);
setInterval(catchUp, 60_000);
await show();
if (isHosted && !site.isPreview) {
  // Every list of words, and the days from the latest to a month on.
  const [first, last] = [latest(), isoDate(new Date(Date.now() + 31 * 86_400_000))];
  const isNear = (name) => !/^\d/.test(name) || (name >= first.slice(0, name.length) && name <= last);
  const needed = Object.keys(site.files)
    .filter(isNear)
    .map((name) => site.files[name]);
  keepOffline(site, needed).catch(() => {}); // A browser may forbid it, and the site works all the same.
}
