import { h, render } from "preact";
import { surviveTranslation } from "../../../src/ui/kit/translation.ts";

// A page for translate.spec.ts: `show` draws a paragraph with any pieces of text.
surviveTranslation(document.body);
window.show = (...pieces) => render(h("p", null, ...pieces), document.body);
