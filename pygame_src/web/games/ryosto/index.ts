import type { GameModule } from "../../play/table.ts";
import { RyostoTable } from "./table.ts";
import "./table.css";
import "./cards.css";
import "./controls.css";
import "./count.css";

const ryosto: GameModule = {
  createTable: () => new RyostoTable(),
  preferences: [
    { key: "fast", label: "Nopea tahti", default: false },
    { key: "auto_draw", label: "Nosta kortit puolestani", default: false },
  ],
  keys(_seats, options) {
    const bundles = options.variant === "bundles";
    return [
      { keys: ["←", "→"], does: "Valitse kortti" },
      { keys: ["Enter"], does: "Pelaa valittu kortti" },
      ...(bundles ? [] : [{ keys: ["N"], does: "Nosta" }]),
      { keys: ["O"], does: "Ota saalis" },
      { keys: ["P"], does: bundles ? "Jätä kortti pöytään" : "Pane kortti pois" },
      { keys: ["V"], does: "Vihje" },
      { keys: ["Z"], does: "Peru siirto" },
      { keys: ["T"], does: "Vaihda tahtia" },
      { keys: ["L"], does: "Lue kortit ruudunlukijalla" },
    ];
  },
};

export default ryosto;
