// A record as the text of QR codes, and back. Each code holds whole items and merges by itself, in any order.
// Its form is described in docs/formats.md.
(() => {
  const VERSION = "1";
  const { MARKS } = tutorMerge;
  const { lessons } = tutorCourse;
  // Steps go by their place, so a lesson goes by a tag that changes whenever its steps do.
  const tagOf = ({ name, steps }) => tutorProgress.hash([name, ...steps].join(" ")).slice(-5);
  const byTag = new Map(Object.values(lessons).map((lesson) => [tagOf(lesson), lesson]));

  function lessonItem([name, { at, ended, placed, steps }]) {
    const marks = lessons[name].steps.map((step) => MARKS.indexOf(steps?.[step]) + 1).join("");
    return ["l", tagOf(lessons[name]), marks, lessons[name].steps.indexOf(at), Number(Boolean(ended)) + 2 * Boolean(placed)];
  }

  // The link to a missed position can be as long as a whole code, so it goes only where review has nothing else.
  function reviewItem({ id, passed, due, at, missed, href }) {
    const [source, name, step] = id.split("/");
    const place = source === "lesson" ? lessons[name]?.steps.indexOf(step) ?? -1 : -1;
    const isHrefNeeded = href && !(source === "idea" && lessons[name]);
    return ["v", place < 0 ? id : `#${tagOf(lessons[name])}${place}`, passed, due, Number(missed), at, ...(isHrefNeeded ? [href] : [])];
  }

  const resultItem = ({ id, source, at, outcome, idea, level, bid, books, bags }) =>
    (source === "hand" ? ["h", id, at, bid, books, bags] : ["r", id, at, source, outcome, idea, level]);

  // What matters most comes first: lessons, reviews, and then results from the newest back.
  const itemsOf = (copy) => [
    ["p", copy.last, copy.lastAt, copy.drills],
    ...Object.entries(copy.lessons).filter(([name, lesson]) => lessons[name] && lesson).map(lessonItem),
    ...copy.reviews.map(reviewItem),
    ...copy.results.map(resultItem).reverse(),
  ];

  function copyOf(items) {
    const copy = { lessons: {}, reviews: [], results: [], unknown: 0 };
    const readers = {
      p: (last, lastAt, drills) => Object.assign(copy, { last, lastAt, drills }),
      l(tag, marks, at, flags) {
        const lesson = byTag.get(tag);
        if (!lesson) return (copy.unknown += 1);
        const steps = Object.fromEntries(lesson.steps.map((step, place) => [step, MARKS[marks[place] - 1]]));
        copy.lessons[lesson.name] = { at: lesson.steps[at], ended: Boolean(flags & 1), placed: Boolean(flags & 2), steps };
      },
      v(id, passed, due, missed, at, href) {
        const lesson = id.startsWith("#") && byTag.get(id.slice(1, 6));
        copy.reviews.push({ id: lesson ? `lesson/${lesson.name}/${lesson.steps[id.slice(6)]}` : id, passed, due, missed: Boolean(missed), at, href });
      },
      h: (id, at, bid, books, bags) => copy.results.push({ id, source: "hand", at, bid, books, bags }),
      r: (id, at, source, outcome, idea, level) => copy.results.push({ id, source, at, outcome, idea, level }),
    };
    for (const [kind, ...fields] of items) readers[kind](...fields);
    return copy;
  }

  const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));
  async function packed(items) {
    const bytes = new Uint8Array(await through(JSON.stringify(items), new CompressionStream("deflate")).arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  }

  // Gives the parts, none over `longest` characters, and how many items were too long for any.
  async function write(copy, longest) {
    const room = longest - `${VERSION}.9999.9999.`.length;
    const bodies = [];
    let tooLong = 0;
    for (const items = itemsOf(copy); items.length;) {
      let [fits, fails] = [0, Math.min(items.length, 200) + 1];
      while (fails - fits > 1) {
        const count = (fits + fails) >> 1;
        if ((await packed(items.slice(0, count))).length <= room) fits = count;
        else fails = count;
      }
      if (fits) bodies.push(await packed(items.slice(0, fits)));
      else tooLong += 1;
      items.splice(0, fits || 1);
    }
    return { parts: bodies.map((body, index) => [VERSION, index + 1, bodies.length, body].join(".")), tooLong };
  }

  // Throws "newer" for a later version, and anything else for a damaged code.
  async function read(part) {
    const [version, number, count, body] = part.split(".");
    if (version !== VERSION) throw new Error(Number(version) > VERSION ? "newer" : "damaged");
    const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));
    return { copy: copyOf(await through(bytes, new DecompressionStream("deflate")).json()), number: Number(number), count: Number(count) };
  }

  window.tutorCodes = { write, read };
})();
