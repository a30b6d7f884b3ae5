// The maker's extras: settings that take effect at once, and a link that can be copied.
(() => {
  const byId = (id) => document.getElementById(id);

  // Only the browser knows the address that it reached this site by.
  const showAddress = () => {
    if (!byId("share-link")) return;
    byId("address").value = byId("share-link").href;
    byId("copying").hidden = false;
  };
  showAddress();
  document.addEventListener("htmx:afterSettle", () => {
    showAddress();
    byId("problem")?.scrollIntoView({ block: "nearest" });
  });

  document.addEventListener("change", (event) => {
    if (event.target.matches("[data-saves]")) byId("maker").requestSubmit();
  });

  document.addEventListener("click", async (event) => {
    if (event.target.id !== "copy") return;
    byId("address").select();
    try {
      await navigator.clipboard.writeText(byId("address").value);
      byId("announcer").textContent = event.target.textContent = "Copied";
    } catch { // there is no clipboard over plain http
      byId("announcer").textContent = event.target.textContent = "Selected: copy it now";
    }
  });
})();
