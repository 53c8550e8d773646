// Sets the slides that `classroom/decks/outline.py` has placed. Boxes are (left, top, right, bottom).
#let deck = json(bytes(sys.inputs.outline))
#let colour(name) = rgb(deck.theme.at(name))

#let inside((x0, y0, x1, y1), body, inset: 0pt) = place(
  top + left, dx: x0 * 1in, dy: y0 * 1in,
  block(width: (x1 - x0) * 1in, height: (y1 - y0) * 1in, inset: inset, body),
)

#let words(it) = inside(it.box, inset: (x: 0.1in, top: 0.1in), {
  set text(size: it.size * 1pt)
  set align(if it.centred { center } else { start })
  let paragraphs = it.paragraphs.map(typed)
  if it.ends_in_bold { paragraphs.push(strong(paragraphs.pop())) }
  if it.bullets { list(..paragraphs) } else { paragraphs.map(par).join() }
})

#let picture(it) = {
  let drawn = image(bytes(it.svg), format: "svg", alt: it.alt, width: 100%, height: 100%)
  inside(it.box, if it.alt == "" { pdf.artifact(drawn) } else { drawn })
}

#set document(title: deck.name, date: none)
#set text(font: deck.fonts, fill: colour("ink"), lang: deck.lang, region: deck.region, ligatures: false)
#set par(leading: 0.44em, spacing: 0.44em + deck.paragraph_gap * 1pt)
#set list(spacing: 0.44em + deck.paragraph_gap * 1pt, marker: [•], body-indent: deck.bullet_indent * 1in - 0.6em)
#set page(
  width: deck.width * 1in, height: deck.height * 1in, margin: 0pt, fill: colour("background"),
  background: {
    text(fill: colour("muted"), words(deck.school))
    if deck.logo != none { picture(deck.logo) }
  },
)

#for slide in deck.slides {
  page({
    let title = slide.title
    show heading: set text(size: title.size * 1pt, fill: colour("accent"))
    inside(title.box, inset: (x: 0.1in, y: 0.05in), align(
      if title.centred { center + bottom } else { horizon },
      heading(typed(title.paragraphs.first())),
    ))
    words(slide.body)
    slide.figures.map(picture).join()
    if slide.table != none {
      let (rows, box, size, widths, heights) = slide.table
      set text(size: size * 1pt)
      inside(box, table(
        columns: widths.map(width => width * 1in),
        rows: heights.map(height => height * 1in),
        align: center + horizon,
        inset: (x: 0.1in, y: 0pt),
        stroke: 1pt + colour("faint"),
        fill: (_, y) => colour(if y == 0 { "accent" } else { "panel" }),
        table.header(..rows.first().map(word => text(fill: colour("background"), word))),
        ..rows.slice(1).flatten(),
      ))
    }
  })
}
