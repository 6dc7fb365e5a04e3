import { LightElement } from "../shared/element.ts";

customElements.define("kp-offline", class extends LightElement {});
