// Sets the blocks of `documents/blocks.py`, each as tall as `documents/fitting.py` expects.
#let sheet = json(bytes(sys.inputs.outline))
#let (ink, muted, faint, accent, background) = ("ink", "muted", "faint", "accent", "background").map(name => rgb(sheet.theme.at(name)))
#let tint = rgb(sheet.tint)
#let (margin, indent, gutter, ruling, spacing, padding, cell-padding, box-width, label-gap) = (
  "MARGIN", "INDENT", "GUTTER", "RULING", "SPACING", "PADDING", "CELL_PADDING", "BLANK_BOX_WIDTH", "LABEL_GAP",
).map(name => sheet.measures.at(name) * 1mm)
#let blank-heights = sheet.measures.BLANK_HEIGHTS
#let pitch = sheet.measures.LINE_PITCH * 1em
#let hairline = 0.5pt + faint
#let pen = 0.8pt + ink
#let direction = if sheet.right_to_left { rtl } else { ltr }

#set document(title: sheet.title, date: none)
#set text(
  font: sheet.fonts, size: sheet.styles.body.size * 1pt, fill: ink, ligatures: false,
  lang: sheet.lang, region: sheet.region, dir: direction,
  top-edge: 1em, bottom-edge: 1em - pitch,
)
#set par(leading: 0pt, spacing: spacing)
#set block(spacing: spacing)
#show heading: set block(above: spacing, below: spacing)
#set page(
  width: sheet.paper.at(0) * 1mm, height: sheet.paper.at(1) * 1mm, margin: margin, footer-descent: 22%,
  fill: if sheet.theme.background != "#FFFFFF" { background },
)

// Parts numbers, or the name swap 1 2 would be read as swap 12.
// A show rule would do it, but Typst gives up on a paragraph with hundreds of matches.
#let numbers = regex("\\d([ \u{a0}]\\d+)+")
#let spaced(words) = {
  let found = words.matches(numbers).map(each => text(kerning: false, spacing: 130%, each.text))
  words.split(numbers).map(breakable).zip(found + (none,)).flatten().join()
}

#let words(it) = {
  let style = sheet.styles.at(it.role)
  let look = (size: style.size * 1pt, fill: if style.accent { accent } else { ink })
  show heading: set text(..look)
  set text(..look)
  set align(center) if style.centred
  let body = typed(it.text, setter: spaced)
  if style.heading_level > 0 { heading(level: it.level, body) } else { par(if style.bold { strong(body) } else { body }) }
}

#let blanks(it) = {
  let height = blank-heights.at(it.shape) * 1mm
  let blank((at, label)) = if it.shape == "line" {
    let entry = it.entries.at(at, default: "")
    let line = (width: it.shares.at(at, default: 1) * 1fr, outset: (bottom: 0.4mm), stroke: (bottom: 0.6pt + ink))
    label + h(label-gap) + box(..line, if entry != "" { strong(typed(entry)) })
  } else {
    let width = if it.shape == "box" { box-width } else { height }
    let frame = box(width: width, height: height, baseline: height / 2 - 0.35em, radius: 1.2mm, stroke: pen)
    if it.shape == "box" { label + h(label-gap) + frame } else { frame + h(label-gap) + label }
  }
  block(width: 100%, height: height, align(bottom, it.labels.map(box).enumerate().map(blank).join(h(gutter))))
}

// A stack, since a grid would lay everything inside it out twice.
#let beside(it, columns) = {
  let level = (top: top, middle: horizon, bottom: bottom).at(it.align)
  let shares = if it.shares.len() > 0 { it.shares } else { (1,) * columns.len() }
  let room = 100% - gutter * (columns.len() - 1)
  let column((body, share)) = align(level, block(width: room * (share / shares.sum()), align(top + start, body)))
  block(breakable: false, stack(dir: direction, spacing: gutter, ..columns.zip(shares).map(column)))
}

