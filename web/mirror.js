// The game for a screen reader: its items as children of the canvas, and two live regions.
// Focus stays on the canvas, so that every key reaches the game. `aria-activedescendant` is its cursor.

/**
 * @typedef {object} Reading
 * @property {[number, string, Record<string, string | number | boolean>][]} items Key, name and attributes.
 * @property {number | null} cursor
 * @property {{number: number, words: string, isUrgent: boolean}} announcement
 */

const ID = 'item-';

export class Mirror {
  /**
   * A page cannot tell that a screen reader is running, so its first button says so.
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} start
   * @param {(key: number) => void} press
   */
  constructor(canvas, start, press) {
    this.canvas = canvas;
    this.announced = 0;
    const button = document.getElementById('read');
    button.hidden = false;
    button.addEventListener('click', () => {
      this.listen(press);
      canvas.setAttribute('role', 'application');
      canvas.setAttribute('aria-label', 'Night Shift');
      canvas.focus();
      button.hidden = true;
      start();
    });
  }

  /** @param {(key: number) => void} press */
  listen(press) {
    const { canvas } = this;
    canvas.addEventListener('click', ({ target }) => {
      if (target !== canvas) press(Number(target.id.slice(ID.length)));
    });
    // A reader's press comes with pointer events at no real place, and takes focus off the canvas.
    for (const type of ['pointerdown', 'pointerup']) {
      window.addEventListener(type, (event) => event.target.parentNode === canvas && event.stopPropagation(), true);
    }
    /** @param {FocusEvent} event */
    const keepFocus = (event) => {
      if (event.target !== canvas || event.relatedTarget || !document.hasFocus()) return;
      event.stopPropagation();
      setTimeout(() => canvas.focus());
    };
    window.addEventListener('blur', keepFocus, true);
  }

  /** @param {Reading} reading */
  show({ items, cursor, announcement }) {
    const { canvas } = this;
    const wanted = new Set(items.map(([key]) => ID + key));
    for (const child of [...canvas.children]) if (!wanted.has(child.id)) child.remove();
    // An element that is moved or set again would be read again.
    items.forEach(([key, name, attributes], index) => {
      const element = document.getElementById(ID + key) ?? document.createElement('div');
      for (const [attribute, value] of Object.entries({ id: ID + key, ...attributes })) {
        if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, value);
      }
      if (element.textContent !== name) element.textContent = name;
      if (canvas.children[index] !== element) canvas.insertBefore(element, canvas.children[index] ?? null);
    });
    if (canvas.getAttribute('aria-activedescendant') !== ID + cursor) {
      canvas.setAttribute('aria-activedescendant', ID + cursor);
    }
    if (announcement.number !== this.announced) {
      this.announced = announcement.number;
      const line = document.createElement('p');
      line.textContent = announcement.words;
      document.getElementById(announcement.isUrgent ? 'urgent' : 'news').replaceChildren(line);
    }
  }
}
