// Goes before every template: how to set words that a user may have typed.

// Lets a long word break, where it would otherwise leave the page.
#let breakable(words) = words.split(" ").map(w => if w.clusters().len() > 30 { w.clusters().map(box).join() } else { w }).join(" ")

// Right-to-left words are isolated, or their closing punctuation would follow the page's direction.
#let typed(words) = {
  let leftwards = regex("[\\p{Hebrew}\\p{Arabic}]") in words and regex("\\p{Latin}") not in words
  if leftwards { "\u{2067}" + breakable(words) + "\u{2069}" } else { breakable(words) }
}

