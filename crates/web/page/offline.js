// Has the service worker keep the site, and moves to a new version when the player is on the menu.
// The build puts this after the loader, so it takes nothing from the first load.

if ("serviceWorker" in navigator) {
  const { serviceWorker } = navigator;
  // A link may have chosen the game that is about to be played, and a reload would forget it.
  const { name: address } = performance.getEntriesByType("navigation")[0] ?? { name: "" };
  // A reload comes back to the screens in the history's state, and on the menu there are none.
  // The status line is empty there, unless the player is still in a room.
  const reloadOnMenu = () => history.state?.length === 0 && !document.querySelector(".status")?.textContent && location.reload();

  // These tell the service worker which version this page is, and so whether older files may go.
  serviceWorker.controller?.postMessage([document.body.dataset.game, document.body.dataset.bot]);
  let wasKept = !!serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    if (wasKept) addEventListener("popstate", reloadOnMenu);
    if (wasKept && !address.includes("#")) reloadOnMenu();
    wasKept = true;
  });
  serviceWorker.register("service-worker.js").then(
    // An installed game may be left open for weeks.
    (kept) => document.addEventListener("visibilitychange", () => document.hidden || kept?.update().catch(() => {})),
    // The game still works, though only with a network.
    () => {},
  );
}
