// The maker's extras: settings that take effect at once, and problems brought into view.
document.addEventListener("change", (event) => {
  if (event.target.matches("[data-saves]")) document.getElementById("maker").requestSubmit();
});
document.addEventListener("htmx:afterSettle", () => document.getElementById("problem")?.scrollIntoView({ block: "nearest" }));
