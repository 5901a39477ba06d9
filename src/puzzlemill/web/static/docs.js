// The OpenAPI description as a page, on which each route can be tried.
import { html, table } from "./dom.js";

const api = await (await fetch("/openapi.json")).json();
const schemaOf = (body) => api.components.schemas[body.content["application/json"].schema.$ref.split("/").pop()];

function typeOf(schema) {
  if (schema.$ref) return `{${Object.keys(api.components.schemas[schema.$ref.split("/").pop()].properties).join(", ")}}`;
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  return schema.type === "array" ? `[${(schema.prefixItems ?? [schema.items]).map(typeOf).join(", ")}]` : schema.type;
}

function keys(caption, schema, fallback) {
  const rows = Object.entries(schema.properties).map(([key, value]) => [
    html("code", {}, key),
    typeOf(value),
    [schema.required?.includes(key) ? "" : fallback(value), value.description].filter(Boolean).join(" "),
  ]);
  return table([caption, "Type", "Notes"], rows);
}

function route(path, method, operation) {
  const question = operation.requestBody && schemaOf(operation.requestBody);
  const example = JSON.stringify(question?.examples?.[0] ?? {});
  const body = question && html("textarea", { rows: 3, "aria-label": `Body for ${path}` }, example);
  const output = html("pre", { role: "status" });
  async function send() {
    const response = await fetch(path, { method, body: body?.value, headers: { "Content-Type": "application/json" } }).catch(() => null);
    const text = response ? `${response.status} ${await response.text()}` : "the server does not answer.";
    output.textContent = response?.ok ? text : `Failed: ${text}`;
    output.classList.toggle("failed", !response?.ok);
  }
  return html(
    "details",
    { class: "route" },
    html("summary", {}, html("code", {}, `${method} ${path}`), ` ${operation.description}`),
    question && keys("Request", question, (value) => `Default: ${JSON.stringify(value.default ?? null)}.`),
    keys("Answer", schemaOf(operation.responses[200]), () => "May be absent."),
    body,
    html("button", { onclick: send }, "Try it"),
    output,
  );
}

document.querySelector("main").append(
  html("p", {}, api.info.description),
  ...Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => route(path, method.toUpperCase(), operation)),
  ),
);
