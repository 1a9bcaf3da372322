// Lays out the document that pdf.py sends. Each kind of block in blocks.py is one function here.
#let doc = json(bytes(sys.inputs.document))
#let (page-width, page-height) = (186mm, 268mm)
#let (accent, soft) = (rgb("#8F2F00"), luma(70))
#let pencil = (paint: soft, thickness: 0.6pt, dash: "dotted")

#set document(title: doc.title)
#set text(font: ("Andika", "Noto Emoji"), lang: "fr", size: 12pt, hyphenate: false)
#set par(leading: 0.62em, spacing: 0.85em)
#set page("a4", margin: (x: 12mm, top: 12mm, bottom: 17mm), footer: context {
  set text(9pt, soft)
  let sheet = query(selector(<sheet>).before(here())).at(-1, default: none)
  [Jeux de classe]
  if sheet != none [ · #sheet.value]
  h(1fr)
  counter(page).display()
})
#show heading.where(level: 1): set text(21pt)
#show heading.where(level: 2): set text(1.05em, accent)
#show heading.where(level: 2): set block(above: 1.05em, below: 0.55em)

#show regex("\d \p{Ll}"): pair => pair.text.replace(" ", "\u{a0}")
// A word too long for its line may break anywhere.
#show regex("\S{26,}"): word => word.text.clusters().join(sym.zws)

// A pupil may type a character that no font has. It would print as a box, so it leaves a blank to fill in by hand.
#show regex("[0-9]?[^\x00-\x{17F}\x{2000}-\x{200C}\x{200E}-\x{206F}−]+"): run => context {
  let is-missing(cluster) = measure(cluster.codepoints().first()).width == measure("\u{FDD0}").width
  let blank = box(width: 1em, stroke: (bottom: pencil))
  let clusters = run.text.clusters()
  if clusters.any(is-missing) { clusters.map(each => if is-missing(each) { blank } else { each }).join() } else { run }
}

#let runs(parts) = for (words, bold) in parts { if bold { strong(words) } else { words } }
#let picture(p) = image(bytes(p.svg), format: "svg", width: p.width * 1mm, height: p.height * 1mm, alt: p.alt)
#let dots(width) = box(width: width, height: 7mm, stroke: (bottom: pencil))
#let rank(index) = box(circle(radius: 3.2mm, inset: 0pt, fill: black, align(center + horizon, text(white, strong[#(index + 1)]))))

#let introduction(b) = {
  heading(level: 2, outlined: false, b.title)
  if b.note != "" { block(sticky: true, text(11pt, b.note)) }
}

// Pieces run on over the page; a board stays whole, with its title.
#let plate(b) = if b.sideways {
  page(flipped: true, {
    place(top + right, b.at("name", default: none))
    introduction(b)
    align(center, picture(b.pictures.first()))
  })
} else {
  let rows = calc.ceil(b.pictures.len() / calc.max(1, calc.floor(187.5 / (b.pictures.first().width + 1.5))))
  block(breakable: rows > 1 and rows * b.pictures.first().height > 120, width: 100%, {
    introduction(b)
    set par(leading: 1.5mm)
    align(if b.pictures.len() == 1 { center } else { left }, b.pictures.map(p => box(picture(p))).join(h(1.5mm, weak: true)))
  })
}

// The quarters meet edge to edge, since an overlap would leave a step for a sliding cap to catch on.
#let poster(b) = for (index, corner) in ("en haut à gauche", "en haut à droite", "en bas à gauche", "en bas à droite").enumerate() {
  let (width, height) = (b.picture.width * 0.5mm, b.picture.height * 0.5mm)
  let (column, row) = (calc.rem(index, 2), calc.quo(index, 2))
  let plan = grid(columns: (7mm, 7mm), rows: 4.6mm, stroke: 0.5pt, align: center + horizon, ..range(4).map(n => {
    grid.cell(fill: if n == index { black }, text(9pt, if n == index { white } else { black }, strong[#(n + 1)]))
  }))
  let words = text(10pt)[
    *#b.title, feuille #(index + 1) sur 4, #corner.* #b.note \
    Imprime à 100~%. Découpe sur les pointillés, pose les 4 feuilles bord à bord comme sur le petit plan, puis scotche-les au dos.
  ]
  page(flipped: true, margin: (x: 12mm, top: 7mm, bottom: 11mm), footer-descent: 2mm, {
    block(height: 10mm, below: 1.5mm, grid(columns: (auto, 1fr), column-gutter: 3mm, align: horizon, plan, words))
    let whole = box(width: 2 * width, height: 2 * height, picture(b.picture))
    let quarter = box(width: width, height: height, clip: true, place(top + left, dx: -column * width, dy: -row * height, whole))
    let cut = rect(width: width, height: height, stroke: (thickness: 0.8pt, dash: "dashed"))
    align(center, block(quarter + place(top + left, cut)))
  })
}

#let form(b) = block(breakable: b.rows.len() * b.height > 230, {
  introduction(b)
  set text(11pt)
  table(
    columns: b.widths.map(width => width * 1fr),
    rows: (auto, b.height * 1mm),
    align: center + horizon,
    stroke: 0.6pt,
    inset: (x: 1mm, y: 2.4mm),
    table.header(..b.rows.first().map(cell => table.cell(fill: luma(238), strong(cell)))),
    ..b.rows.slice(1).flatten(),
  )
})

