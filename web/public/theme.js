// Blocks the first paint, so that no other theme flashes. The CSP forbids it inline; shared/style/theme.ts takes over.
document.documentElement.dataset.colour = localStorage.getItem("kob.colour") ?? "blue";
document.documentElement.dataset.shade =
  localStorage.getItem("kob.shade") || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
