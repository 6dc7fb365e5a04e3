/** Reading a game's option declaration. Python checks the values again when a game starts. */
import type { GameInfo, Option, Options, Preset, Value } from "./types.ts";

export function defaultValue(option: Option): Value {
  return option.choices[0]?.value ?? false;
}

export function defaultOptions(info: GameInfo): Options {
  return Object.fromEntries(info.options.map((option) => [option.key, defaultValue(option)]));
}

export function isHouseRule(option: Option): boolean {
  return option.group === "rule" || option.group === "main";
}

/** Whether the option has any effect beside the other values. */
export function applies(option: Option, values: Options): boolean {
  return Object.entries(option.needs ?? {}).every(([key, value]) => values[key] === value);
}

export function allows(option: Option, value: unknown): value is Value {
  if (option.choices.some((choice) => choice.value === value)) return true;
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= (option.up_to ?? -1);
}

/** The value that `text` spells in a link, or undefined. */
export function parseValue(option: Option, text: string): Value | undefined {
  const choice = option.choices.find(({ value }) => String(value) === text);
  if (choice) return choice.value;
  return /^\d+$/.test(text) && allows(option, Number(text)) ? Number(text) : undefined;
}

/** The preset's house rules, with the other values kept. */
export function withPreset(info: GameInfo, values: Options, preset: Preset | undefined): Options {
  const rules = info.options.filter(isHouseRule).map((o) => [o.key, defaultValue(o)]);
  return { ...values, ...Object.fromEntries(rules), ...preset?.values };
}

/** The preset whose house rules these are exactly, if any. */
export function matchingPreset(info: GameInfo, values: Options): Preset | undefined {
  return info.presets.find((preset) => {
    const wanted = withPreset(info, values, preset);
    return info.options.every((o) => !applies(o, values) || wanted[o.key] === values[o.key]);
  });
}

/** The house rules that differ from the base game and have an effect, as a link spells them. */
export function changedRules(info: GameInfo, values: Options): [key: string, value: string][] {
  return info.options
    .filter((o) => isHouseRule(o) && applies(o, values) && values[o.key] !== defaultValue(o))
    .map((option) => [option.key, `${values[option.key]}`]);
}
