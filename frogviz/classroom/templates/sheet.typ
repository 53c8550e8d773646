// Sets the blocks of `documents/blocks.py`, each as tall as `documents/fitting.py` expects.
#let sheet = json(bytes(sys.inputs.outline))
#let (ink, muted, faint, accent, background) = ("ink", "muted", "faint", "accent", "background").map(name => rgb(sheet.theme.at(name)))
#let tint = rgb(sheet.tint)
#let (margin, indent, gutter, ruling, spacing, padding, cell-padding, box-width, number-height, label-gap) = (
  "MARGIN", "INDENT", "GUTTER", "RULING", "SPACING", "PADDING", "CELL_PADDING", "BLANK_BOX_WIDTH", "BOX_NUMBER_HEIGHT", "LABEL_GAP",
).map(name => sheet.measures.at(name) * 1mm)
#let blank-heights = sheet.measures.BLANK_HEIGHTS
#let pitch = sheet.measures.LINE_PITCH * 1em
#let hairline = 0.5pt + faint
#let pen = 0.8pt + ink

#set document(title: sheet.title, date: none)
#set text(
  font: sheet.fonts, size: sheet.styles.body.size * 1pt, fill: ink, ligatures: false,
  lang: sheet.lang, region: sheet.region, dir: if sheet.right_to_left { rtl } else { ltr },
  top-edge: 1em, bottom-edge: 1em - pitch,
)
#set par(leading: 0pt, spacing: spacing)
#set block(spacing: spacing)
#show heading: set block(above: spacing, below: spacing)
#set page(
  width: sheet.paper.at(0) * 1mm, height: sheet.paper.at(1) * 1mm, margin: margin,
  fill: if sheet.theme.background != "#FFFFFF" { background },
)

#let fractions(shares, count) = if shares.len() > 0 { shares.map(share => share * 1fr) } else { (1fr,) * count }

#let words(it) = {
  let style = sheet.styles.at(it.role)
  let look = (size: style.size * 1pt, fill: if style.accent { accent } else { ink })
  show heading: set text(..look)
  set text(..look)
  set align(center) if style.centred
  let body = typed(it.text)
  if style.heading_level > 0 { heading(level: style.heading_level, body) } else { par(if style.bold { strong(body) } else { body }) }
}

#let blanks(it) = {
  let height = blank-heights.at(it.shape) * 1mm
  let blank((at, label)) = if it.shape == "line" {
    let entry = strong(typed(it.entries.at(at, default: "")) + sym.zws)
    grid(columns: (auto, 1fr), column-gutter: label-gap, align: bottom, label, block(width: 100%, stroke: (bottom: 0.6pt + ink), entry))
  } else {
    let frame = rect(width: if it.shape == "box" { box-width } else { height }, height: height, radius: 1.2mm, stroke: pen)
    grid(columns: 2, column-gutter: label-gap, align: horizon, ..if it.shape == "box" { (label, frame) } else { (frame, label) })
  }
  let count = it.labels.len()
  let columns = if it.shape == "line" { fractions(it.shares, count) } else { count }
  grid(columns: columns, rows: height, column-gutter: gutter, align: bottom, ..it.labels.enumerate().map(blank))
}

#let boxes(it) = {
  let (step, height) = (it.width * 1mm, it.height * 1mm)
  let one((at, entry)) = {
    let (x, y) = (calc.rem(at, it.across) * step, calc.quo(at, it.across) * (height + number-height))
    let shown = if entry == "" { text(fill: faint, it.prompt) } else { entry }
    place(top + left, dx: x + 0.6mm, dy: y, text(size: 6.5pt, fill: muted, str(at + it.first)))
    place(top + left, dx: x, dy: y + number-height, rect(
      width: step - 1mm, height: height, radius: 1.2mm, inset: 0pt, stroke: if entry == "" { pen }, fill: if entry != "" { tint },
      align(center + horizon, shown),
    ))
  }
  set text(size: sheet.styles.cell.size * 1pt, dir: ltr)
  block(width: 100%, height: calc.ceil(it.entries.len() / it.across) * (height + number-height), it.entries.enumerate().map(one).join())
}

