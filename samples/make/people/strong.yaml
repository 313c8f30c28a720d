# Candidates who show all five requirements of the posting. samples/README.md describes the keys.
- file: amara-osei.pdf
  labelled: true
  look: { layout: single, accent: "#1f4e79" }
  name: Amara Osei
  label: Senior Data Analyst
  email: amara.osei@example.com
  phone: (503) 555-0142
  place: Portland, OR
  summary: Analyst with nine years in subscription and retail businesses. I like questions that end in a decision.
  work:
    - {
        title: Senior Data Analyst,
        employer: Fernhill Market,
        place: "Portland, OR",
        from: 2022-03,
        bullets:
          [
            "Designed and analyzed over 40 A/B tests on checkout and pricing, adding $2.1M in yearly revenue.",
            "Built the Tableau dashboards that 120 managers use for the weekly business review.",
            "Moved 90 SQL reports into tested dbt models scheduled with Airflow.",
            "Mentor three junior analysts, two of whom have since been promoted.",
          ],
      }
    - {
        title: Data Analyst,
        employer: Tidewell Media,
        place: "Seattle, WA",
        from: 2019-01,
        to: 2022-02,
        bullets:
          [
            "Wrote a churn model in Python (pandas, scikit-learn) that cut cancellations by 8%.",
            "Tuned SQL queries on a 4 TB Redshift warehouse, taking the nightly run from five hours to one.",
          ],
      }
    - {
        title: Junior Data Analyst,
        employer: Copperline Insurance,
        place: "Tacoma, WA",
        from: 2017-07,
        to: 2018-12,
        bullets: ["Prepared monthly claims reports and automated their checks in R."],
      }
  education: [{ school: Cascade Ridge University, degree: B.S., field: Statistics, from: 2013, to: 2017 }]
  skills:
    [
      "Languages: SQL, Python, R",
      "Tools: Tableau, dbt, Airflow, Redshift, Git",
      "Methods: A/B testing, regression, forecasting",
    ]

- file: scan-0473.pdf
  look:
    layout: scan
    font: Times
    centred: true
    dates: January 2020
    job: [["{employer}, {place}", "{dates}"], ["{title}"]]
    sections: { summary: PROFILE, work: PROFESSIONAL EXPERIENCE, education: EDUCATION, skills: TECHNICAL SKILLS }
  name: Ingrid Halvorsen
  email: ingrid.halvorsen@example.com
  phone: 612-555-0187
  place: Minneapolis, MN
  summary: Lead analyst with ten years of experience in logistics and consumer goods, from raw data to the board room.
  work:
    - {
        title: Lead Data Analyst,
        employer: Northlake Freight,
        place: "Minneapolis, MN",
        from: 2021-06,
        bullets:
          [
            "Built Power BI dashboards that track on-time delivery across 31 depots.",
            "Introduced A/B testing of delivery windows, which lowered missed deliveries by 14%.",
            "Mentored five analysts and started a weekly review of each other's SQL.",
            "Scheduled daily demand forecasts, written in Python, with Airflow.",
          ],
      }
    - {
        title: Data Analyst,
        employer: Birchmoor Foods,
        place: "Duluth, MN",
        from: 2016-08,
        to: 2021-05,
        bullets:
          [
            "Analyzed promotions for 600 products using SQL and R.",
            "Replaced 25 spreadsheets with one Tableau dashboard for the sales team.",
          ],
      }
  education: [{ school: Lake Verrin University, degree: Bachelor of Science, field: Mathematics, from: 2012, to: 2016 }]
  skills: ["SQL, Python, R, Power BI, Tableau, Airflow, dbt, Snowflake"]

- file: locked.pdf
  look:
    layout: single
    password: harbour7
    dates: 01/2020
    sections: { work: Employment History, skills: Key Skills, education: Qualifications }
  name: Callum Fairweather
  email: c.fairweather@example.com
  phone: +44 7700 900318
  place: Bristol, UK
  work:
    - {
        title: Senior Insight Analyst,
        employer: Quayside Energy Ltd,
        place: Bristol,
        from: 2022-09,
        bullets:
          [
            "Segmented 1.2 million customers in Python to target the smart meter programme.",
            "Created Power BI dashboards for complaints, debt and call centre demand.",
            "Ran A/B tests on renewal letters.",
          ],
      }
    - {
        title: Data Analyst,
        employer: Severnbank Building Society,
        place: Cardiff,
        from: 2019-10,
        to: 2022-08,
        bullets:
          [
            "Wrote the SQL behind the monthly mortgage arrears pack.",
            "Reconciled balances during the move to a new core banking system.",
          ],
      }
  education: [{ school: University of Wexcombe, degree: BSc, field: Economics, from: 2016, to: 2019 }]
  skills: ["SQL Server, Python, Power BI, DAX, Excel"]

