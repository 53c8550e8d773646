// Lays out the blocks that `classroom/sheets/blocks.py` describes.
#let sheet = json(bytes(sys.inputs.outline))
#let colour(name) = rgb(sheet.theme.at(name))
#let drawings = sheet.drawings.map(bytes)
#let rule = 0.5pt + colour("faint")
#let ruling = sheet.ruling * 1mm
#let indent = sheet.indent * 1mm

#set document(title: sheet.title, date: none)
#set text(font: sheet.fonts, size: sheet.type_size * 1pt, fill: colour("ink"), lang: sheet.lang, region: sheet.region, ligatures: false)
#set par(leading: 0.55em, spacing: 0.9em)
#set block(spacing: 3mm)
#set list(spacing: 0.7em)
#set page(
  width: sheet.size.at(0) * 1mm,
  height: sheet.size.at(1) * 1mm,
  margin: sheet.margin * 1mm,
  fill: if sheet.theme.background != "#FFFFFF" { colour("background") },
)
#show heading.where(level: 2): set text(size: (sheet.type_size + 1.5) * 1pt)
#show heading: set block(above: 5mm, below: 3mm)

#let ruled(count) = stack(..range(count).map(_ => block(width: 100%, height: ruling, stroke: (bottom: rule))))

#let show-block(part) = {
  let show-all(parts) = parts.map(show-block).join()
  let columns(count) = if part.shares.len() > 0 { part.shares.map(s => s * 1fr) } else { (1fr,) * count }
  if part.kind == "Title" {
    show heading: set text(size: part.size * 1pt)
    heading(level: 1, typed(part.text))
  } else if part.kind == "Blanks" {
    let blank((label, entry)) = grid(
      columns: (auto, 1fr), column-gutter: 2mm,
      label, block(width: 100%, inset: (bottom: 0.2em), stroke: (bottom: rule), strong(typed(entry) + sym.zws)),
    )
    block(above: 6mm, below: 4.5mm, grid(columns: columns(part.labels.len()), column-gutter: 6mm, ..part.labels.zip(part.entries).map(blank)))
  } else if part.kind == "Slip" {
    block(breakable: false, width: 100%, inset: (top: 1mm, bottom: 3mm), stroke: (bottom: (paint: colour("faint"), thickness: 0.5pt, dash: "dashed")), show-all(part.blocks))
  } else if part.kind == "Heading" {
    heading(level: 2, part.text)
  } else if part.kind == "Text" {
    par(text(size: if part.small { 9pt } else { 1em }, typed(part.text)))
  } else if part.kind == "Caption" {
    align(center, text(size: (sheet.type_size - 1.5) * 1pt, part.text))
  } else if part.kind == "Bullets" {
    list(..part.items)
  } else if part.kind == "Numbered" {
    block(above: 5mm, breakable: false, grid(
      columns: (indent, 1fr),
      strong(str(part.number) + "."), { par(part.text); show-all(part.body) },
    ))
  } else if part.kind == "Beside" {
    grid(columns: columns(part.columns.len()), column-gutter: sheet.gutter * 1mm, align: if part.middle { horizon } else { top }, ..part.columns.map(show-all))
  } else if part.kind == "Lines" and part.rows == none {
    block(height: 1fr, above: 0mm, below: 0mm, inset: (left: indent),
      layout(room => ruled(calc.floor(room.height / ruling))))
  } else if part.kind == "Lines" {
    block(above: 0mm, ruled(part.rows))
  } else if part.kind == "Table" {
    set text(size: part.size * 1pt)
    table(
      columns: columns(part.header.len()),
      rows: (auto, part.height * 1mm),
      align: center + horizon,
      inset: (x: 0.3mm, y: 1.6mm),
      stroke: rule,
      fill: (x, y) => if x in part.shaded { colour("faint").transparentize(55%) },
      table.header(..part.header.map(strong)),
      ..part.rows.flatten(),
    )
  } else if part.kind == "Figure" {
    align(center, image(drawings.at(part.drawing), format: "svg", alt: part.alt, width: part.width * 1mm, height: part.height * 1mm))
  }
}

#for leaf in sheet.pages {
  let footer = context text(size: 8pt, fill: colour("muted"), grid(
    columns: (1fr, auto), column-gutter: 5mm, typed(leaf.label), counter(page).display(),
  ))
  page(flipped: leaf.wide, footer: footer, leaf.blocks.map(show-block).join())
}
