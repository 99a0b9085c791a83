// idiomorph, with its options. They are here because a callback into Python for every attribute
// would cost more than the morph itself.
import { Idiomorph } from "idiomorph";

const options = {
  morphStyle: "innerHTML",
  ignoreActiveValue: true,
  restoreFocus: false,
  callbacks: {
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh) || holdsFields(old),
    beforeAttributeUpdated: (name, element) => !(name === "open" && element.tagName === "DETAILS"),
  },
};

// What a field holds is no attribute, so equal markup may still need a morph.
function holdsFields(node) {
  const fields = "input, select, textarea";
  return node.nodeType === 1 && (node.matches(fields) || node.querySelector(fields) !== null);
}

export function morph(element, html, afresh) {
  if (afresh) element.innerHTML = html;
  else Idiomorph.morph(element, html, options);
}