#let framed-table(it) = {
  // Its columns may stand for pads, which are numbered from the left in every language.
  set text(size: sheet.styles.cell.size * 1pt, dir: ltr)
  block(radius: 1.5mm, clip: true, stroke: 1pt + accent, table(
    columns: fractions(it.shares, it.header.len()),
    rows: (auto, it.height * 1mm),
    align: center + horizon,
    inset: (_, y) => (x: 0mm, y: if y == 0 { cell-padding } else { 0mm }),
    stroke: (x, y) => (left: if x > 0 { hairline }, top: if y == 1 { 1pt + accent } else if y > 1 { hairline }),
    fill: (x, y) => if x in it.shaded { faint.transparentize(45%) } else if x == 0 or y == 0 { tint },
    table.header(..it.header.map(title => text(fill: accent, strong(typed(title))))),
    ..it.rows.flatten(),
  ))
}

#let working-room(it) = block(width: 100%, height: it.height * 1mm, radius: 2.5mm, stroke: hairline, inset: padding, {
  text(size: 9pt, fill: muted, it.label)
  let dots = line(length: 100%, stroke: (paint: faint, thickness: 0.45mm, cap: "round", dash: (0.01mm, 5.99mm)))
  for y in range(9, int(it.height) - 5, step: 6) { place(top + left, dy: y * 1mm, dots) }
})

#let numbered(it, body) = {
  let size = sheet.styles.body.size * 1pt
  let disc = circle(radius: 0.86 * size, inset: 0pt, fill: accent, place(center + horizon, text(fill: background, strong(str(it.number)))))
  block(breakable: false, inset: (top: sheet.measures.ABOVE_NUMBERED * 1mm), grid(
    columns: (indent, 1fr),
    block(height: pitch, place(start + horizon, disc)), { words(it); body },
  ))
}

#let show-block(it) = {
  let show-all(blocks) = blocks.map(show-block).join()
  if it.kind == "Text" { words(it) }
  else if it.kind == "Bullets" { list(marker: text(fill: accent)[•], spacing: spacing, ..it.items) }
  else if it.kind == "Gap" { v(it.height * 1mm) }
  else if it.kind == "Divider" { line(length: 100%, stroke: 1.6pt + accent) }
  else if it.kind == "Lines" {
    block(above: 0mm, stack(..(block(width: 100%, height: ruling, stroke: (bottom: hairline)),) * it.rows))
  }
  else if it.kind == "Blanks" { blanks(it) }
  else if it.kind == "Boxes" { boxes(it) }
  else if it.kind == "Grid" { framed-table(it) }
  else if it.kind == "WorkingRoom" { working-room(it) }
  else if it.kind == "Figure" { align(center, block(drawn(it.drawing, it.alt, it.width * 1mm, it.height * 1mm))) }
  else if it.kind == "Beside" {
    let level = (top: top, middle: horizon, bottom: bottom).at(it.align)
    grid(columns: fractions(it.shares, it.columns.len()), column-gutter: gutter, align: level, ..it.columns.map(show-all))
  }
  else if it.kind == "Numbered" { numbered(it, show-all(it.body)) }
  else if it.kind == "Panel" {
    block(width: 100%, radius: 3mm, stroke: if it.strong { 1.2pt + accent } else { hairline }, inset: padding, show-all(it.blocks))
  }
  else if it.kind == "Slip" {
    let cut = (paint: faint, thickness: 0.5pt, dash: "dashed")
    block(breakable: false, width: 100%, inset: (bottom: padding), stroke: (bottom: cut), show-all(it.blocks))
  }
}

#for leaf in sheet.pages {
  let footer = context text(size: 8pt, fill: muted, grid(
    columns: (1fr, auto), column-gutter: gutter, typed(leaf.footer), counter(page).display(),
  ))
  page(flipped: leaf.landscape, footer: footer, leaf.blocks.map(show-block).join())
}
