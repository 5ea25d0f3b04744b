// The mouse, touch and the keyboard, on a grid and on a scene.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TAP_PIXELS = 10;

// These always belong to the notebook and the browser. Any other key, left to the notebook, could delete a cell.
const isNotebookKey = (event) =>
  event.ctrlKey ||
  event.metaKey ||
  event.altKey ||
  (event.key === "Enter" && event.shiftKey) ||
  /^(Tab|Escape|Shift|Page(Up|Down)|F\d+)$/.test(event.key);

function listen(element, handlers) {
  for (const [name, handler] of Object.entries(handlers)) element.addEventListener(name, handler);
}

function pointOnGrid(picture, link, speak) {
  const { width, height } = link.state.about;
  const cellOf = (at) => at.map(Math.floor).join();
  const isInside = ([x, y]) => x >= 0 && y >= 0 && x < width && y < height;
  let pressed = null;
  let cursor = [0.5, 0.5];
  let carrying = false;

  function point(at) {
    picture.pointAt(at);
    link.merge({ do: "point", at, steer: false });
  }

  function moveCursor([across, down]) {
    const moved = [cursor[0] + across, cursor[1] + down];
    if (isInside(moved)) cursor = moved;
    picture.showCursor(cursor, carrying);
    point(cursor);
    speak(`Row ${Math.floor(cursor[1])}, column ${Math.floor(cursor[0])}.`);
  }

  function letGo() {
    pressed = null;
    carrying = false;
    picture.showCursor(null);
  }

  listen(picture.element, {
    pointerdown(event) {
      if (event.button !== 0) return;
      pressed = picture.locate(event);
      if (isInside(pressed)) cursor = pressed.map((each) => Math.floor(each) + 0.5);
      picture.element.setPointerCapture(event.pointerId);
      link.send({ do: "grab", at: pressed });
    },
    pointermove(event) {
      const at = picture.locate(event);
      if (pressed) picture.showCursor(isInside(at) && cellOf(at) !== cellOf(pressed) ? at : null, true);
      else if (picture.pointer && cellOf(picture.pointer) === cellOf(at)) picture.pointAt(at);
      else point(at);
    },
    pointerup(event) {
      if (!pressed) return;
      const at = picture.locate(event);
      link.send(cellOf(at) === cellOf(pressed) ? { do: "release" } : { do: "drop", at });
      letGo();
      point(at);
    },
    pointercancel: letGo,
    pointerleave: () => point(null),
    focus: () => picture.element.matches(":focus-visible") && moveCursor([0, 0]),
    blur() {
      letGo();
      point(null);
    },
    keydown(event) {
      if (isNotebookKey(event)) return;
      if (event.key === "Enter") {
        link.send({ do: "grab", at: cursor });
        link.send({ do: "release" });
      } else if (event.key === " ") {
        link.send({ do: carrying ? "drop" : "grab", at: cursor });
        carrying = !carrying;
      } else if (!ARROWS[event.key]) return;
      event.preventDefault();
      moveCursor(ARROWS[event.key] ?? [0, 0]);
    },
  });
}

function pointOnScene(picture, link, isInspecting) {
  const { width, height } = link.state.about;
  let touched = null;

  function locate(event) {
    const [x, y] = picture.locate(event);
    return [Math.round(Math.min(Math.max(x, 0), width)), Math.round(Math.min(Math.max(y, 0), height))];
  }

  function point(at) {
    picture.pointAt(at);
    link.merge({ do: "point", at, steer: !isInspecting() });
  }

  function click(at) {
    if (!isInspecting()) return link.send({ do: "click", at });
    link.send({ do: "grab", at });
    link.send({ do: "release" });
  }

  listen(picture.element, {
    // A finger has to press in order to steer, so for touch only a tap is a click.
    pointerdown(event) {
      if (event.pointerType === "touch") {
        touched = event;
        point(locate(event));
      } else if (event.button === 0) click(locate(event));
    },
    pointermove(event) {
      if (touched && Math.hypot(event.clientX - touched.clientX, event.clientY - touched.clientY) > TAP_PIXELS) touched = null;
      point(locate(event));
    },
    pointerup(event) {
      if (touched) click(locate(event));
      touched = null;
    },
    pointerleave() {
      picture.pointAt(null);
      link.send({ do: "point", at: null, steer: false });
    },
    keydown(event) {
      if (isNotebookKey(event)) return;
      event.preventDefault();
      link.send(isInspecting() && event.key === "Enter" ? { do: "next" } : { do: "key", key: event.key });
    },
  });
}