#let reply(q) = {
  if q.blank == "number" [Réponse~: #dots(1fr)]
  if q.blank == "fraction" [Réponse~: #dots(18mm) sur #dots(18mm)]
  q.choices.map(choice => box(inset: (y: 0.7mm))[#box(square(size: 4mm, stroke: 0.8pt), baseline: 0.6mm) #choice]).join(h(5mm, weak: true))
}

// The picture takes what room the words leave: beside them if it is wide, and otherwise under them.
#let question(index, q, is-wide) = {
  let words = grid(columns: (8mm, 1fr), rank(index), [#q.text #if q.year != "" { text(9pt, soft)[(#q.year)] }])
  let drawing = layout(room => {
    let shrink = calc.min(1, room.height / (q.picture.height * 1mm))
    align(center, picture(q.picture + (width: shrink * q.picture.width, height: shrink * q.picture.height)))
  })
  if is-wide {
    grid(columns: (1fr, 112mm), rows: 100%, column-gutter: 3mm, [#words #v(1fr) #reply(q)], drawing)
  } else {
    grid(columns: 100%, rows: (auto, 1fr, auto), row-gutter: 2.5mm, words, drawing, reply(q))
  }
}

#let questions(b) = {
  set text(if b.items.len() > 4 { 10pt } else { 11pt })
  set par(leading: 0.55em)
  grid(
    columns: if b.wide { 1fr } else { (1fr, 1fr) },
    rows: b.row * 1mm,
    inset: (x: 2mm, y: 2.5mm),
    stroke: 0.4pt + soft,
    ..b.items.enumerate().map(item => question(..item, b.wide)),
  )
  if b.key != "" { block(above: 1.5mm, text(9pt, soft, b.key)) }
}

#let answers(b) = for (index, q) in b.items.enumerate() {
  set text(10pt)
  block(breakable: false, inset: (y: 2.5mm), spacing: 0pt, stroke: (bottom: 0.4pt + soft), grid(
    columns: (8mm, 1fr, 72mm),
    column-gutter: 1.5mm,
    rank(index),
    [#text(soft, q.text) #parbreak() #text(12pt, strong(q.answer)) #parbreak() #q.explanation],
    align(center, picture(q.picture)),
  ))
}

#let lesson(l) = grid(columns: (1fr, auto), column-gutter: 2mm, {
  set par(leading: 0.5em, spacing: 0.55em)
  [#text(accent, strong(l.title)) \ #l.objective #parbreak() *À retenir~:* #l.sentence #parbreak()]
  link(l.link, text(6.5pt, soft, l.link.matches(regex("[^/?&]{1,20}|[/?&]")).map(piece => box(piece.text)).join()))
}, if l.code != "" { image(bytes(l.code), format: "svg", width: 19mm, alt: "QR code du jeu") })

#let weeks(b) = {
  set text(if b.rows.first().len() > 1 { 0.8em } else { 0.9em })
  table(
    columns: (auto, ..b.rows.first().map(_ => 1fr)),
    stroke: 0.4pt + soft,
    inset: 2.4mm,
    ..b.rows.enumerate().map(((index, row)) => (rank(index), ..row.map(lesson))).flatten(),
  )
}

#let mastery(b) = {
  set text(9pt)
  set par(leading: 0.45em)
  table(
    columns: (34mm, ..b.header.map(_ => calc.min(40, 152 / b.header.len()) * 1mm)),
    align: (column, _) => horizon + if column == 0 { left } else { center },
    stroke: 0.4pt + soft,
    inset: (x: 1mm, y: if b.rows.len() > 30 { 1.4mm } else { 2mm }),
    table.header([], ..b.header.map(label => text(7.5pt, strong(label)))),
    ..b.rows.map(row => (row.who, ..row.cells.map(((words, grey)) => table.cell(fill: luma(grey), words)))).flatten(),
  )
}

#let lines(count) = stack(..range(count).map(_ => block(width: 100%, height: 8.5mm, stroke: (bottom: pencil))))

// Two to a page, cut along its very middle.
#let halves(b) = page(margin: 0mm, footer: none, grid(
  columns: 100%,
  rows: 148.4mm,
  inset: 12mm,
  stroke: (_, row) => if calc.even(row) { (bottom: (thickness: 0.6pt, dash: "dashed")) },
  ..b.items.map(half => {
    grid(columns: (1fr, auto), column-gutter: 4mm, align: bottom, text(16pt, strong(half.game)), [#half.who · #half.day])
    line(length: 100%, stroke: 1.2pt + accent)
    grid(columns: (92mm, 1fr), column-gutter: 5mm, align(center, picture(half.board)), [*J’ai remarqué que…* #lines(7)])
    place(bottom, block(width: 100%, inset: 3mm, radius: 2mm, stroke: 0.8pt, {
      [*À retenir~:* #half.sentence]
      if half.sentence == "" { v(-4mm); lines(2) }
    }))
  }),
))

#let shown(b) = {
  let kinds = (
    heading: b => heading(level: 2, outlined: false, runs(b.runs)),
    paragraph: b => par(runs(b.runs)),
    lead: b => par(strong(runs(b.runs))),
    list: b => (if b.ordered { enum } else { list })(..b.items.map(runs)),
    ruled: b => lines(b.lines),
    signature: b => block(above: 1mm, below: 3mm)[Prénom~: #dots(2fr) #h(4mm) Date~: #dots(1fr)],
    aside: b => block(above: 1.2em, grid(columns: (1fr, 80mm), column-gutter: 6mm, b.beside.map(shown).join(), {
      align(center, picture(b.picture))
      text(0.9em, b.caption)
    })),
    plate: plate,
    poster: poster,
    form: form,
    questions: questions,
    answers: answers,
    weeks: weeks,
    mastery: mastery,
    halves: halves,
    small: b => text(8pt, soft, runs(b.runs)),
  )
  kinds.at(b.kind)(b)
}

// A white image whose width in pixels is its number, for qr.py to find and replace. It takes no room from the
// page, and stays about 5 mm from its edge, for the printer.
#let code-place(number) = place(bottom + right, dy: 1.5mm, image(
  bytes((255,) * number), format: (encoding: "luma8", width: number, height: 1), width: 15mm, height: 15mm, fit: "stretch",
))

// Smaller if need be: a second line would push a full page's end onto the next.
#let one-line(body) = layout(room => {
  let width = measure(body).width + 1pt
  scale(calc.min(1, room.width / width) * 100%, reflow: true, box(width: width, body))
})

#let banner(sheet, is-first) = block(width: 100%, below: 3.5mm, {
  let title = heading(outlined: is-first, sheet.title)
  let words = (if sheet.place > 0 { one-line(title) } else { title }, text(10.5pt, soft, sheet.label))
  pad(right: if sheet.place > 0 { 18mm } else { 0mm }, block(
    inset: (bottom: 2.5mm), stroke: (bottom: 1.2pt + accent), grid(columns: (1fr, auto), column-gutter: 4mm, align: bottom, ..words),
  ))
  if sheet.place > 0 { code-place(sheet.place) }
})

