// Sets the slides that `classroom/decks/slide_layouts.py` has placed.
#let deck = json(bytes(sys.inputs.outline))
#let colour(name) = rgb(deck.theme.at(name))

#let inside((left: x0, top: y0, right: x1, bottom: y1), body, ..look) = place(
  top + left, dx: x0 * 1in, dy: y0 * 1in,
  block(width: (x1 - x0) * 1in, height: (y1 - y0) * 1in, ..look, body),
)

#let words(it) = inside(it.box, inset: (x: 0.1in, top: 0.05in), {
  set text(size: it.size * 1pt, fill: colour(it.tone))
  set align(if it.centred { center } else { start })
  it.paragraphs.map(typed).map(line => par(if it.bold { strong(line) } else { line })).join()
})

#let picture(it) = inside(it.box, drawn(it.drawing, it.alt, 100%, 100%))

#let card((box, tone)) = inside(
  box, none, fill: colour(tone), radius: deck.CORNER_RADIUS * 1in,
  stroke: if tone == "panel" { 0.75pt + colour("faint") },
)

#let filled-table((rows, box, size, widths, heights)) = {
  set text(size: size * 1pt)
  inside(box, table(
    columns: widths.map(width => width * 1in),
    rows: heights.map(height => height * 1in),
    align: center + horizon,
    inset: (x: 0.1in, y: 0pt),
    stroke: 1pt + colour("faint"),
    fill: (_, y) => colour(if y == 0 { "accent" } else { "panel" }),
    table.header(..rows.first().map(word => text(fill: colour("background"), strong(word)))),
    ..rows.slice(1).map(row => (strong(row.first()), ..row.slice(1))).flatten(),
  ))
}

#set document(title: deck.title, date: none)
// Lines are 1.2 em apart in any font, as `legibility.py` assumes.
#set text(
  font: deck.fonts, fill: colour("ink"), lang: deck.lang, region: deck.region, ligatures: false,
  top-edge: 0.95em, bottom-edge: -0.25em,
)
#set par(leading: 0pt, spacing: deck.PARAGRAPH_GAP * 1pt)
#set page(
  width: deck.WIDTH * 1in, height: deck.HEIGHT * 1in, margin: 0pt, fill: colour("background"),
  background: {
    inside(deck.STRIPE, none, fill: colour("accent"))
    words(deck.branding.school)
    if deck.branding.logo != none { picture(deck.branding.logo) }
  },
)

#for slide in deck.slides {
  page({
    let title = slide.title
    show heading: set text(size: title.size * 1pt, fill: colour("accent"))
    slide.cards.map(card).join()
    inside(title.box, inset: (x: 0.1in, y: 0.05in), align(
      if slide.cover { center + bottom } else { horizon },
      heading(typed(title.paragraphs.first())),
    ))
    (slide.body, ..slide.captions).map(words).join()
    slide.pictures.map(picture).join()
    if slide.table != none { filled-table(slide.table) }
  })
}
