// The `share` macro of templates/parts.html. Only the browser knows the address that it reached this site by.
(() => {
  const showLink = async (link, address) => {
    const box = link.nextElementSibling;
    const [status, field] = box.children;
    box.hidden = false;
    field.value = address;
    field.select();
    try {
      await navigator.clipboard.writeText(address);
      status.textContent = "The link is copied.";
    } catch { // a site on the local network has no clipboard
      status.textContent = "Copy this link:";
    }
  };

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-share]");
    if (!link) return;
    event.preventDefault();
    const address = window.tutorRouter?.reachable(link.href) ?? link.href;
    if (!navigator.share) return showLink(link, address);
    navigator.share({ title: document.title, url: address }).catch((error) => error.name === "AbortError" || showLink(link, address));
  });
})();
