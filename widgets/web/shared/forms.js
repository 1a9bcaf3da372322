/** Labelled controls, and the controls of the options that `forms.py` describes. */
import { h } from "./dom.js";

export const field = (label, control, note) =>
  h("label", { class: "jeux-field" }, h("span", {}, label, note && h("small", {}, note)), control);

export function select(menu, value, attributes = {}) {
  const options = menu.map(([text, label]) => h("option", { value: text, selected: text === String(value) }, label));
  return h("select", attributes, options);
}

function settingControl({ value, menu, locked, switch: isSwitch }) {
  if (isSwitch) return h("input", { type: "checkbox", checked: value === "oui", disabled: locked });
  if (menu.length) return select(menu, value, { disabled: locked });
  return h("input", { type: "text", value, disabled: locked, maxlength: 200, autocapitalize: "off" });
}

export const valueOf = (control) => (control.type === "checkbox" ? (control.checked ? "oui" : "non") : control.value);

export function settingFields(settings) {
  const controls = settings.map(settingControl);
  const rows = settings.map(({ label, locked, help }, index) =>
    field(label, controls[index], locked ? "Fixé par le lien de la classe." : controls[index].type === "text" && help),
  );
  const entries = () => Object.fromEntries(settings.map(({ name }, index) => [name, valueOf(controls[index])]));
  return { rows, entries };
}
