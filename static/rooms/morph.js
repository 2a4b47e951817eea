// Brings an element up to date with the server's HTML, and keeps every node that can stay. So a
// press, the focus and what has been typed survive while others join and timers run.

/**
 * @param {Element} element
 * @param {string} html The server's.
 */
export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

/** @param {Node} node */
const kindOf = (node) => (node instanceof Element ? `${node.tagName}#${node.id}` : node.nodeName);

/**
 * @param {Element} live
 * @param {ParentNode} next
 */
function morphChildren(live, next) {
  let place = live.firstChild;
  for (const node of [...next.childNodes]) {
    // Only an id is looked for further on, so no node is ever moved, which would cost it the focus.
    const hasId = node instanceof Element && node.id !== "";
    let kept = place;
    while (hasId && kept && kindOf(kept) !== kindOf(node)) kept = kept.nextSibling;
    if (!kept || kindOf(kept) !== kindOf(node)) {
      live.insertBefore(node, place);
      continue;
    }
    removeUpTo(place, kept);
    update(kept, node);
    place = kept.nextSibling;
  }
  removeUpTo(place, null);
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} end
 */
function removeUpTo(first, end) {
  for (let node = first; node && node !== end; ) {
    const gone = node;
    node = node.nextSibling;
    gone.remove();
  }
}

/**
 * @param {Node} live
 * @param {Node} next Of the same kind.
 */
function update(live, next) {
  if (live.isEqualNode(next)) return;
  if (!(live instanceof Element && next instanceof Element)) return void (live.nodeValue = next.nodeValue);
  for (const name of live.getAttributeNames()) if (!next.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of next.attributes) live.setAttribute(name, value);
  morphChildren(live, next);
}
