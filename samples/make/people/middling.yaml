# Candidates who show some of the requirements. samples/README.md describes the keys.
- file: photo-cv.jpg
  labelled: true
  look:
    layout: photo
    size: 11
    sections: { summary: Objective, work: Work History, education: Education, skills: Computer Skills }
  name: Marcus Thibodeaux
  email: marcus.thibodeaux@example.com
  phone: (504) 555-0177
  place: New Orleans, LA
  summary: To bring my reporting background to a company where the numbers guide the plan.
  work:
    - {
        title: Reporting Analyst,
        employer: Crescent Wharf Shipping,
        place: "New Orleans, LA",
        from: 2021-10,
        bullets:
          [
            "Pull weekly cargo volumes with SQL and send them to terminal managers.",
            "Keep the Excel workbooks used for the yearly budget.",
            "Check invoices against contracts and report the differences.",
          ],
      }
    - {
        title: Billing Clerk,
        employer: Bayou Verde Utilities,
        place: "Metairie, LA",
        from: 2018-03,
        to: 2021-09,
        bullets: ["Corrected about 200 meter readings a week.", "Trained new clerks on the billing system."],
      }
  education: [{ school: Delacroix State College, degree: B.A., field: Communications, to: 2017 }]
  skills: ["SQL, Excel, Access, PowerPoint"]

- file: CV_Noor_Haddad.pdf
  labelled: true
  look:
    layout: right-sidebar
    accent: "#9a4a16"
    dates: "2020"
    job: [["{employer}"], ["{title}, {dates}"]]
    school: [["{school}"], ["{degree} {field}"], ["{dates}"]]
    sections: { summary: In Brief, work: Employment, education: Education, skills: Toolkit }
  name: Noor Haddad
  label: Marketing Analyst
  email: noor.haddad@example.com
  phone: 313-555-0122
  place: Dearborn, MI
  summary: Marketer turned analyst, at home with campaign data and with the people who spend the budget.
  work:
    - {
        title: Marketing Analyst,
        employer: Juniper Lane Furniture,
        from: 2021,
        bullets:
          [
            "Built Tableau dashboards showing the return on a $6M media budget.",
            "Run A/B tests on email subject lines and landing pages.",
            "Select audiences from the customer database with SQL.",
          ],
      }
    - {
        title: Marketing Coordinator,
        employer: Oakhollow Credit Union,
        from: 2018,
        to: 2021,
        bullets:
          [
            "Planned the newsletter and social media calendar for 60,000 members.",
            "Reported monthly on web traffic and branch sign-ups.",
          ],
      }
    - {
        title: Events Assistant,
        employer: Riverlight Arts Center,
        from: 2017,
        to: 2018,
        bullets: ["Handled ticketing and sponsors for 30 events a season."],
      }
  education: [{ school: Huron Point University, degree: B.A., field: Marketing, from: 2013, to: 2017 }]
  skills: [Tableau, SQL, Google Analytics, Excel, HubSpot, A/B testing]

- file: Resume (final).docx
  labelled: true
  look:
    layout: table
    dates: 2020-01
    job: [["{title}", "{dates}"], ["{employer}, {place}"]]
    sections: { summary: Profile, work: Work Experience, education: Education and Training, skills: Skills }
  name: Greta Lindqvist-Moore
  email: greta.lm@example.com
  phone: +1 (303) 555-0149
  place: Denver, CO
  summary: Finance professional looking to move from budgeting into analytics full time.
  work:
    - {
        title: Financial Analyst,
        employer: Summit Arch Resorts,
        place: Denver,
        from: 2021-02,
        bullets:
          [
            "Prepare the rolling forecast for four ski areas with $210M in revenue.",
            "Built a Power BI dashboard of daily ticket and lodging sales.",
            "Explain monthly variances to department heads.",
          ],
      }
    - {
        title: Staff Accountant,
        employer: Pellam & Voss LLP,
        place: Boulder,
        from: 2018-08,
        to: 2021-01,
        bullets:
          [
            "Closed the books each month for twelve small businesses.",
            "Wrote Excel macros that halved the time spent on bank reconciliations.",
          ],
      }
  education: [{ school: Front Mesa University, degree: B.A., field: Economics, from: 2014, to: 2018 }]
  skills: ["Excel, VBA, Power BI, NetSuite, financial modeling"]

- file: kenji-watanabe.md
  labelled: true
  look:
    layout: markdown
    job: [["{title} at {employer}"], ["{dates}, {place}"]]
    sections: { summary: About, skills: Stack, work: Experience, education: Education }
  name: Kenji Watanabe
  email: kenji@example.com
  phone: 206-555-0193
  place: Seattle, WA
  summary: Backend engineer who keeps ending up with the data work, and would like to make it the job.
  work:
    - {
        title: Software Engineer,
        employer: Driftwood Labs,
        place: Seattle,
        from: 2022-05,
        bullets:
          [
            "Write Python services that take in 30 million device events a day.",
            "Moved the nightly exports from cron to Airflow.",
            "Rewrote the slowest SQL queries and partitioned the largest PostgreSQL tables.",
          ],
      }
    - {
        title: Junior Developer,
        employer: Kelpline Software,
        place: Bellingham,
        from: 2020-07,
        to: 2022-04,
        bullets:
          ["Added booking and payment features to a Django app for marinas.", "Raised test coverage from 40% to 85%."],
      }
  education: [{ school: North Sound University, degree: BS, field: Computer Science, from: 2016, to: 2020 }]
  skills: ["Python, Go, SQL", "PostgreSQL, Kafka, Airflow, Docker"]

- file: Sofia-Petrakis-Resume.pdf
  look:
    layout: single
    centred: true
    dates: Jan. 2020
    job: [["{employer}", "{place}"], ["{title}", "{dates}"]]
    sections: { education: EDUCATION, work: INTERNSHIPS AND CAMPUS WORK, other: PROJECTS, skills: SKILLS }
  name: Sofia Petrakis
  email: spetrakis@example.com
  phone: (608) 555-0115
  place: Madison, WI
  work:
    - {
        title: Peer Tutor,
        employer: Fourlakes University,
        place: "Madison, WI",
        from: 2025-09,
        to: 2026-05,
        bullets: ["Held weekly drop-in hours for introductory statistics."],
      }
    - {
        title: Data Analyst Intern,
        employer: Clovermead Dairy Cooperative,
        place: "Verona, WI",
        from: 2025-06,
        to: 2025-08,
        bullets:
          [
            "Joined milk yield and weather records for 300 farms using SQL.",
            "Presented the effect of hot weeks on yield to the operations director.",
          ],
      }
  education:
    [{ school: Fourlakes University, degree: Bachelor of Science, field: Statistics, from: 2022-09, to: 2026-05 }]
  other:
    [
      "Senior thesis: predicted bike share demand in Python from three years of trips.",
      "Second place of 41 teams in a weekend data contest.",
    ]
  skills: ["Python, R, SQL, Excel, LaTeX"]
