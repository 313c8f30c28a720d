# Candidates from other lines of work. samples/README.md describes the keys.
- file: retail-manager.pdf
  look:
    layout: single
    font: Times
    size: 11.5
    dates: "2020"
    job: [["{title}, {employer} ({dates})"]]
    sections: { summary: Summary, work: Experience, skills: Strengths, education: Education }
  name: Dale Kowalczyk
  email: dale.kowalczyk@example.com
  phone: (414) 555-0168
  place: Milwaukee, WI
  summary: Store manager with twelve years on the sales floor and a record of keeping good staff.
  work:
    - {
        title: Store Manager,
        employer: Hearthstead Home Goods,
        from: 2020,
        bullets:
          [
            "Run a store with 35 employees and $7M in yearly sales.",
            "Lowered staff turnover by a third with fairer weekend schedules.",
            "Oversaw a full remodel without closing for a day.",
          ],
      }
    - {
        title: Assistant Manager,
        employer: Trailpost Shoes,
        from: 2016,
        to: 2020,
        bullets:
          [
            "Opened and closed the store, balanced the registers and took deliveries.",
            "Hired and trained holiday staff.",
          ],
      }
    - {
        title: Sales Associate,
        employer: Corner Crate Hardware,
        from: 2014,
        to: 2016,
        bullets: ["Advised customers on paint and garden tools."],
      }
  education: [{ school: Kettle Bluff Community College, degree: Associate of Arts, field: Business, to: 2014 }]
  skills: ["Scheduling, merchandising, loss prevention, customer service"]

- file: lucia_ferreira_resume.docx
  labelled: true
  look:
    layout: plain
    dates: January 2020
    through: " - "
    current: Current
    job: [["{title}"], ["{employer}, {place}"], ["{dates}"]]
    school: [["{degree} in {field}"], ["{school}, {dates}"]]
    sections: { work: Clinical Experience, education: Education, skills: Skills }
  name: Lucia Ferreira
  email: lucia.ferreira@example.com
  phone: 401-555-0136
  place: Providence, RI
  work:
    - {
        title: Charge Nurse,
        employer: Narrow Bay Hospital,
        place: Providence,
        from: 2021-11,
        bullets:
          [
            "Coordinate nine nurses on a 28-bed surgical ward.",
            "Led a bedside handover routine that reduced falls.",
            "Serve as the ward's first contact for the patient record system.",
          ],
      }
    - {
        title: Registered Nurse,
        employer: Elmstead Rehabilitation Center,
        place: Warwick,
        from: 2017-07,
        to: 2021-10,
        bullets:
          [
            "Cared for patients recovering from strokes and joint replacements.",
            "Taught families to manage medication at home.",
          ],
      }
  education: [{ school: Seabright College, degree: Bachelor of Science, field: Nursing, to: 2017 }]
  skills: ["Wound care, triage, patient education, Portuguese"]

- file: resume.txt
  look:
    layout: text
    dates: 01/2020
    through: " - "
    current: now
    job: [["{dates}   {employer}, {place}"], ["{title}"]]
    school: [["{dates}   {school}"], ["{degree}, {field}"]]
    sections: { summary: OBJECTIVE, work: WORK HISTORY, education: TRAINING, skills: SKILLS }
  name: Owen Blackwood
  email: oblackwood@example.com
  phone: 971 555 0104
  place: Salem, OR
  summary: Chef who knows the region's farms and would like to work for a company that buys from them.
  work:
    - {
        title: Sous Chef,
        employer: The Gilded Radish,
        place: Salem,
        from: 2022-04,
        bullets:
          [
            "Run a line of six cooks serving 180 covers a night.",
            "Order from 14 local growers and hold food cost under 29%.",
          ],
      }
    - {
        title: Line Cook,
        employer: Marrowstone Tavern,
        place: Eugene,
        from: 2018-09,
        to: 2022-03,
        bullets: ["Worked the grill and sauce stations.", "Wrote the prep lists and the weekend specials."],
      }
  education: [{ school: Willow Fork Culinary Institute, degree: Diploma, field: Culinary Arts, to: 2018 }]
  skills: ["Menu planning, purchasing, food safety, butchery"]