#if doc.booklet {
  align(center, text(34pt, accent, strong(doc.title)))
  align(center)[Des jeux à photocopier, pour chercher et raisonner du CE1 à la 6e.]
  heading(level: 2, outlined: false)[Sommaire]
  show outline.entry: set block(above: 4.6mm)
  block(height: 200mm, columns(2, gutter: 10mm, outline(title: none, depth: 1)))
}

#for (index, sheet) in doc.sheets.enumerate() {
  let is-first = index == 0 or doc.sheets.at(index - 1).title != sheet.title
  let opening = sheet.blocks.first()
  // A sideways board leaves no room for the banner, so its corner takes the title.
  let body = if opening.at("sideways", default: false) {
    let name = { show heading.where(level: 1): set text(13pt); heading(outlined: is-first, sheet.title) }
    (opening + (name: name), ..sheet.blocks.slice(1)).map(shown).join()
  } else [#if opening.kind not in ("poster", "halves") { banner(sheet, is-first) }#sheet.blocks.map(shown).join()]
  pagebreak(weak: true)
  [#metadata(sheet.title) <sheet>]
  if sheet.tight {
    context {
      let fits(size) = measure(text(size, body), width: page-width).height <= page-height
      text((14pt, 13pt, 12pt, 11pt, 10pt).filter(fits).at(0, default: 12pt), body)
    }
  } else { body }
}
