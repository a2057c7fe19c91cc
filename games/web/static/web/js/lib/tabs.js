// Tabs, as the ARIA pattern has them: one tab stop, and arrow keys.
import { $$ } from "./dom.js";

export function setUpTabs(list, onShow) {
  const tabs = $$("[role=tab]", list);

  function show(chosen) {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
    onShow(chosen.getAttribute("aria-controls"));
  }

  for (const tab of tabs) tab.addEventListener("click", () => show(tab));
  list.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const shown = tabs.filter((tab) => !tab.hidden);
    const next = shown.at((shown.indexOf(event.target) + step) % shown.length);
    next.focus();
    show(next);
  });
  show(tabs[0]);
}
