// The theme asks for the search index as each page opens, and has no setting to put that off.
// So this runs before it, and holds that one request until the reader reaches for search.
{
  const FAILED = "No connection for search. Type to try again.";
  const { open, send } = XMLHttpRequest.prototype;
  const query = /** @type {HTMLInputElement} */ (document.querySelector(".md-search__input"));
  const status = /** @type {HTMLElement} */ (document.querySelector(".md-search-result__meta"));
  const starting = status.textContent;

  /** @param {XMLHttpRequest} request @param {string | URL} address */
  const hold = (request, address) => {
    let asked = false;
    // The request is given a copy, since the whole theme would stop if it failed.
    const release = async () => {
      if (asked) return;
      asked = true;
      status.textContent = starting;
      status.style.display = "";
      try {
        const answer = await fetch(address);
        const index = new Blob([JSON.stringify(await answer.json())]);
        open.call(request, "GET", URL.createObjectURL(index), true);
        send.call(request);
      } catch {
        asked = false;
        status.textContent = FAILED;
        status.style.display = "block"; // an answer from the glossary would hide it
      }
    };
    for (const event of ["focus", "input"]) query.addEventListener(event, release);
    // `q` is a search to make, and `h` the words of one to highlight.
    if (/[?&][qh]=/.test(location.search) || query.matches(":focus")) release();
  };

  /** @param {[string, string | URL, ...any]} given */
  XMLHttpRequest.prototype.open = function (...given) {
    const address = given[1];
    if (String(address).endsWith("/search/search_index.json"))
      this.send = () => hold(this, address);
    Reflect.apply(open, this, given);
  };
}
