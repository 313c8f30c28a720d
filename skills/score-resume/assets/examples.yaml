# A requirement and a piece of an invented resume: a `deed` in a job, or whole sections as `text`. The day is 2026-12-01.
- {about: whole terms, asks: Strong Java, deed: Wrote JavaScript and Java Script widgets., verdict: not-shown}
- {about: signs count, asks: C++, deed: Kept the Class C driver rota and a C# tool., verdict: not-shown}
- {about: signs count, asks: C++, deed: Maintained a C++ library., verdict: met}
- {about: an ordinary word, asks: Proficiency in Excel, deed: Known to excel at hard tasks., verdict: not-shown}
- {about: word forms, asks: Experience reconciling accounts, deed: Did the account reconciliations., verdict: met}
- {about: or similar, asks: An ERP system such as SAP or similar, deed: Posted entries in Great Plains., verdict: met}
- {about: no similar, asks: Experience with SAP, deed: Posted entries in Great Plains., verdict: not-shown}
- {about: spelling, asks: Experience with PeopleSoft, deed: Kept records in People Soft., verdict: met}
- {about: spelling, asks: Experience with Hyper-V, deed: Ran forty hosts on Hyper V., verdict: met}
- {about: spelling, asks: ServSafe certification, text: "Certifications\nServ Safe Manager", verdict: met}
- {about: other words, asks: Experience in employee relations, deed: Closed 114 grievances., verdict: met}
- {about: another sense, asks: Experience with backups, deed: Served as backup for the receptionist., verdict: not-shown}
- {about: another verb, asks: Experience preparing financial statements, deed: Analysed financial statements., verdict: partial}
- {about: a denial, asks: Experience with Kubernetes, deed: I have no experience with Kubernetes yet., verdict: not-shown}
- {about: a wish, asks: Experience with Python, text: "Objective\nEager to learn Python in a new role.", verdict: partial}
- about: a course title
  asks: Experience with payroll
  text: "Education\nB.A. in History, Westfield College\nCoursework: Payroll, Latin"
  verdict: partial
- {about: both tools, asks: Experience with Terraform and Ansible, deed: Wrote Terraform modules., verdict: partial}
- {about: held, asks: CPA license, text: "Certifications\nCertified Public Accountant, Ohio", verdict: met}
- {about: not held, asks: CPA license, text: "Certifications\nCPA candidate", verdict: partial}
- {about: not held, asks: CPA license, text: "Summary\nWorking towards the CPA.", verdict: partial}
- {about: someone else's, asks: CPA license, deed: Sent the books to an outside CPA firm., verdict: not-shown}
- about: parts that do not add up
  asks: Bachelor's degree in Accounting
  text: "Education\nAssociate of Science in Accounting, Lake College\nBachelor of Arts in Music, Westfield University"
  verdict: partial
- about: a higher degree in a related field
  asks: Bachelor's degree in Computer Science or a related field
  text: "Education\nMSc in Software Engineering, Westfield University, 2020"
  verdict: met
- about: a degree still to come
  asks: Bachelor's degree
  text: "Education\nBachelor of Arts in Music, Westfield University, 2024 - 2028"
  verdict: partial
- about: the right title for nine months
  asks: 3+ years of accounting experience
  text: "Experience\nAccountant, Keel Ltd, Jan 2026 - Sep 2026\nFlorist, Rose Co, Jan 2010 - Dec 2025"
  verdict: partial
- about: two jobs at once count once
  asks: 4+ years of accounting experience
  text: "Experience\nAccountant, Keel Ltd, Jan 2020 - Dec 2022\nAccountant, Rose Co, Jan 2020 - Dec 2022"
  verdict: partial
- about: jobs add up
  asks: 4+ years of accounting experience
  text: "Experience\nController, Keel Ltd, Jan 2023 - Dec 2024\nAccountant, Rose Co, Jan 2020 - Dec 2022"
  verdict: met
- about: an account manager is no accountant
  asks: 2+ years of accounting experience
  text: "Experience\nAccount Manager, Keel Ltd, Jan 2015 - Present"
  verdict: not-shown
- about: Chinese
  asks: 3年以上数据分析经验
  text: "工作经历\n2019.07-至今 青禾科技有限公司 数据分析师"
  verdict: met
- {about: a plain no, asks: Fluent in Spanish, text: "Languages\nFluent in English, no Spanish", verdict: not-shown}
- {about: an origin, asks: Fluent in Spanish, text: "Summary\nI am a native Spanish woman.", verdict: not-shown}
- {about: a low level, asks: Advanced Excel skills, text: "Skills\nExcel (beginner), Word", verdict: partial}
- {about: a neighbour's low level, asks: Excel skills, text: "Skills\nExcel, basic French", verdict: met}
- {about: revoked, asks: CPA license, text: "Certifications\nCPA license revoked in 2020", verdict: partial}
- {about: a colleague's, asks: Registered Nurse license, deed: Assisted the Registered Nurse., verdict: not-shown}
- {about: hiring is not doing, asks: Experience with Python, deed: Recruited Python developers., verdict: not-shown}
- {about: failed, asks: 英语六级, text: "技能证书\n英语六级未通过", verdict: not-shown}
- {about: a higher grade, asks: 英语六级, text: "技能证书\n英语专业八级", verdict: met}
- about: withdrawn
  asks: Bachelor's degree in Accounting
  text: "Education\nB.S. Accounting, Westfield University, withdrew 2011"
  verdict: partial
- {about: a bare name is no high level, asks: Advanced Excel skills, text: "Skills\nExcel, Word", verdict: partial}
- {about: a high level, asks: Advanced Excel skills, text: "Skills\nExcel (pivot tables, macros)", verdict: met}
- about: half of it in a list of keywords
  asks: Finance experience in a manufacturing firm
  text: "Skills\nbudgets, calendars, email, filing, finance, phones, reports, travel, typing"
  verdict: not-shown
- {about: a suite, asks: Experience with Outlook and Word, text: "Skills\nMicrosoft Office, filing", verdict: met}
- {about: a figure for a word, asks: Knowledge of Six Sigma, deed: Ran two 6 Sigma projects., verdict: met}
- {about: half of a name, asks: Experience with Power Platform, deed: Made slides in Power Point., verdict: not-shown}
- {about: half of an unknown name, asks: Experience with Blue Prism, deed: Painted blue signs., verdict: not-shown}
- {about: a denial after it, asks: Experience with Kubernetes, deed: "The team ran Kubernetes, which I never touched.", verdict: not-shown}
- {about: a denial before it, asks: Experience with Kubernetes, deed: I didn't get to use Kubernetes., verdict: not-shown}
- {about: no denial, asks: Experience with Kubernetes, deed: Did not only run Kubernetes but taught it., verdict: met}
- {about: one of two methods, asks: Experience with Waterfall and Agile, deed: Ran Agile sprints., verdict: partial}
- {about: the other of two methods, asks: Experience with Waterfall and Agile, deed: Ran Waterfall projects., verdict: partial}
- {about: other people's work, asks: Nursing experience, deed: Coordinated nurses' schedules., verdict: not-shown}
- {about: one of two certificates, asks: BLS and ACLS, text: "Certifications\nBLS", verdict: partial}
- {about: other people's trade, asks: Current RN license, deed: Coordinated nurses' schedules., verdict: not-shown}
- {about: a surname, asks: Fluent in French, deed: Translated the recipes of chef Anna French., verdict: not-shown}
- {about: run out, asks: Current CPR certification, text: "Certifications\nCPR, expires 03/2024", verdict: partial}
- {about: still valid, asks: Current CPR certification, text: "Certifications\nCPR, valid until December 2026", verdict: met}
- about: a degree and its field with a colon between
  asks: Bachelor's degree in Finance
  text: "Education\nBA : Business/Finance, Westfield University"
  verdict: met
- about: a school diploma with the name of a degree
  asks: Bachelor's degree
  text: "Education\nInternational Baccalaureate, Westfield School, 2015"
  verdict: not-shown
- about: the label is the kind of work
  asks: "Accounting: 2 years (Required)"
  text: "Experience\nFlorist, Rose Co, Jan 2010 - Dec 2025"
  verdict: not-shown
- about: years in other words
  asks: 2 years of customer-facing experience
  text: "Experience\nCustomer Service Representative, Keel Ltd, Jan 2020 - Dec 2024"
  verdict: met
- {about: in other words, asks: Experience supervising staff, deed: Twelve people reported to me., verdict: met}
- {about: in other words, asks: Experience handling customer complaints, deed: Calmed angry shoppers., verdict: met}
