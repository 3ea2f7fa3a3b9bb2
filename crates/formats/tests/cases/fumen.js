// Writes the known answers in fumen.json, as npm's tetris-fumen encodes and decodes them:
//     node crates/formats/tests/cases/fumen.js
import { writeFileSync } from "node:fs";
import { Field, decoder, encoder } from "tetris-fumen";

const KINDS = "IOTSZJL".split("");
const FACINGS = ["spawn", "right", "reverse", "left"];

/** Rows from the top down, and the row under the floor. */
function field(rows, underFloor = "..........") {
  const spell = (text) => text.replaceAll(".", "_").replaceAll("G", "X");
  return Field.create(spell(rows.join("")), spell(underFloor));
}

function piece(type, rotation, x, y) {
  return { type, rotation, x, y };
}

/** Each piece is placed higher than the last, so that none overlap. */
function quiz(comment, played) {
  const pages = played.split("").map((kind, index) => ({ operation: piece(kind, "spawn", 4, 2 * index) }));
  pages[0].comment = comment;
  return [...pages, {}];
}

function everyFacing(kind) {
  const pages = FACINGS.map((facing, index) => ({ operation: piece(kind, facing, 2 + index, 2 + 5 * index) }));
  return [`${kind} in every facing`, [...pages, {}]];
}

const lopsided = ["JJ........", "SZT....L.G"];
const tInTheCorner = piece("T", "spawn", 8, 2);

const cases = {
  "an empty well": [{}],
  "every block": [{ field: field(["IOTSZJL..G", "GG.GGGGGGG"]) }],
  "all 23 rows": [{ field: field(Array.from({ length: 23 }, (_, y) => "IOTSZJLG..IOTSZJLG..".slice(y % 10, (y % 10) + 10))) }],
  "a comment": [{ field: field(lopsided), comment: "100% <b>é日本😀\n@*_+-./" }],
  ...Object.fromEntries(KINDS.map(everyFacing)),
  "pieces in the corners": [
    { operation: piece("O", "spawn", 0, 0) },
    { operation: piece("I", "left", 9, 1) },
    { operation: piece("I", "reverse", 2, 22) },
    { operation: piece("O", "left", 9, 21) },
    {},
  ],
  "wells redrawn between pages": [{ field: field(lopsided) }, { field: field(["G.......II"]) }, {}, { field: field([]) }],
  "more unchanged pages than one digit counts": [{ field: field(["G........."]) }, ...Array.from({ length: 66 }, () => ({})), { field: field([".T........"]) }],
  "a quad": [{ field: field(["S.........", ...Array(4).fill("GGGGGGGGG.")]), operation: piece("I", "right", 9, 2) }, {}],
  "a clear of rows that are apart": [{ field: field(["JJJJJJJJJ.", "L.LLLLLLL.", "GGGGGGGGG."]), operation: piece("I", "left", 9, 1) }, {}],
  "a full row with no piece": [{ field: field(["Z.........", "GGGGGGGGGG"]) }, {}],
  "mirroring": [{ field: field(lopsided), operation: tInTheCorner, flags: { mirror: true } }, { flags: { mirror: true } }, {}],
  "rising": [{ field: field(lopsided, "GG.GGGGGGG"), operation: tInTheCorner, flags: { rise: true } }, { flags: { rise: true } }, {}],
  "a row under the floor is not mirrored": [{ field: field(lopsided, "G.GGGGGGGG"), flags: { mirror: true } }, { flags: { rise: true } }, {}],
  "clearing, rising and mirroring at once": [
    { field: field(["T.........", "GGGGGG...."], ".GGGGGGGGG"), operation: piece("I", "spawn", 7, 0), flags: { rise: true, mirror: true } },
    {},
  ],
  "an unlocked page changes nothing": [
    { field: field(["GGGGGGGGGG", ...lopsided], ".GGGGGGGGG"), operation: piece("L", "right", 4, 6), flags: { lock: false, rise: true, mirror: true } },
    { operation: piece("L", "right", 4, 4) },
    {},
  ],
  "comments kept, changed and removed": [{ comment: "a" }, {}, { comment: "four" }, { comment: "five." }, { comment: "" }, {}],
  "a quiz": [{ comment: "#Q=[I](T)SZ" }],
  "a quiz played in order": quiz("#Q=[](T)SZ", "TSZ"),
  "a quiz with a first hold": quiz("#Q=[](T)SZO", "SZTO"),
  "a quiz that ends with the held piece": quiz("#Q=[I](T)SZ", "ISZT"),
  "a quiz with a piece that it has not": quiz("#Q=[I](T)SZ", "LT"),
  "a quiz with a comment after it": quiz("#Q=[](J)L;Well done!", "JL"),
  "a quiz after a quiz": quiz("#Q=[](O);#Q=[](T)SZ", "OTSZ"),
  "a quiz after one that ends with the held piece": quiz("#Q=[I](O);#Q=[L](T)S", "OILTS"),
  "a first hold just before a comment": quiz("#Q=[](S)J;Done", "JS"),
  "a quiz with a word after it": quiz("#Q=[](O)TS opener", "OTS"),
  "a quiz with spaces in it": quiz("#Q=[I] (O) T S", "OIT"),
  "a quiz with no piece in play": quiz("#Q=[I]()SZO", "SZ"),
  "twelve pieces": "IOTSZJLLJZST".split("").map((kind, index) => ({ operation: piece(kind, "spawn", 1 + 5 * (index % 2), index) })),
  "a piece above the top row": [{ operation: piece("T", "spawn", 4, 22) }, {}],
  "a piece above the top row, which a clear does not bring down": [{ field: field(["GGGGGGGGGG"]), operation: piece("I", "right", 9, 22) }, {}],
  "plus signs": [{ comment: "Then a T-spin, and so on." }, ...["~", "over", "n n n n"].map((comment) => ({ comment })), { operation: piece("J", "left", 5, 1) }],
  "a quiz with an unlocked piece": [{ comment: "#Q=[](T)SZ", operation: tInTheCorner, flags: { lock: false } }, { operation: tInTheCorner }, {}],
};

/** In the shape that `fourfall fumen --json` prints. */
function answer(page) {
  const rows = page.field.str({ reduced: true, garbage: false }).replaceAll("_", ".").replaceAll("X", "G");
  const cells = () => page.mino().positions().map(({ x, y }) => [x, y]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return {
    board: rows.split("\n").filter(Boolean),
    piece: page.operation ? { kind: page.operation.type, cells: cells() } : null,
    comment: page.comment,
  };
}

const fumens = Object.entries(cases).map(([name, pages]) => [name, encoder.encode(pages)]);
fumens.push(["a piece above the top row, as a player sent it", "v115@vhAViH"]);
const lines = fumens.map(([name, fumen]) => JSON.stringify({ name, fumen, pages: decoder.decode(fumen).map(answer) }));
writeFileSync(new URL("fumen.json", import.meta.url), `[\n${lines.join(",\n")}\n]\n`);
