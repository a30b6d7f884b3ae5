from tests.browser.support import assert_everyone_can_use

A4_BETWEEN_MARGINS = {"width": 688, "height": 1026}
LETTER_HEIGHT = 960

FAULTS = """(pageHeight) => [...document.querySelectorAll(".item")].flatMap((item) => {
  const faults = [], felt = item.querySelector(".felt")?.getBoundingClientRect();
  if (item.offsetHeight > pageHeight) faults.push("taller than a page");
  if (getComputedStyle(item).breakInside !== "avoid") faults.push("may be split");
  for (const tag of item.querySelectorAll(".tag")) {
    const words = document.createRange();
    words.selectNodeContents(tag);
    if (new Set([...words.getClientRects()].map((line) => line.top)).size > 1) faults.push("a tag hides its card");
  }
  const parts = [...item.querySelectorAll(".face, .plate, .corner span, .spot.empty")];
  const boxes = parts.map((part) => {
    if (!part.matches(".corner span")) return part.getBoundingClientRect();
    const words = document.createRange();
    words.selectNode(part.firstChild);
    return words.getBoundingClientRect();
  });
  boxes.forEach((a, i) => {
    const inside = a.left >= felt.left && a.right <= felt.right && a.top >= felt.top && a.bottom <= felt.bottom;
    if (!inside) faults.push("off the table");
    boxes.slice(0, i).forEach((b, j) => {
      const fanned = parts[i].closest(".hand") && parts[j].closest(".hand");
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (!fanned && across > 2 && down > 2) faults.push(`${parts[i].textContent} covers ${parts[j].textContent}`);
    });
  });
  return faults.map((fault) => `${item.querySelector(".asked").innerText}: ${fault}`);
})"""


def test_every_printed_table_is_whole_and_nothing_covers_a_card(page, server, site):
    page.set_viewport_size(A4_BETWEEN_MARGINS)
    page.emulate_media(media="print")
    everything = "&".join(f"name={name}" for name in site.listed)
    paths = [f"ticked/lessons/{file}?{everything}" for file in ("", "key.html")]
    for path in [*paths, "drills/v1/mixed/kitchen-table/1-20/", "drills/v1/mixed/two-player/1-10/"]:
        page.goto(f"{server}teach/paper/{path}")
        assert page.locator(".felt").count() > 5
        assert page.evaluate(FAULTS, LETTER_HEIGHT) == []


def test_a_teacher_ticks_books_and_opens_their_key(page, home):
    page.goto(f"{home}teach/paper/")
    assert_everyone_can_use(page)
    page.get_by_role("checkbox", name="A renege").check()
    page.get_by_role("checkbox", name="The tenth bag").check()
    page.get_by_role("button", name="Make a worksheet of those ticked").click()
    page.wait_for_url("**/lessons/?*")
    assert_everyone_can_use(page)
    page.get_by_role("link", name="Answer key").click()
    page.wait_for_url("**/key.html?*")
    assert page.locator(".answer").all_inner_texts() == ["The 3♠", "−49", "The 3♦"]
    assert_everyone_can_use(page)
