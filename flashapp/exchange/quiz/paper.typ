// The look of a printed quiz and its key. pdf.py appends the calls.

#let quiet = luma(35%)
#let rule = 0.5pt + luma(45%)
#let blank(width) = box(width: width, height: 1em, stroke: (bottom: rule))

#let paper(title, size, body) = {
  set document(title: title, date: none)
  set page(paper: size, margin: (x: 2.1cm, top: 2cm, bottom: 2.2cm))
  set text(font: "Libertinus Serif", size: 11pt)
  set par(spacing: 0.9em)
  show raw.where(block: true): set text(size: 8.5pt)
  body
}

// Each version counts its own pages. With `even`, it is padded to an even number of them, so that
// versions printed on both sides share no sheet.
#let version(number, name, even: false, body) = {
  let (start, end) = ("start-", "end-").map(mark => label(mark + str(number)))
  let count(place) = place.page() - locate(start).page() + 1
  let footer = context {
    let (this, last) = (count(here()), count(locate(end)))
    let total = if even and calc.odd(last) { last + 1 } else { last }
    text(9pt, quiet)[#name #h(1fr) Page #this of #total]
  }
  let header = context if count(here()) > count(locate(end)) { text(quiet)[_More room to work._] }
  set page(header: header, footer: footer)
  [#metadata(none)#start#body#metadata(none)#end]
  pagebreak(weak: true, to: if even { "odd" })
}

#let masthead(title, tag) = grid(
  columns: (1fr, auto),
  column-gutter: 1em,
  align: horizon,
  text(16pt, weight: "bold", title),
  if tag != "" { box(stroke: 0.8pt, inset: 0.5em, strong(tag)) },
)

#let joined(..pieces) = pieces.pos().filter(piece => piece != "").join(" · ")

#let sheet(number, title, tag, count, body) = version(number, joined(title, tag), even: tag != "", {
  masthead(title, tag)
  v(1em)
  [Name #blank(1fr) #h(1em) Date #blank(3cm) #h(1em) Score #blank(1.3cm) / #count]
  v(0.6em)
  body
})

#let key(number, title, tag, seed, body) = version(number, joined("Key", title, tag, "seed " + str(seed)), {
  set text(10pt)
  masthead("Key · " + title, tag)
  text(quiet)[Seed #seed. Each question is worth one point, which its parts share equally.]
  body
})

#let numbered(number, body) = grid(columns: (2em, 1fr), strong[#number.], body)

// Kept on one page, unless it is taller than a page.
#let question(number, may-be-tall, body) = {
  let whole = numbered(number, body)
  block(above: 1.7em, breakable: may-be-tall, if not may-be-tall { whole } else {
    layout(size => block(breakable: measure(whole, width: size.width).height > size.height, whole))
  })
}

#let part(name, body) = if name == "" { body } else {
  block(above: 1.1em, grid(columns: (1.8em, 1fr), name, body))
}

#let choices(room, ..texts) = pad(bottom: room, grid(
  columns: (1.3em, 1.4em, 1fr),
  row-gutter: 0.75em,
  ..texts.pos().enumerate().map(((index, choice)) => (
    circle(radius: 0.36em, stroke: rule), numbering("A.", index + 1), choice,
  )).flatten(),
))

#let working(room, unit) = block(width: 100%, inset: (top: room), align(right)[Answer #blank(4cm) #unit])

#let lines(count) = block(above: 0.3em, stack(
  ..range(count).map(_ => block(width: 100%, height: 0.85cm, stroke: (bottom: rule))),
))

#let picture(data) = context {
  let (width, height) = measure(image(data))
  block(image(data, width: width * calc.min(1, 13cm / width, 7cm / height)))
}

#let solution(number, source, answers, working) = {
  block(above: 1.5em, sticky: true, numbered(number, {
    block(below: 0.6em, text(8.5pt, quiet, source))
    block(width: 100%, fill: luma(94%), inset: 0.6em, grid(
      columns: (auto, 1fr),
      column-gutter: if answers.first().first() == "" { 0pt } else { 0.5em },
      row-gutter: 0.7em,
      ..for (name, answer, remark) in answers {
        (strong(name), if remark == "" { answer } else [#strong(answer) #h(0.6em) #text(9pt, remark)])
      },
    ))
  }))
  pad(left: 2em, working)
}
