// Keeping a hosted site for use without a network, and noticing that it has new days.
import { byId, html } from "static/dom.js";

export const isHosted = location.protocol.startsWith("http");

const freshPage = () => fetch("index.html", { cache: "no-cache" });
const isThisPage = async (page) => page.ok && (await page.clone().text()).includes(byId("site").textContent);

/** Whether the host has another page than this one. */
export async function hasNews() {
  const page = await freshPage().catch(() => null);
  return Boolean(page?.ok) && !(await isThisPage(page));
}

/** Keeps the page, its looks and the data files that are `needed`. Copies of files that the site has lost are dropped. */
export async function keepOffline(site, needed) {
  document.head.append(html("link", { rel: "manifest", href: site.app }));
  const { scope } = await navigator.serviceWorker.register("offline.js");
  const [copies, page] = [await caches.open(`puzzles ${scope}`), await freshPage()];
  if (!(await isThisPage(page))) return;
  const looks = [...document.querySelectorAll("link[href]")]
    .map(({ href }) => href)
    .filter((href) => href.startsWith(scope));
  for (const address of [...looks, ...needed]) if (!(await copies.match(address))) await copies.add(address);
  await copies.put("index.html", page);
  const used = ["index.html", ...looks, ...Object.values(site.files)].map((address) => new URL(address, scope).href);
  for (const { url } of await copies.keys()) if (!used.includes(url)) await copies.delete(url);
}