- file: overlap.pdf
  look:
    layout: single
    accent: "#6b2737"
    job: [["{title} | {employer}"], ["{dates} | Full-time | {place}"]]
    sections: { summary: About Me, work: Work Experience, skills: Skills, education: Education }
  name: Devon Marchetti
  email: devon.marchetti@example.com
  phone: +1 312 555 0119
  place: Chicago, IL
  summary: Product-minded analyst who has set up experimentation and reporting at two growing companies.
  work:
    - {
        title: Senior Data Analyst,
        employer: Parcelwise Inc.,
        place: Remote,
        from: 2022-01,
        bullets:
          [
            "Own the A/B testing program, about 60 experiments a year.",
            "Maintain 140 dbt models and the Looker dashboards built on them.",
            "Mentor two analysts in SQL and in writing up results.",
          ],
      }
    - {
        title: Senior Business Intelligence Analyst,
        employer: Halden Mutual,
        place: "Chicago, IL",
        from: 2020-05,
        to: 2023-12,
        bullets:
          [
            "Delivered Tableau dashboards for underwriting and claims leadership.",
            "Found $900K of duplicate payments with a record-matching script in Python.",
          ],
      }
    - {
        title: Data Analyst,
        employer: Prairie Gate Hotels,
        place: "Evanston, IL",
        from: 2018-02,
        to: 2020-04,
        bullets: ["Forecast occupancy for 22 hotels from booking data in PostgreSQL."],
      }
  education: [{ school: Alder Plains University, degree: B.S., field: Computer Science, to: 2017 }]
  skills: ["SQL, Python, Tableau, Looker, dbt, BigQuery, experiment design"]

- file: two-columns.pdf
  labelled: true
  look:
    layout: left-sidebar
    accent: "#22384a"
    job: [["{title}"], ["{employer} · {dates}"]]
    school: [["{degree} {field}"], ["{school}"], ["{dates}"]]
    sections: { summary: PROFILE, work: EXPERIENCE, skills: SKILLS, education: EDUCATION }
  name: Priya Raghunathan
  label: Product Analyst
  email: priya.r@example.com
  phone: (415) 555-0164
  place: Oakland, CA
  summary: Seven years of helping app teams understand what their users do, and what to build next.
  work:
    - {
        title: Senior Product Analyst,
        employer: Lumafit,
        from: 2023-02,
        bullets:
          [
            "Plan and read out A/B tests for onboarding; trial conversion rose from 11% to 15%.",
            "Defined the company's retention metrics and built their dashboards in Looker.",
            "Wrote a Python library for power calculations, now used by four teams.",
          ],
      }
    - {
        title: Data Analyst,
        employer: Wrenfield Books,
        from: 2020-08,
        to: 2023-01,
        bullets:
          [
            "Modeled orders and returns in SQL and dbt.",
            "Showed that free shipping paid for itself only above $35, which reset the threshold.",
          ],
      }
    - {
        title: Analytics Associate,
        employer: Sablecrest Consulting,
        from: 2019-07,
        to: 2020-07,
        bullets: ["Cleaned survey data and built Tableau workbooks for retail clients."],
      }
  education:
    - { school: Point Marlow University, degree: M.S., field: Statistics, from: 2017, to: 2019 }
    - { school: Sierra Vale College, degree: B.A., field: Economics, from: 2013, to: 2017 }
  skills: [SQL, Python, Looker, Tableau, dbt, A/B testing, Causal inference]

