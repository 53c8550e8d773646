// Goes before every template: how to set bold, pictures, and words that a user may have typed.

// A font with one weight has no bold, so its letters are thickened.
#let thickened(body) = if sys.inputs.thicken_bold == "yes" {
  context { set text(stroke: 0.03em + text.fill); body }
} else { body }
#show strong: thickened
#show heading: thickened

// Shows a `Drawing` of the outline, which has become a file's name or a stand-in's. See `finishing.py`.
#let drawn(source, alt, width, height) = {
  let size = (width: width, height: height, fit: "stretch", alt: alt)
  let pixels = (encoding: "luma8", width: source.len(), height: 1)
  let picture = if source.ends-with(".svg") { image(source, ..size) } else { image(bytes(source), format: pixels, ..size) }
  if alt == "" { pdf.artifact(picture) } else { picture }
}

// Lets a long word break, where it would otherwise leave the page. Formulas stay whole.
#let long-word = regex("[^ \u{a0}]{31,}")
#let breakable(words) = if long-word not in words { words } else {
  words.split(" ").map(word => if long-word in word { word.clusters().map(box).join() } else { word }).join(" ")
}

// Right-to-left words are isolated, or their closing punctuation would follow the page's direction.
#let (leftward-letter, latin-letter) = (regex("[\\p{Hebrew}\\p{Arabic}]"), regex("\\p{Latin}"))
#let typed(words, setter: breakable) = {
  let leftwards = leftward-letter in words and latin-letter not in words
  if leftwards { "\u{2067}" + setter(words) + "\u{2069}" } else { setter(words) }
}
