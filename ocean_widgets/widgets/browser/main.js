// One view of a Player: its parts, put together.

function pictureLabel({ about, game }) {
  const cursor = "Arrow keys move a cursor, Enter inspects its square, and Space picks an actor up or puts it down. Plus and minus zoom.";
  const help = !about.grid ? "Keys go to the sprites." : game.keys ? `While it plays, keys go to the game. While it is paused: ${cursor}` : cursor;
  const clicking = game.clicks && !game.keys ? " While it plays, Enter clicks on that square." : "";
  return `The ${about.noun}. ${help}${clicking} Tab leaves.`;
}

// A saved page gives its own `Layout`, and rearranges the parts in `adapt`.
function assemble(link, signal, { Layout = PlayerLayout, adapt } = {}) {
  // It can take the focus, so that a click between its parts does not hand the keyboard to the notebook.
  const root = html("div", { class: "ow-player", tabindex: -1 });
  const spoken = html("div", { class: "ow-spoken", "aria-live": "polite" });
  let cursorWords = "";
  const speak = (words) => setText(spoken, (cursorWords = words));
  const focusPicture = () => keyboard.focusPicture();

  const picture = new Picture(link, signal);
  const overlay = new Overlay(link, picture, {
    again: (event) => controls.start(event, "again"),
    playOn: (event) => controls.resume(event),
  });
  const controls = new Controls(link, overlay, {
    tools() {
      const isOpen = tools.toggle();
      controls.tools.setAttribute("aria-expanded", `${isOpen}`);
      zoom.show(isOpen);
      layout.keepInView();
    },
    fullScreen: () => (document.fullscreenElement === root ? document.exitFullscreen() : root.requestFullscreen()),
    start(event) {
      const { about, game } = link.state;
      if (game.keys || (!about.grid && event.detail)) focusPicture();
      if (game.keys || game.clicks || !about.grid) root.scrollIntoView({ block: "nearest" }); // no game is played half seen
      overlay.playOn.hidden = true;
    },
    halt() {
      overlay.playOn.hidden = true;
      keyboard.held.releaseAll();
      speaker.silence();
    },
  });
  const code = new CodePanel(link, focusPicture);
  const tools = new Tools(link, overlay, code);
  const zoom = new Zoom(link, picture);
  const speaker = new Speaker(root, link, signal);
  const parts = { picture, overlay, controls, tools, zoom, speak };
  const keyboard = new GameKeyboard(root, link, parts, signal);
  guardClicks(root, link, parts, signal);
  const pointer = (link.state.about.grid ? listenOnGrid : listenOnScene)(link, parts, signal);
  const touch = new TouchButtons(root, link, keyboard.held, () => {
    focusPicture();
    controls.skipCountdown();
  });
  const panels = [new InspectorPanel(link, focusPicture), new TurnPanel(link, focusPicture), new Chart(link, signal), new Sliders(link), code];
  const layout = new Layout(root, link, html("div", { class: "ow-picture-box" }, overlay.element), panels, () => {
    controls.offerFullScreen(layout.isCramped && !layout.isFull);
    link.resized();
  });
  const messages = new Messages(() => {
    layout.keepInView();
    // Someone who has just pressed Play should not have to guess why it stopped.
    if (root.matches(":focus-within")) messages.problem.scrollIntoView({ block: "nearest" });
  });
  messages.element.append(speaker.problem);
  const lost = html("p", { class: "ow-problem ow-unfinished", role: "alert", hidden: true });
  const statusRow = html("div", { class: "ow-status-row" }, controls.status, controls.offer, zoom.element, speaker.button);
  const rows = [controls.element, statusRow, tools.element, layout.element, touch.element];
  root.append(lost, ...rows, messages.element, spoken);
  const added = adapt?.({ root, controls, overlay, speaker, statusRow }) ?? [];

  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const updated = [picture, overlay, controls, keyboard, pointer, tools, zoom, speaker, touch, ...panels, messages, ...added, layout];
  const view = {
    element: root,
    update(state, news) {
      for (const part of updated) part.update(state, news);
      if ("playing" in news) root.dataset.playing = state.playing;
      if (news.game) picture.element.setAttribute("aria-label", pictureLabel(state));
      if (news.description && root.matches(":focus-within")) setText(spoken, state.description);
      if (news.turn?.calls && root.matches(":focus-within")) spoken.append(" Its calls are listed in the Turn panel.");
      if (news.hover && picture.element.matches(":focus-visible")) setText(spoken, `${cursorWords} ${state.hover}`);
      if (lost.hidden === Boolean(state.lost)) {
        lost.hidden = !state.lost;
        setText(lost, state.lost ? LOST : "");
        for (const row of rows) row.inert = state.lost;
      }
    },
    room: () => ({ ...layout.room, ratio: Math.min(devicePixelRatio, 3), calm: calm.matches, full: layout.isFull }),
    hidden: () => keyboard.interrupt(),
  };
  link.join(view, signal);

  const updateTheme = followTheme(root, signal);
  // Fitting resizes what is observed, and a browser reports an error if that happens inside the observer's call.
  const observer = new ResizeObserver(() => {
    if (!root.dataset.theme) updateTheme();
    requestAnimationFrame(() => layout.fit());
  });
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("resize", () => layout.useWholePane(), { signal });
  addEventListener("scroll", () => layout.scrolled(), { capture: true, passive: true, signal });
  calm.addEventListener("change", () => link.resized(), { signal });
  root.addEventListener("fullscreenchange", () => {
    rename(controls.full, document.fullscreenElement === root ? "Exit full screen" : "Full screen");
    layout.useWholePane();
  });
  return root;
}

export default playerWidget(assemble);