- file: Okonkwo_Resume_2026.pdf
  labelled: true
  look:
    layout: single
    font: Times
    size: 12
    centred: true
    footer: true
    dates: January 2020
    through: " to "
    job: [["{employer}", "{place}"], ["{title}", "{dates}"]]
    sections:
      {
        summary: Professional Summary,
        skills: Core Competencies,
        work: Career History,
        education: Education,
        other: Talks and Volunteering,
      }
  name: Bernadette Okonkwo
  email: b.okonkwo@example.com
  phone: 404.555.0131
  place: Atlanta, GA
  summary: >-
    Health care analyst with fourteen years across hospitals, insurers and public health. Known for careful
    definitions, for reports that clinicians trust, and for bringing on the analysts around her.
  work:
    - {
        title: Principal Data Analyst,
        employer: Peachgrove Health System,
        place: "Atlanta, GA",
        from: 2021-04,
        bullets:
          [
            "Lead the analysis of patient flow for five hospitals; the median emergency wait fell by 38 minutes in two years.",
            "Designed 18 Tableau dashboards for nursing, pharmacy and finance, with 900 monthly users.",
            "Mentor four analysts and teach a ten-week SQL course for clinical staff.",
            "Chair the committee that approves the definition of every quality measure.",
            "Forecast winter bed demand in R to within 4%, which let the staffing office book agency nurses early.",
          ],
      }
    - {
        title: Senior Data Analyst,
        employer: Magnolia Bay Health Plan,
        place: "Savannah, GA",
        from: 2017-09,
        to: 2021-03,
        bullets:
          [
            "Queried 200 million claims in SQL to find avoidable readmissions.",
            "Evaluated a diabetes coaching program against a matched comparison group.",
            "Cut the yearly regulatory submission from six weeks of work to nine days.",
            "Presented cost trends to the executive team each quarter.",
          ],
      }
    - {
        title: Data Analyst,
        employer: Tarrow County Health Department,
        place: "Macon, GA",
        from: 2014-06,
        to: 2017-08,
        bullets:
          [
            "Produced weekly influenza reports in R from the records of 40 clinics.",
            "Mapped vaccination coverage to choose the stops of two mobile clinics.",
            "Answered about 150 data requests a year from officials and reporters.",
          ],
      }
    - {
        title: Research Assistant,
        employer: Ashgrove Policy Institute,
        place: "Athens, GA",
        from: 2012-07,
        to: 2014-05,
        bullets:
          [
            "Cleaned and documented a survey of 6,000 rural households.",
            "Prepared the tables and figures for three reports on access to care.",
          ],
      }
  education:
    - { school: Ellery State University, degree: Master of Science, field: Biostatistics, from: 2010, to: 2012 }
    - { school: St. Orla College, degree: Bachelor of Science, field: Mathematics, from: 2006, to: 2010 }
  skills:
    [
      "Analysis: SQL, R, SAS, survival analysis, forecasting",
      "Reporting: Tableau, R Shiny, Excel",
      "Subjects: claims, patient records, quality measures",
    ]
  other:
    [
      "Spoke on measuring waiting times at a regional health data meeting.",
      "Tutor algebra on Saturdays at a public library.",
    ]

- file: Tomas Ibarra - Resume.pdf
  labelled: true
  look:
    layout: single
    accent: "#2d6a4f"
    grouped: true
    job: [["{title}", "{dates}"]]
    sections: { work: EXPERIENCE, education: EDUCATION, skills: TOOLS }
  name: Tomás Ibarra
  email: tomas.ibarra@example.com
  phone: (512) 555-0108
  place: Austin, TX
  work:
    - {
        title: Senior Data Analyst,
        employer: Bluecask Payments,
        place: "Austin, TX",
        from: 2024-04,
        bullets:
          [
            "Lead fraud analytics; new rules back-tested in Python cut chargebacks by 22%.",
            "Coach two new analysts through their first year.",
          ],
      }
    - {
        title: Data Analyst II,
        employer: Bluecask Payments,
        place: "Austin, TX",
        from: 2022-01,
        to: 2024-03,
        bullets:
          [
            "Launched merchant health dashboards in Power BI for 45 account managers.",
            "Wrote the Airflow jobs that load settlement files each night.",
          ],
      }
    - {
        title: Data Analyst I,
        employer: Bluecask Payments,
        place: "Austin, TX",
        from: 2020-06,
        to: 2021-12,
        bullets: ["Answered finance and support questions with SQL on Snowflake."],
      }
    - {
        title: Operations Associate,
        employer: Redmesa Couriers,
        place: "El Paso, TX",
        from: 2019-06,
        to: 2020-05,
        bullets: ["Tracked fuel use and overtime for a fleet of 70 vans."],
      }
  education: [{ school: Rio Calder University, degree: B.S., field: Applied Mathematics, from: 2015, to: 2019 }]
  skills: ["SQL, Python, Power BI, Snowflake, Airflow"]

- file: Yusuf_Demirel_CV.docx
  labelled: true
  look:
    layout: contact-in-header
    dates: 01/2020
    job: [["{employer} – {place}", "{dates}"], ["{title}"]]
    sections:
      { summary: Overview, work: Relevant Experience, education: Academic Background, skills: Technical Proficiencies }
  name: Yusuf Demirel
  email: yusuf.demirel@example.com
  phone: 617-555-0156
  place: Boston, MA
  summary: Business intelligence analyst who makes supply chain data usable by the people on the warehouse floor.
  work:
    - {
        title: Business Intelligence Analyst,
        employer: Granby Outdoor Supply,
        place: "Boston, MA",
        from: 2022-07,
        bullets:
          [
            "Develop Power BI dashboards on stock, fill rate and supplier delays.",
            "Write T-SQL views and stored procedures over the ordering system.",
            "Automated reorder points in Python, freeing $1.4M of inventory.",
          ],
      }
    - {
        title: Data Analyst,
        employer: Merrow Medical Devices,
        place: "Lowell, MA",
        from: 2020-09,
        to: 2022-06,
        bullets:
          [
            "Traced a rise in returns to a single supplier batch.",
            "Kept the monthly quality scorecard for three plants.",
          ],
      }
  education:
    [{ school: Harwick Institute of Technology, degree: Bachelor of Science, field: Statistics, from: 2016, to: 2020 }]
  skills: ["SQL, Python, Power BI, Power Query, Excel"]
