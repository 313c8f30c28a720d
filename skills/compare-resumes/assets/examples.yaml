# Invented documents, numbered from 0. Those with the same `text` have the same wording.
- about: one person, twice
  documents: [{name: Daniel Osei, email: d@example.com}, {name: "OSEI, Dan", email: D@example.com}]
  people: [[0, 1]]
  flagged: [1]
- about: the same phone, with and without its country
  documents: [{name: 苏明澈, phone: "+86 139 0000 1234"}, {name: 苏明澈, phone: "13900001234"}]
  people: [[0, 1]]
  flagged: [1]
- about: a couple who share an address
  documents: [{name: Daniel Osei, email: home@example.com}, {name: Daniela Osei, email: home@example.com}]
  flagged: [1]
- about: namesakes
  documents: [{name: Ada Quill, email: a@example.com}, {name: Ada Quill, email: b@example.com}]
- about: a shared template merges nobody
  documents: [{name: Ada Quill, text: same}, {name: Ben Okafor, text: same}]
  flagged: [1]
- about: an agency's address
  documents:
    - {name: Ada Quill, email: agency@example.com}
    - {name: Ben Okafor, email: agency@example.com}
    - {name: Cleo Marsh, email: agency@example.com}
    - {name: Dev Rao, email: agency@example.com}
- about: a nickname
  documents: [{name: Robert King, email: rk@example.com}, {name: Bob King, email: rk@example.com}]
  people: [[0, 1]]
  flagged: [1]
