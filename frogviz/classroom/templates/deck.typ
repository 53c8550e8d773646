// Sets the slides that `classroom/decks/outline.py` has placed. Boxes are (left, top, right, bottom).
#let deck = json(bytes(sys.inputs.outline))
#let colour(name) = rgb(deck.theme.at(name))

#set document(title: deck.name, date: none)
#set page(width: deck.width * 1in, height: deck.height * 1in, margin: 0pt, fill: colour("background"))
#set text(font: deck.fonts, size: deck.body_size * 1pt, fill: colour("ink"), lang: deck.lang, ligatures: false)
#set par(leading: 0.45em, spacing: 0.45em + deck.paragraph_gap * 1pt)
#set list(spacing: 0.45em + deck.paragraph_gap * 1pt)
// Lets a long word break, where it would otherwise leave the page.
#let breakable(words) = words.split(" ").map(w => if w.len() > 20 { w.clusters().map(box).join() } else { w }).join(" ")

#let inside((x0, y0, x1, y1), body, inset: 0pt) = place(
  dx: x0 * 1in, dy: y0 * 1in,
  block(width: (x1 - x0) * 1in, height: (y1 - y0) * 1in, inset: inset, body),
)

#for slide in deck.slides {
  page({
    show heading: set text(size: slide.title_size * 1pt, fill: colour("accent"))
    inside(if slide.cover { deck.cover_title } else { deck.title }, inset: 0.1in,
      align(if slide.cover { center + bottom } else { horizon }, heading(breakable(slide.title))))
    inside(slide.body_box, inset: (x: 0.1in, top: 0.1in), align(
      if slide.cover { center } else { left },
      if slide.bullets { list(..slide.body) } else { slide.body.map(par).join() },
    ))
    for (svg, alt, where) in slide.figures {
      inside(where, image(bytes(svg), format: "svg", alt: alt, width: 100%, height: 100%))
    }
    if slide.table.len() > 0 {
      inside(slide.table_box, table(
        columns: (1fr,) * slide.table.first().len(),
        rows: deck.table_line * 1in,
        align: center + horizon,
        inset: 0pt,
        stroke: 1pt + colour("faint"),
        fill: (_, y) => colour(if y == 0 { "accent" } else { "panel" }),
        table.header(..slide.table.first().map(word => text(fill: colour("background"), word))),
        ..slide.table.slice(1).flatten(),
      ))
    }
  })
}
