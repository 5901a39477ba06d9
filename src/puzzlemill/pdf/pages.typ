// Puts each page's picture and any logo in place. All that a user wrote is data in pages.json, and never markup.
#let book = json("pages.json")
#set document(title: book.title, date: none)
#set page(width: book.width * 1mm, height: book.height * 1mm, margin: 0pt)
#set text(font: book.fonts, lang: book.language)
#show heading: none

#for (number, sheet) in book.sheets.enumerate() {
  if number > 0 { pagebreak() }
  for name in sheet.bookmarks { heading(name) }
  // A picture has a margin of 1 mm of its own.
  place(dx: (sheet.left - 1) * 1mm, dy: (book.margin - 1) * 1mm, image(bytes(sheet.svg), format: "svg"))
  if book.logo != none {
    let (x, y, width, height) = sheet.logo.map(length => length * 1mm)
    let logo = image(book.logo, width: width, height: height, fit: "contain")
    place(dx: sheet.left * 1mm + x, dy: book.margin * 1mm + y, logo)
  }
}