#let framed-table(it) = {
  // Its columns may stand for pads, which are numbered from the left in every language.
  set text(size: sheet.styles.cell.size * 1pt, dir: ltr)
  block(radius: 1.5mm, clip: true, stroke: 1pt + accent, table(
    columns: if it.shares.len() > 0 { it.shares.map(share => share * 1fr) } else { (1fr,) * it.header.len() },
    rows: (auto, it.height * 1mm),
    align: center + horizon,
    inset: (_, y) => (x: 0mm, y: if y == 0 { cell-padding } else { 0mm }),
    stroke: (x, y) => (left: if x > 0 { hairline }, top: if y == 1 { 1pt + accent } else if y > 1 { hairline }),
    fill: (x, y) => if x in it.shaded { faint.transparentize(45%) } else if x == 0 or y == 0 { tint },
    table.header(..it.header.map(title => text(fill: accent, strong(typed(title))))),
    ..it.rows.flatten().map(typed.with(setter: spaced)),
  ))
}

#let working-room(it) = block(width: 100%, height: it.height * 1mm, radius: 2.5mm, stroke: hairline, inset: padding, {
  text(size: 9pt, fill: muted, it.label)
  let dots = line(length: 100%, stroke: (paint: faint, thickness: 0.45mm, cap: "round", dash: (0.01mm, 5.99mm)))
  for y in range(9, int(it.height) - 5, step: 6) { place(top + left, dy: y * 1mm, dots) }
})

// The disc is placed, for the same reason as `beside` is a stack.
#let numbered(it, body) = {
  let size = sheet.styles.body.size * 1pt
  let across = calc.min(1.72 * size, indent - 2.8mm)
  let disc = box(
    width: across, height: across, radius: 50%, fill: accent,
    align(center + horizon, text(fill: background, strong(str(it.number)))),
  )
  let (side, outwards) = if sheet.right_to_left { ("right", indent) } else { ("left", -indent) }
  block(breakable: false, width: 100%, inset: (top: sheet.measures.ABOVE_NUMBERED * 1mm, (side): indent), {
    place(top + start, dx: outwards, dy: 0.66 * size - across / 2, disc)
    words(it)
    body
  })
}

#let show-block(it) = {
  let show-all(blocks) = blocks.map(show-block).join()
  if it.kind == "Text" { words(it) }
  else if it.kind == "Bullets" { list(marker: text(fill: accent)[•], spacing: spacing, ..it.items.map(spaced)) }
  else if it.kind == "Gap" { v(it.height * 1mm) }
  else if it.kind == "Divider" { line(length: 100%, stroke: 1.6pt + accent) }
  else if it.kind == "Lines" {
    let lines = (line(length: 100%, stroke: hairline),) * it.rows
    block(inset: (top: ruling - spacing), stack(spacing: ruling, ..lines))
  }
  else if it.kind == "Blanks" { blanks(it) }
  else if it.kind == "RuledTable" { framed-table(it) }
  else if it.kind == "WorkingRoom" { working-room(it) }
  else if it.kind in ("Graphic", "Boxes") {
    align(if it.kind == "Graphic" { center } else { start }, drawn(it.drawing, it.alt, it.width * 1mm, it.height * 1mm))
  }
  else if it.kind == "Beside" { beside(it, it.columns.map(show-all)) }
  else if it.kind == "Numbered" { numbered(it, show-all(it.body)) }
  else if it.kind == "Panel" {
    block(breakable: it.breakable, width: 100%, radius: 3mm, stroke: if it.strong { 1.2pt + accent } else { hairline }, inset: padding, show-all(it.blocks))
  }
  else if it.kind == "Slip" {
    let cut = (paint: faint, thickness: 0.5pt, dash: "dashed")
    block(breakable: false, width: 100%, inset: (bottom: padding), stroke: (bottom: cut), show-all(it.blocks))
  }
}

#for leaf in sheet.pages {
  let number = if sheet.numbered { h(1fr) + context counter(page).display() }
  let footer = text(size: 8pt, fill: muted, typed(leaf.footer) + number)
  if leaf.fresh_leaf { pagebreak(weak: true, to: "odd") }
  page(flipped: leaf.landscape, footer: footer, leaf.blocks.map(show-block).join())
}
// Or a second copy might begin on the back of the first.
#if sheet.two_sided { pagebreak(weak: true, to: "odd") }
