/** What the server put in one of the page's JSON blocks. @param {string} id */
export const pageData = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");
