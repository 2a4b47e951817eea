// What must be known before the first paint: the theme, that scripts run, and whether a room
// frames the page. It also runs the theme switch.
{
  const KEY = "fusebook:theme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");

  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);

  const showSwitch = () =>
    document.querySelector(".theme-switch")?.setAttribute("aria-pressed", String(isDark()));

  /** @param {string | null} theme */
  const apply = (theme) => {
    if (theme) root.dataset.theme = theme;
    showSwitch();
  };

  root.classList.add("scripted");
  root.classList.toggle("framed", self !== top);
  try {
    apply(localStorage.getItem(KEY));
  } catch {
    // Storage is blocked, so the theme follows the system.
  }

  addEventListener("DOMContentLoaded", showSwitch);
  system.addEventListener("change", showSwitch);
  // Other tabs follow, and so does a manual that is framed in a room.
  addEventListener("storage", ({ key, newValue }) => key === KEY && apply(newValue));
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest(".theme-switch"))) return;
    const theme = isDark() ? "light" : "dark";
    apply(theme);
    try {
      localStorage.setItem(KEY, theme);
    } catch {
      // The choice lasts as long as the page.
    }
  });
}
