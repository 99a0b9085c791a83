// idiomorph, with its options. They are here because a callback into Python for every attribute
// would cost more than the morph itself.
import { Idiomorph } from "idiomorph";

const options = {
  morphStyle: "innerHTML",
  restoreFocus: false,
  callbacks: {
    beforeNodeMorphed(old, fresh) {
      if (old === document.activeElement) keepTyping(old, fresh);
      return !old.isEqualNode(fresh) || holdsFields(old);
    },
    beforeAttributeUpdated: (name, element) => !(name === "open" && element.tagName === "DETAILS"),
  },
};

// The app trims some text, but the space before the next word must stay while it is typed.
function keepTyping(old, fresh) {
  if (old.type === "text" && old.value.trim() === fresh.value?.trim()) {
    fresh.setAttribute("value", old.value);
  }
}

// What a field holds is no attribute, so equal markup may still need a morph.
function holdsFields(node) {
  const fields = "input, select, textarea";
  return node.nodeType === 1 && (node.matches(fields) || node.querySelector(fields) !== null);
}

const wordIn = (element) => element.querySelector("[data-word]");

// A new card takes the place of the last in the same elements, which stay scrolled to its end.
function showTop(card) {
  for (let box = card; box; box = box.parentElement) box.scrollTop = 0;
}

export function morph(element, html, afresh) {
  const before = wordIn(element)?.dataset.word;
  if (afresh) element.innerHTML = html;
  else Idiomorph.morph(element, html, options);
  const card = wordIn(element);
  if (card && card.dataset.word !== before) showTop(card);
}
