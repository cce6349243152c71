/** Words the browser's own refusals of a form: in the site's language, with the field's name and its limit. */
import { useEventListener } from "@vueuse/core";
import { dateAndTime, t } from "@/shared/i18n";

type Control = HTMLInputElement | HTMLTextAreaElement;

function nameOf(control: Control) {
  const label = control.labels?.[0];
  const name = control.ariaLabel ?? (label?.querySelector(".label") ?? label)?.textContent;
  return name?.trim() ? t("form.named", { name: name.trim() }) : t("form.unnamed");
}

function messageFor(control: Control): string {
  const { validity, type } = control;
  const field = nameOf(control);
  const isDate = type === "datetime-local";
  const limit = (attribute: "min" | "max") => {
    const value = control.getAttribute(attribute) ?? "";
    return isDate ? dateAndTime(value) : Number(value).toLocaleString("en");
  };
  if (validity.badInput || validity.stepMismatch) return t(isDate ? "form.date" : "form.whole", { field });
  if (validity.valueMissing) return t("form.missing", { field });
  if (validity.rangeUnderflow) return t("form.least", { field, limit: limit("min") });
  if (validity.rangeOverflow) return t("form.most", { field, limit: limit("max") });
  if (validity.tooLong) return t("form.long", { field, limit: control.maxLength });
  return t("form.invalid", { field });
}

export function wordFormRefusals() {
  const worded = new Set<Control>();
  useEventListener(
    "invalid",
    ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
      target.setCustomValidity(messageFor(target));
      worded.add(target);
    },
    { capture: true },
  );
  // A control with a message of ours counts as invalid, so each goes before the form can be sent again.
  useEventListener(
    ["input", "click", "keydown"],
    () => {
      for (const control of worded) control.setCustomValidity("");
      worded.clear();
    },
    { capture: true },
  );
}
