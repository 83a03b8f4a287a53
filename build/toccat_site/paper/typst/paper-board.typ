// A board to play on: the engine's own, over two sheets, with each player's numbers and score track.

#import "content.typ": *

#let (board-width, whole-height, track-height) = (456pt, 696pt, 46pt)
#let margin-width = area.width - board-width
#let (white-side, black-side) = (
  (name: "White", fill: white, text: ink),
  (name: "Black", fill: ink, text: white),
)

#let centred-at(x, y, body) = place(dx: x - 50pt, dy: y - 50pt, box(
  width: 100pt,
  height: 100pt,
  align(center + horizon, body),
))

// The line under a 6 and a 9 says which way up it is.
#let point-number(side, number) = circle(radius: 11pt, inset: 0pt, fill: side.fill, stroke: 0.7pt + ink, {
  set align(center + horizon)
  set text(size: 13pt, weight: "bold", fill: side.text)
  if number in (6, 9) { underline(offset: 1.5pt, str(number)) } else { str(number) }
})

#let score-cell(score) = rect(width: 64pt, height: 40pt, radius: 5pt, stroke: 0.7pt + ink, {
  align(center + horizon)[#text(size: 9pt, fill: soft)[score] #text(size: 15pt, weight: "bold", str(score))]
})

#let half-board(half, is-left) = {
  let height = whole-height - 2 * track-height
  let left = if is-left { margin-width } else { 0pt }
  let outer = if is-left { margin-width / 2 } else { board-width + margin-width / 2 }
  let (base, tip) = (half.base, half.tip).map(share => track-height + share * height)

  // Each sign stands so far in from its row's edge, and is the right way up for the player it serves.
  let sign(row, reader, x, depth, body) = centred-at(
    x,
    if row == white-side { whole-height - depth } else { depth },
    if reader == white-side { body } else { rotate(180deg, body) },
  )

  let drawing = image(bytes(half.svg), format: "svg", width: board-width, height: height, fit: "stretch")
  let (first, .., last) = half.columns
  let description = (
    "Half of an empty board. Each player's side has that player's points ",
    str(first.own),
    " to ",
    str(last.own),
    ", with a cell of the score track beside each.",
  ).join()

  figure(alt: description, kind: image, block(width: 100%, height: whole-height, {
    set align(start)
    place(dx: left, dy: track-height, pdf.artifact(drawing))
    for (side, opponent) in ((white-side, black-side), (black-side, white-side)) {
      for column in half.columns {
        let x = left + column.x * board-width
        sign(side, side, x, track-height / 2 - 3pt, score-cell(column.own))
        sign(side, side, x, (track-height + base) / 2, point-number(side, column.own))
        sign(side, opponent, x, tip + 14pt, point-number(opponent, column.other))
        if column.name != "" {
          let words = text(size: 10pt, weight: "bold")[#side.name’s \ #column.name]
          sign(side, side, x, base + 24pt, box(fill: white, inset: 3pt, radius: 3pt, words))
        }
      }
      if is-left {
        sign(side, side, outer, track-height / 2 - 3pt, score-cell(0))
        sign(side, side, outer, base + 24pt, text(size: 10pt)[*#side.name* \ sits here.])
        sign(side, opponent, outer, tip - 70pt, text(size: 10pt, fill: soft)[#opponent.name \ bears off \ here.])
      }
    }
  }))
}
