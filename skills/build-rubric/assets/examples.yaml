# For each criterion of a posting, in order: whether it is required, and how it is read.
- about: bullets, between duties and benefits
  posting: |
    Depot Clerk

    What you will do
    - Count the stock every week

    Requirements
    - At least two years of warehouse experience
    - Associate degree in logistics or a related field
    - Proficiency with Excel and Outlook
    - Experience with a WMS such as Blue Yonder or similar
    - Forklift certification preferred

    Benefits
    - Paid training in SAP
  criteria:
    - "required: 2+ years of warehouse"
    - "required: associate level or higher in logistics / similar"
    - "required: tool: Excel; tool: Outlook"
    - "required: tool: Blue Yonder / WMS / similar"
    - "preferred: credential: Forklift certification"
- about: prose
  posting: >
    Our bakery needs a head baker. You will start at four and plan the week. You must have 5 years of experience as a
    baker. You should have trained or supervised apprentices. Fluent French would be a plus. We offer free bread.
  criteria:
    - "required: 5+ years of baker"
    - "required: competence: trained / supervised apprentices"
    - "preferred: language: French"
- about: Chinese
  posting: |
    财务会计
    岗位职责：
    1、负责月度结账；
    任职要求：
    1、本科及以上学历，会计相关专业；
    2、三年以上会计工作经验；
    3、熟练使用用友或金蝶；
    4、有注册会计师证书者优先；
    5、年龄35岁以下。
  criteria:
    - "required: bachelor level or higher in 会计 / similar"
    - "required: 3+ years of 会计"
    - "required: tool: 用友 / 金蝶"
    - "preferred: credential: 注册会计师证书"
  leftOut: [protected]
- about: what is unfair, and what a resume cannot show
  posting: |
    Play Leader
    Requirements:
    - Experience with children aged 5 to 11
    - Female applicants only
    - Must be under 30
    - A positive attitude
    - Willing to work weekends
  criteria: ["required: competence: children aged 5 to 11"]
  leftOut: [protected, protected, not-judgeable]
- about: two demands in one statement, a waiver, and a harmless look-alike
  posting: |
    Cook
    Requirements:
    - Two years of cooking experience and a ServSafe certificate
    - A degree is not necessary
    - Experience coaching young people
  criteria: ["required: 2+ years of cooking; credential: ServSafe certificate", "required: competence: coaching young people"]
- about: a job board's own text, lost line breaks, and a label before the years
  posting: |
    Skip to main content
    Accounts Clerk
    Report job
    What you will do:Reconcile accounts payable and receivableOversee the monthly closeWhat you need:Experience with QuickBooksMust be 18 years or olderMust live within 30 miles of Dallas
    Job Type: Full-time
    Experience:
    Accounting: 2 years (Preferred)
  criteria: ["required: tool: QuickBooks", "preferred: 2+ years of Accounting"]
- about: years of no named kind are years in the job's own work
  posting: |
    Welder (nights)
    Requirements:
    - At least 3 years of relevant experience
    - BA/BS preferred
  criteria: ["required: 3+ years of Welder", "preferred: bachelor level or higher"]
- about: German
  posting: |
    Buchhalter (m/w/d)
    Ihr Profil:
    - Mindestens 3 Jahre Berufserfahrung in der Buchhaltung
    - Kenntnisse in SAP sind von Vorteil
    Wir bieten:
    - 30 Tage Urlaub
  criteria: ["required: 3+ years of Buchhaltung", "preferred: tool: SAP"]
- about: a preference covers its own clause, and a legal age is no unfair demand
  posting: |
    Stock Clerk
    Requirements:
    - Experience with inventory software, Fishbowl preferred
    - Use of a CRM (Zoho would be a plus)
    - At least 18 years of age with a high school diploma
  criteria:
    - "required: competence: inventory software"
    - "preferred: tool: Fishbowl"
    - "required: tool: Zoho / CRM"
    - "required: secondary level or higher"
