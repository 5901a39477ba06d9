// Between a page's forms and its state. A field's name is its key, and every value is a string: a tick is "1" or "0".

export const fieldsOf = (...forms) => forms.flatMap((form) => [...form.elements]).filter((field) => field.name);

export const valueIn = (field) => (field.type === "checkbox" ? `${Number(field.checked)}` : field.value);

/** Whether a field is set by a press, and not by typing. */
export const isChoice = (field) => field.matches("select, [type=checkbox], [type=radio]");

export const valuesOf = (fields) =>
  Object.fromEntries(
    fields.filter((field) => field.type !== "radio" || field.checked).map((field) => [field.name, valueIn(field)]),
  );

export function fill(fields, values) {
  for (const field of fields) {
    const value = values[field.name];
    if (field.type === "checkbox") field.checked = value === "1";
    else if (field.type === "radio") field.checked = value === field.value;
    else if (field.value !== value) field.value = value; // Setting it would move the caret.
  }
}

/** Whether one of `fields` can show this `value` of the key `name`. A link may hold anything. */
export function canShow(fields, name, value) {
  const takes = (field) => {
    if (field.options) return [...field.options].some((option) => option.value === value);
    return field.type === "radio" ? field.value === value : true;
  };
  return fields.some((field) => field.name === name && takes(field));
}

/** What the page calls the field `name`, if it has one. */
export function labelOf(fields, name) {
  const label = fields.find((field) => field.name === name && field.checkVisibility?.())?.labels?.[0];
  return [...(label?.childNodes ?? [])]
    .find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
    ?.data.trim();
}
