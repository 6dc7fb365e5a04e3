/** Choices that hold for every game on this device. */
import { isObject, Store } from "./store.ts";

export interface Device {
  /** The people's names as last typed, by seat. */
  names: string[];
  /** Sound, card indices and each game's own switches. */
  switches: Record<string, boolean>;
}

const store = new Store<Device>("device", 1, (data) => {
  if (!isObject(data) || !Array.isArray(data.names) || !isObject(data.switches)) return null;
  const switches = Object.entries(data.switches).map(([key, on]) => [key, on === true]);
  return { names: data.names.map(String), switches: Object.fromEntries(switches) };
});

// Kept in memory too, so that a choice holds for this visit even if it cannot be stored.
let device: Device = store.load().value ?? { names: [], switches: {} };

function update(change: (stored: Device) => Device): void {
  device = change(device);
  // Another tab may have changed something else meanwhile.
  store.save(change(store.load().value ?? device));
}

export function storedNamesOfPeople(): string[] {
  return device.names;
}

export function setNamesOfPeople(names: string[]): void {
  update((stored) => ({ ...stored, names }));
}

export function isOn(key: string, otherwise: boolean): boolean {
  return device.switches[key] ?? otherwise;
}

export function setSwitch(key: string, on: boolean): void {
  update((stored) => ({ ...stored, switches: { ...stored.switches, [key]: on } }));
  applyCardIndices();
}

export function applyCardIndices(): void {
  document.documentElement.dataset.indices = isOn("number_indices", false) ? "numbers" : "letters";
}
