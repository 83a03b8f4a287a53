// The sheet: all the rules on one page, with no text below 9 pt.

#import "content.typ": *

// A4 is the taller, so its lines can stand farther apart.
#let (leading, spacing) = (a4: (1.8pt, 4.5pt), us-letter: (1.2pt, 3.6pt)).at(paper)

#show: printed.with(words(contents.title), size: 9pt, leading: leading, spacing: spacing)
#set page(margin: 24pt, columns: 3)
#set columns(gutter: 10pt)
#show title: set text(size: 21pt, fill: accent)
#show title: set block(below: 4pt)
#show heading: set text(size: 11.5pt)
#show heading: set block(above: 6pt, below: 3pt, width: 100%, stroke: (bottom: hairline), inset: (bottom: 1pt))

#let across(edge, body) = place(edge, scope: "parent", float: true, clearance: 6pt, block(width: 100%, body))

#across(top, {
  title()
  text(size: 10pt, render(contents.lead))
})
#across(bottom, {
  line(length: 100%, stroke: hairline)
  text(fill: soft, par(colophon))
})
#render(contents.body, level: 0)
