# Invented, model-written and model-labelled.
jobs:
  project_manager:
    title: "Project Manager, Enterprise Applications"
    duties:
      - "Lead software implementations and upgrades for a regional health system from intake to close"
      - "Own the plan, budget, risks and vendor deliverables"
      - "Report to sponsors and the steering committee"
      - "Prepare departments for go-live"
    requirements:
      - { text: "Five or more years managing IT or software implementation projects from initiation through close", required: true }
      - { text: "Bachelor's degree required", required: true }
      - { text: "Proven ability to develop and maintain project plans and timelines, and to identify, track and escalate risks and issues across cross-functional teams", required: true }
      - { text: "Responsibility for a project, program or department budget of $1M or more", required: true }
      - { text: "Experience managing third party vendors, contracts or statements of work", required: true }
      - { text: "Has prepared and delivered presentations or status briefings for senior leadership", required: true }
      - { text: "Working knowledge of both Agile and Waterfall methodologies", required: true }
      - { text: "MS Project, Smartsheet or similar scheduling tool", required: true }
      - { text: "PMP (Preferred)", required: false }
      - { text: "Healthcare provider or payer industry experience strongly preferred", required: false }
      - { text: "Epic, Workday or Infor implementation experience", required: false }
      - { text: "Prior supervision of staff", required: false }
  data_analyst:
    title: "Business Data Analyst"
    duties:
      - "Work with underwriting, claims and finance to define reporting needs"
      - "Query, validate and analyze data and build dashboards"
      - "Document requirements and test changes to the data warehouse"
      - "Explain findings and train report users"
    requirements:
      - { text: "2-4 years as a data analyst, business analyst, financial analyst or in a related analytical role", required: true }
      - { text: "BS/BA in Mathematics, Statistics, Business, Information Systems or similar; equivalent work experience will be considered in lieu of degree", required: true }
      - { text: "Writes SQL queries against relational databases", required: true }
      - { text: "Strong Excel skills, e.g. pivot tables, lookups, modeling", required: true }
      - { text: "Building dashboards in Power BI, Tableau or Qlik", required: true }
      - { text: "Experience meeting with business users to elicit and document requirements and translate them into something that a technical team can act on", required: true }
      - { text: "Validating, cleansing and reconciling data", required: true }
      - { text: "Able to train end users or coworkers, one on one or in groups", required: true }
      - { text: "User acceptance testing: 1 year (Preferred)", required: false }
      - { text: "Python, R or SAS a plus", required: false }
      - { text: "Property & casualty insurance background", required: false }
      - { text: "Familiarity with SSIS, Informatica or Azure Data Factory", required: false }
  superintendent:
    title: "Superintendent, Commercial and Healthcare Construction"
    duties:
      - "Direct all field work on new buildings and occupied renovations of $5M to $25M"
      - "Schedule and coordinate subcontractors, deliveries and inspections"
      - "Enforce the site safety and quality programs"
      - "Keep daily records and close out the job"
    requirements:
      - { text: "7+ years as a superintendent for a commercial general contractor, including ground-up work", required: true }
      - { text: "Scheduling, sequencing and directing subcontractors on a job site", required: true }
      - { text: "Must be able to read and interpret construction drawings and specifications", required: true }
      - { text: "Experience with building permits, code inspections and dealing with local inspectors", required: true }
      - { text: "OSHA 30", required: true }
      - { text: "Current First Aid/CPR card", required: true }
      - { text: "Procore, PlanGrid, Buildertrend or other construction management software", required: true }
      - { text: "Has supervised a crew or team of employees", required: true }
      - { text: "Professional in day to day dealings with owners, clients or customers", required: true }
      - { text: "Hospital or other occupied healthcare renovation with knowledge of ICRA and interim life safety measures (Preferred)", required: false }
      - { text: "Builds and updates CPM schedules in Primavera P6 or Microsoft Project", required: false }
      - { text: "Came up through a trade - carpentry or concrete preferred", required: false }
resumes:
  - text: |
      SENIOR IT PROJECT MANAGER
      Summary
      Accomplished professional with a demonstrated history of delivering complex initiatives in matrixed organizations. Excellent communicator who bridges the gap between business and technology. Big picture thinker with an eye for detail and a bias for action.
      Highlights
      PMP, SDLC, Waterfall, Agile, hybrid, MS Project, Clarity, Jira, SharePoint, Visio, Excel, PowerPoint, RAID logs, governance, stakeholder management, vendor management, budgeting, forecasting, resource planning, change control, lessons learned
      Experience
      Senior Project Manager, AVP 03/2019 to Current
      First Tamarack Bank - City, State
      Manage three to five concurrent technology projects with budgets from $400K to $3.5M including replacement of the loan origination system, a contact center phone upgrade and conversion of an acquired 11 branch bank. Write charters, build and baseline schedules, forecast spend monthly and process change requests. Maintain risk and issue logs and escalate as appropriate. Lead matrixed teams of up to 25 from infrastructure, development, compliance and operations with no direct reports. Present status to the executive steering committee. Review statements of work, hold vendors to milestones and approve their invoices. Run cutover weekends and the command center. Facilitate stand ups and sprint planning for the digital team. Coach two junior PMs on the methodology.
      Project Manager (contract) 06/2014 to 02/2019
      Ashgrove Talent Solutions - City, State
      Placed at a utility and then a grocery chain. Delivered a Windows 10 refresh of 4,200 devices, a data center move and a pin pad rollout to 140 stores. Coordinated technicians, shipping and site readiness. Produced weekly dashboards and meeting minutes. Ensured all deliverables were completed in a timely manner and transitioned to support. Contract was extended four times based on performance.
      Business Systems Analyst 01/2009 to 05/2014
      Pemberton Life - City, State
      Interviewed annuity operations staff and wrote business requirements and functional specs for enhancements to the policy administration system. Drew current and future state process flows. Wrote test scripts and coordinated user acceptance testing. Prepared job aids and conducted classroom training prior to each release. Acted as liaison between the users and the programmers. Took on small projects when the PM was overloaded.
      Customer Service Team Leader 08/2002 to 12/2008
      Pemberton Life - City, State
      Supervised 12 phone representatives answering policyholder and agent questions. Monitored calls, wrote appraisals and adjusted schedules to meet service level. Took escalated calls and responded to written complaints. Started as a representative and was promoted after eighteen months. Chaired the employee activities committee and the annual giving campaign.
      Education
      Bachelor of Arts, Psychology, 2002
      St. Aldric College - City, State
      Graduate certificate in Project Management, 2013
      Lakemont University Extension
      Certifications
      Project Management Professional, 2015, active. Certified ScrumMaster, 2017, lapsed. ITIL v3 Foundation.
      Additional Information
      Volunteer at the local professional chapter registration desk and treasurer of my homeowners association. Completed four half marathons. Recipient of the Chairmans Circle award in 2022 for the branch conversion, which finished with no unplanned customer downtime. Comfortable with remote, hybrid or on site arrangements and occasional travel. Detailed project list is available upon request.
      Additional Skills
      banking, budgets, business analysis, call center, coaching, compliance, conversion, data center, delivery, functional, infrastructure, insurance, leadership, meetings, migration, presentations, process improvement, quality, reporting, scheduling, specifications, strategic
    labels:
      project_manager: { grade: 3, met: "YYYYYYYYYNNY" }
      data_analyst: { grade: 1, met: "Y?N?NYNYYN?N" }
      superintendent: { grade: 0, met: "NNNNNNNYYNYN" }
  - text: |
      BUSINESS ANALYST II
      Professional Summary
      Self motivated analyst that came up through operations and knows how the work really gets done. Strong problem solving, interpersonal and organizational skills. Able to handle multiple tasks and meet deadlines with minimal supervision.
      Skills
      requirements, user stories, acceptance criteria, gap analysis, process mapping, UAT, Azure DevOps, Confluence, Lucidchart, SQL (basic), Excel, vlookup, pivot tables, Access, Guidewire ClaimCenter, claims, subrogation, customer service, documentation, meeting facilitation, 10-key
      Work History
      Business Analyst II, 10/2020 to Current
      Hartwell Casualty Group - City, State
      - Meet with adjusters, managers and legal to find out what they need from the claims system and write it up as user stories
      - Member of a scrum team on two week sprints, refine the backlog with the product owner and demo finished work
      - Diagram as-is and to-be workflows, most recently for total loss and rental
      - Write test scenarios, recruit business testers and track defects through to sign off
      - Run select queries with joins to research production tickets and size the impact
      - Was one of six analysts on the move from the mainframe to Guidewire, mapped old fields to new and checked converted claims
      - Put together release notes and hold webinars to teach 300 users the changes
      - Attend meetings and perform special projects as assigned
      Claims Operations Specialist, 03/2017 to 09/2020
      Hartwell Casualty Group - City, State
      - Produced weekly pending, closing ratio and cycle time reports in Excel for the regional vice president
      - Audited closed files for compliance with state time limits
      - Found duplicate towing payments and recovered $88,000
      - Kept the procedure manual current and set up user IDs
      - Served as the go to person for system questions on the floor
      Auto Claims Adjuster, 05/2012 to 02/2017
      Old Post Insurance - City, State
      - Handled a desk of 120 property damage claims, took recorded statements and determined coverage and liability
      - Negotiated settlements with claimants and other carriers
      - Explained the repair process to customers who were often upset
      - Issued payments within authority and referred suspicious losses to the special unit
      - Worked catastrophe duty after two hail storms
      Teller, 09/2008 to 04/2012
      Millers and Growers Credit Union - City, State
      - Processed deposits, withdrawals and loan payments and balanced a $15,000 drawer daily
      - Referred members for cards and auto loans
      - Replenished the ATM under dual control
      - Opened the drive up on Saturdays and ordered checks for members
      Education
      Associate of Science, Business Administration, 2011
      Cedar Run Community College
      Bachelor of Science, Management, 84 of 120 credits completed
      Northfield Online University
      Licenses and Training
      All lines adjuster license (inactive since 2019). Associate in Claims designation. Three day Agile business analysis boot camp, 2021. Planning to sit for the CBAP.
      Activities
      Parent teacher organization secretary, scout troop cookie coordinator, member of the company wellness committee. I enjoy puzzles, gardening and true crime podcasts. Excellent references from current and former managers can be provided at the interview.
      Keywords
      Agile, analyst, auditing, banking, cash handling, claims processing, compliance, database, diagrams, insurance, legal, mainframe, meetings, negotiation, policies, queries, reporting, research, Scrum, testing, training, troubleshooting, workflow
    labels:
      project_manager: { grade: 1, met: "NNNNN??NNNNN" }
      data_analyst: { grade: 3, met: "Y?YYNYYYYNYN" }
      superintendent: { grade: 0, met: "NNNNNNNNYNNN" }
  - text: |
      DATA NINJA / INSIGHTS LEAD
      About
      Storyteller with numbers. I turn messy data into actionable insights that move the needle. Former educator, lifelong learner, allergic to manual work. Looking for a mission driven team where I can make an impact.
      Toolbox
      SQL, Snowflake, dbt, Python, pandas, R, Tableau, Looker, Google Analytics, Excel, Power Query, Sheets, Git, A/B testing, regression, cohort analysis, forecasting, segmentation, data cleaning, KPI design, Slack, Notion, Asana
      Experience
      Insights Lead
      01/2023 to Current
      Pawprint Box (subscription pet supplies), Remote
      Team of one supporting marketing, finance and fulfillment at a 70 person company. Sit down with department heads to figure out the question behind the request and agree on metric definitions. Model order and subscriber data in the warehouse and write a lot of SQL with window functions. Built 14 Tableau dashboards that replaced a Monday morning spreadsheet ritual. Designed and read out pricing and checkout experiments. Created a churn model in Python that feeds the save offers, worth approx $310K a year. Present the monthly business review to the founders with recommendations. Track down why the numbers dont match between billing and the store and fix it at the source. Hold weekly office hours teaching coworkers to self serve.
      Reporting Analyst
      07/2019 to 12/2022
      Copperline Stores - City, State
      Pulled weekly sales, margin and inventory reports for the buyers of a 90 store chain. Automated a 6 hour routine using Power Query and macros. Did ad hoc analysis on promotions and store hours using pivot tables and lookups. Maintained the item hierarchy and cleaned up duplicate vendors. Validated totals when the company changed reporting platforms. Helped finance with the holiday forecast. Responded to a high volume of requests from a shared inbox, usually same day.
      High School Math Teacher
      08/2013 to 06/2019
      Riverbend Unified Schools - City, State
      Taught Algebra II and AP Statistics to 150 students a year. Planned lessons, differentiated instruction and held parent conferences. Analyzed benchmark test results for the department and shared them at staff meetings. Advised the quiz bowl team and handled their fundraising. Hosted a student teacher. Raised AP pass rate from 48 to 71 percent over four years. Served on the textbook adoption committee.
      Camp Counselor
      Summers 2010 to 2012
      Camp Tall Timber - City, State
      Responsible for a cabin of ten campers around the clock. Led canoe trips, taught archery and settled many disputes over top bunks. Planned the all camp color war with two other counselors. Wrote weekly letters home to parents.
      Education
      B.S. Mathematics, secondary education track, 2013
      Alder State University
      M.S. Analytics, 4 of 11 courses done, on hold
      Southern Piedmont Institute of Technology
      Certificates
      Tableau Desktop Specialist 2020. State teaching license, expired 2021. Assorted online courses in machine learning.
      Side Projects
      Publish a small blog charting minor league baseball attendance. Scraped and mapped city pothole complaints, which got picked up by the neighborhood newspaper. Volunteer tutor at the public library on Tuesday evenings. Amateur bread baker who keeps a spreadsheet on every loaf.
      Other Skills
      ad hoc, algebra, analytics, automation, business intelligence, curriculum, dashboards, data modeling, data warehouse, e-commerce, finance, inventory, lesson plans, macros, marketing, presentations, pricing, reporting, retail, statistics, teaching
    labels:
      project_manager: { grade: 0, met: "NYNNNYNNNNNN" }
      data_analyst: { grade: 3, met: "YYYYY?YYNYNN" }
      superintendent: { grade: 0, met: "NNNNNNNN?NNN" }
  - text: |
      PRINCIPAL / MANAGING CONSULTANT
      Executive Summary
      Trusted advisor to the C-suite with 22 years of driving transformational outcomes across industries. Thought leader in operating model design and performance improvement. Combines strategic vision with flawless execution to unlock sustainable enterprise value.
      Core Competencies
      Strategy, business transformation, process reengineering, shared services, post merger integration, organizational design, change management, financial modeling, business cases, benchmarking, workshop facilitation, program governance, business development, executive presentations, Excel, PowerPoint, Visio, Smartsheet
      Professional Experience
      Founder and Principal, 09/2021 to Current
      Northlight Advisory LLC - City, State
      Independent practice serving privately held distributors and manufacturers. Engagements have included a pricing diagnostic, a five year plan, and eleven months as interim program lead for a NetSuite ERP implementation where I owned the integrated plan, $1.4M budget, risk register and the relationship with the integrator through go live. Conduct leadership interviews, synthesize findings and deliver recommendations to boards. Source all new business through network and referrals. Write proposals, negotiate fees and do own invoicing. Utilization has varied with the market.
      Senior Manager, 08/2012 to 06/2021
      Calloway Stroud Consulting - City, State
      Led client teams of 4 to 12 consultants on cost reduction and finance transformation work for hospital systems, insurers and a state agency. Scoped engagements, wrote SOWs and managed timeline, margin and scope changes. Facilitated workshops to map order to cash and procure to pay, identify gaps and gather requirements for system selection. Built Excel models supporting $60M of identified savings. Stood up the integration office for a merger of two health plans, coordinating nine workstreams and reporting weekly to the steering committee. Developed communication and training plans for affected staff. Served as career counselor and wrote reviews for six people. Sold $3M of follow on work in final year. Traveled Monday through Thursday.
      Senior Financial Analyst, 07/2006 to 07/2010
      Dunmore Appliance Corporation - City, State
      Prepared annual budget, monthly forecast and variance commentary for a $300M division. Evaluated capital requests using NPV and payback. Pulled data from Hyperion and built pivot reports on product line profitability. Supported plant controllers at quarter close. Assembled the board book. Selected for the high potential rotation and spent six months at the European office.
      Staff Auditor, 09/2004 to 06/2006
      Finch and Rowe CPAs - City, State
      Performed fieldwork on audits of contractors, nonprofits and dealerships. Tested controls, confirmed receivables and observed inventory counts. Drafted financial statements and management letters. Helped with individual returns in tax season and with campus recruiting in the fall.
      Education
      Master of Business Administration, 2012
      Thornbury School of Management
      Bachelor of Science, Accounting, 2004
      Carrow University
      Credentials
      CPA (inactive). Prosci change practitioner, 2016. Lean Six Sigma Green Belt.
      Speaking and Boards
      Panelist at regional family business forums. Author of several white papers on the future of the finance function. Finance committee chair for a food bank. Adjunct lecturer for one semester in an evening MBA program. Now seeking to come off the road and bring my experience in house with one organization for the long term.
      Additional Skills
      accounting, acquisitions, auditing, budgeting, consulting, cost reduction, due diligence, ERP, finance, forecasting, healthcare, Hyperion, insurance, leadership, manufacturing, negotiation, pricing, proposals, public sector, sales, strategic planning, tax
    labels:
      project_manager: { grade: 2, met: "?YYYYYNYNYNY" }
      data_analyst: { grade: 1, met: "YYNYNY??NNNN" }
      superintendent: { grade: 0, met: "NNNNNNNYYNNN" }
  - text: |
      CONSTRUCTION SUPERINTENDENT
      Summary
      Builder with 25 years in the trades, last 11 running work. Firm but fair. I run a clean safe job and I finish. Good rapport with owners, inspectors and subs. Will travel within reason.
      Highlights
      Ground up, tenant improvement, tilt wall, structural steel, wood frame, site work, layout, total station, plans and specs, look aheads, Procore, Bluebeam, iPad, punch list, SWPPP, forklift, skid steer, some jobsite Spanish
      Experience
      Superintendent
      04/2018 to Current
      Ledbetter and Cole General Contractors - City, State
      Run commercial jobs from $3M to $16M from mobilization to certificate of occupancy. Completed a 120,000 sf tilt wall warehouse, two grocery anchored retail centers, a credit union and a three story office building. Sequence and direct all subcontractors, up to 80 men on site, and hold the weekly foremans meeting. Put out a three week look ahead in Excel off of the PMs master schedule. Go through drawings for conflicts, write RFIs and check deliveries against approved submittals. Daily logs and photos in Procore. Call in and walk all city and special inspections. Do site orientation, tool box talks and safety audits, have sent people home. Give the field update at owner architect meetings. Work the punch list and turn over as builts. Sign extra work tickets and forward to the office for pricing. Broke in two assistant supers who now have their own jobs.
      Assistant Superintendent
      06/2015 to 03/2018
      Stallings Builders - City, State
      Was over interiors on a 240 unit garden apartment project and a limited service hotel. Scheduled drywall, trim, cabinets, paint and flooring building by building. Checked quality before cover up and made lists for the subs. Ordered dumpsters, toilets and rental equipment. Opened and locked the site. Maintained silt fence and did the rain event reports. Walked units with the management company for acceptance.
      Carpenter Foreman
      03/2007 to 05/2015
      Ybarra Concrete and Framing - City, State
      Ran a crew of 6 to 10 forming footings, walls and slabs and framing with wood and metal stud. Shot grades and laid out from control lines. Figured material and ordered concrete. Kept time and turned it in Mondays. Hired and let go laborers. Set anchor bolts and embeds, hung doors and hardware when we were slow. Worked on schools, churches and a water plant.
      Laborer / Carpenter
      06/2001 to 02/2007
      Various employers - City, State
      Started out stripping forms and cleaning up and worked my way into tools. Framed tract houses, set trusses, installed windows and siding and built decks. Operated compactors, saws and lifts. Did side jobs on weekends for friends and neighbors.
      Education
      High School Diploma, 2001
      Burnet Springs High School
      Carpentry apprenticeship, 3 of 4 years
      Builders Training Trust
      Certifications
      OSHA 30 Construction 2019. Competent person for excavation and scaffold. First Aid/CPR expired 03/2024. Valid drivers license and own truck.
      Personal
      Built my own house. Lead a crew each spring putting up wheelchair ramps for seniors through the church. No lost time accidents on any job I have been in charge of.
      Keywords
      blueprints, budget, carpentry, codes, commercial, concrete, coordination, doors, drywall, equipment, foreman, framing, hiring, inspections, materials, meetings, quality control, residential, safety, scheduling, siding, subcontractors, supervision
    labels:
      project_manager: { grade: 1, met: "NN???NNNNNNY" }
      data_analyst: { grade: 0, met: "NNNNNNNYNNNN" }
      superintendent: { grade: 3, met: "YYYYYNYYYNNY" }
  - text: |
      PROJECT COORDINATOR
      Summary
      Organized and upbeat multitasker who keeps everyone on track. Known as the glue of the office. Ready to step up into a Project Manager position with a company that invests in its employees.
      Skills
      project management, scheduling, calendars, submittals, RFIs, change orders, lien waivers, certificates of insurance, AIA billing, permits, closeout, Procore, Sage 300, DocuSign, Adobe, Word, Excel, Outlook, phones, filing, travel arrangements, notary, event planning
      Experience
      Project Coordinator, 05/2021 to Current
      Whitlock Interiors and Construction - City, State
      Support three project managers on office and dental clinic build outs from the main office. Set up new jobs, issue subcontracts and purchase orders and chase down signatures and insurance. Log and route submittals and RFIs in Procore and remind the architect when they are late. Type up change orders from the PMs pricing. Prepare monthly pay applications and match subcontractor invoices to the job budget. Apply for permits online and schedule inspections when the superintendent asks. Take minutes at owner meetings and send out action items. Assemble warranties and O&M manuals at closeout. Visit sites occasionally to drop off plans and take progress photos. Was the point person when we switched to electronic signatures and showed the whole staff how to use it.
      Executive Assistant / Office Manager, 02/2016 to 04/2021
      Danforth Realty Partners - City, State
      Managed calendars, travel and expenses for two partners. Greeted visitors and answered tenant calls. Prepared letters, lease abstracts and PowerPoint decks for investor meetings. Ordered supplies and dealt with the copier, phone and cleaning vendors. Organized the move of our 18 person office, making the checklist and timeline and getting quotes from movers. Supervised the receptionist. Deposited rent checks and kept petty cash. Planned the holiday party and golf outing each year.
      Bridal Consultant, 06/2012 to 01/2016
      Ever After Boutique - City, State
      Met with brides by appointment to understand their vision and budget and helped them select gowns. Took measurements, placed special orders and tracked ship dates against the wedding date. Collected deposits and ran the register. Calmed nervous customers and their mothers. Exceeded personal sales goal 3 years running. Represented the store at bridal shows and posted new arrivals on social media.
      Hostess, 09/2010 to 05/2012
      The Copper Kettle - City, State
      Took reservations, quoted wait times and seated guests. Rotated server sections fairly. Packed and rang up carry out orders. Wiped menus and rolled silverware during slow periods while attending college classes during the day.
      Education
      Fashion Merchandising, 2010 to 2012, no degree
      Glenhaven College
      High School Diploma, 2010
      Certifications
      Online project management certificate, 2024. CAPM exam scheduled for spring. Notary Public. OSHA 10.
      Additional Information
      Member of a local association for women in construction and help with their summer camp for girls. Maid of honor five times, which is its own kind of project management. Type 70 words per minute. Valid drivers license. Looking for weekday hours within thirty minutes of home, and can start after giving proper notice to my current employer.
      Other Skills
      administrative support, billing, budget, clerical, construction, contracts, copier, correspondence, customer service, expense reports, insurance, invoices, meetings, office management, organizational skills, PowerPoint, purchasing, real estate, receptionist, sales, social media
    labels:
      project_manager: { grade: 1, met: "NN?N?NNNNNNY" }
      data_analyst: { grade: 0, met: "NNNNNNNYNNNN" }
      superintendent: { grade: 1, met: "N?NYNNYYYNNN" }
  - text: |
      OWNER / GENERAL CONTRACTOR
      Summary
      Entrepreneurial, quality minded remodeling professional with a reputation for honesty. Have done every job from digging footers to signing the checks. Closing my business due to the cost of insurance and finding help, and want to put my knowledge to work for an established firm.
      Skills
      Estimating, take offs, contracts, scheduling, sub contractors, permits, residential code, blueprint reading, framing, finish carpentry, tile, cabinets, roofing, siding, customer relations, sales, QuickBooks, Buildertrend, SketchUp, payroll, collections
      Work History
      President and CEO
      03/2013 to Current
      True Plumb Home Builders LLC - City, State
      Two to four employee company doing kitchens, baths, additions and one new custom house most years, jobs from $15,000 to $780,000. Meet homeowners, work up the estimate and write the contract. Pull permits and meet the building inspector for footing, rough and final. Line up excavator, mason, plumber, electrician, HVAC and drywall in the right order and stay on them. Order material and track cost against the bid. Price and write change orders. Am on site daily and still wear a tool belt about half the time. Post schedule, daily notes and pictures for clients in Buildertrend. Do the final walk through, punch out and one year warranty calls. Hire, train and pay the crew. Also did one small commercial job converting a storefront to a hair salon.
      Field Manager
      01/2006 to 10/2009
      Heritage Glen Homes - City, State
      Had 12 to 18 production houses under construction at a time in two subdivisions. Called out trades according to the company 90 day schedule and approved their work for payment. Checked framing against plans and options. Held pre drywall and closing orientations with buyers. Enforced hard hat and fall protection rules and kept the streets clean. Closed 61 homes in best year. Laid off in the housing crash.
      Pro Desk Sales Specialist
      01/2010 to 02/2013
      Timberjack Building Supply - City, State
      Quoted lumber, truss and window packages for contractors. Entered special orders and arranged deliveries. Opened charge accounts, took payments and handled returns. Helped do it yourself customers figure out what they needed. Cut keys, mixed paint and loaded trucks when the yard was backed up. Made many of the contacts I later used in business.
      Trim Carpenter
      05/2001 to 12/2005
      Novak Woodworks - City, State
      Installed doors, base, crown, stairs and built ins in upper end homes. Made mantels and bookcases in the shop during winter. Kept the trailer stocked and tools in working order. Learned from an old school craftsman to measure twice.
      Education
      Construction Technology, one year, 2000 to 2001
      Tuscarora Valley Community College
      High School Diploma, 2000
      Licenses
      State Residential Contractor license, current. EPA lead safe renovator, expired 2023. Drivers license, can pull a trailer.
      Recognition
      Readers choice best remodeler 2019 and 2022 in the county paper. Over eighty percent of work came from repeat customers and referrals. Never failed to finish a job or pay a supplier. Assistant wrestling coach at the middle school and past president of the sportsmens club.
      Additional Skills
      bidding, bookkeeping, budgets, building codes, carpenter, construction management, cost control, drywall, electrical, hiring, HVAC, inspections, marketing, materials, negotiating, painting, plumbing, project management, purchasing, quality, remodeling, safety, warranty
    labels:
      project_manager: { grade: 0, met: "NN?NYNNNNNNY" }
      data_analyst: { grade: 0, met: "NNNNNNNYNNNN" }
      superintendent: { grade: 2, met: "NYYYNNYYYNNY" }
  - text: |
      IMPLEMENTATION SPECIALIST
      Summary
      Client obsessed software professional with a background in payroll and human resources. Patient, personable and tech savvy. Skilled at building relationships at all levels and managing competing priorities in an ever changing enviornment.
      Highlights
      Onboarding, discovery, configuration, data conversion, parallel testing, go live, SaaS, HRIS, payroll tax, time and attendance, benefits, Salesforce, Smartsheet, Zendesk, Zoom, Excel (VLOOKUP, pivots, text functions), training, troubleshooting, de-escalation
      Experience
      Senior Implementation Specialist 08/2020 to Current
      Paywell Cloud - Remote
      - Carry 12 to 15 new clients at a time (50 to 600 employees each) from sales handoff through first live payroll on our HR and payroll platform
      - Run the kickoff, set the timeline in Smartsheet and lead weekly status calls with the clients controller or HR director
      - Hold discovery sessions on pay rules, accruals and approval steps and record them in the requirements workbook
      - Configure the system, extract history from the prior provider, scrub it, import and balance to the penny
      - Guide clients through two parallel test payrolls and get written acceptance
      - Coordinate our tax, integrations and time clock teams and flag at risk dates to management
      - Train administrators and managers by webinar
      - Submit bugs and enhancement ideas to product
      - 94% on time starts and highest survey scores on the team in 2024
      Payroll and HR Administrator 04/2014 to 07/2020
      Brookhollow Senior Living - City, State
      - Processed biweekly payroll for 430 employees at four locations including garnishments and shift differentials
      - Entered new hires, changes and terminations and answered employee questions
      - Reconciled benefit invoices and assisted with open enrollment
      - Made monthly overtime and turnover spreadsheets for the executive directors
      - Gathered documents for workers comp and 401k audits
      - Super user when the company replaced its time clocks
      Staffing Coordinator 01/2011 to 03/2014
      Allday Personnel - City, State
      - Interviewed walk in applicants and filled light industrial and clerical orders
      - Checked references, ran drug screens and completed I-9s
      - Called on customers to see how placements were working out
      - Collected time sheets and handed out checks on Fridays
      - Carried the on call phone every other weekend
      Assistant Store Manager 06/2007 to 12/2010
      Card and Candle Shoppe - City, State
      - Opened and closed, made schedules for seven part time associates and did the bank run
      - Received shipments and changed over seasonal merchandise
      - Resolved customer issues and special orders
      - Conducted yearly inventory and helped close the location when the mall lost its anchor
      Education
      Bachelor of Science, Human Resource Management, 2007
      Marlowe State University
      Certifications
      Fundamental Payroll Certification, 2016, not renewed. Internal product certifications in payroll, time and benefits modules.
      Additional Information
      Have a dedicated home office with high speed internet and am able to travel up to 20 percent. Peer mentor for new specialists. Outside of work I sing in a community choir, keep the books for my sons swim team and am slowly fixing up a 1920s bungalow.
      Keywords
      account management, audits, benefits administration, client relations, consulting, data entry, documentation, human resources, interviewing, inventory, merchandising, payroll processing, project coordination, reconciliation, recruiting, reporting, retail, scheduling, spreadsheets, staffing, webinars
    labels:
      project_manager: { grade: 2, met: "YYYNN?NYN?NY" }
      data_analyst: { grade: 1, met: "?YNYNYYYYNNN" }
      superintendent: { grade: 0, met: "NNNNNNNYYNNN" }
  - text: |
      STAFF ACCOUNTANT / FINANCIAL ANALYST
      Professional Summary
      Dependable accounting professional with a broad range of experience and a high degree of accuracy. Analytical, discreet and deadline oriented. Proficient in numerous software packages and able to learn new ones quickly.
      Skills
      general ledger, month end close, journal entries, reconciliations, job costing, WIP, accruals, fixed assets, budgets, variance analysis, accounts payable, accounts receivable, sales tax, audit support, Deltek Vision, Dynamics GP, QuickBooks, advanced Excel, SUMIFS, INDEX MATCH, pivot tables, Power BI
      Experience
      Project Accountant / Analyst
      11/2018 to Current
      Ostrander Civil Engineers - City, State
      Responsible for the financial side of about 180 active design contracts. Set up projects, phases and billing rates. Meet monthly with each project manager to review cost to date, estimate to complete and unbilled time, and point out jobs heading over budget. Prepare client invoices and follow up on past due accounts. Calculate percent complete revenue. Built utilization and backlog dashboards in Power BI after teaching myself from videos, the principals now use them in their Monday meeting. Analyze write offs by client and service line and presented results to the partners, which led to dropping two unprofitable clients. Find and correct miscoded time and reconcile the project ledger to the GL. Assist with the annual overhead rate audit. Show new engineers how to fill out time sheets and read their reports.
      Staff Accountant
      02/2013 to 10/2018
      Valley Forge Beverage Distributors - City, State
      Posted journal entries and reconciled 9 bank accounts and all balance sheet accounts. Maintained depreciation schedules. Filed sales and excise tax returns in three states. Compiled department budgets and explained monthly variances. Counted inventory quarterly. Provided schedules to outside auditors. Cut two days off of the close by reorganizing the checklist. Backed up the route cashier settling drivers cash and checks at the end of day.
      Accounts Payable Clerk
      06/2008 to 01/2013
      Sunrise Motor Group - City, State
      Matched, coded and keyed approximately 1,200 invoices a month for three dealerships. Ran the weekly check run and reconciled vendor statements. Issued 1099s. Answered vendor calls and researched discrepancies. Filed and boxed records for storage. Relieved the switchboard at lunch time. Worked full time while finishing my degree at night.
      Seasonal Tax Preparer
      01/2006 to 04/2008
      Quick Refund Tax Centers - City, State
      Interviewed walk in clients and prepared simple federal and state returns. Explained results and bank products and collected fees. Made reminder calls to prior year customers. Completed the company tax course each fall with a score over ninety percent.
      Education
      Bachelor of Business Administration, Accounting, 2012
      Penn Ridge University
      Passed two of four parts of the CPA exam in 2015 (credit has expired)
      Affiliations
      Volunteer income tax assistance site preparer every spring. Treasurer for a community garden with forty plots. Member of the firms social committee.
      Interests
      Hiking, genealogy and personal finance. I am interested in moving toward a role that is more analysis and less closing the books. Salary history and professional references will be supplied upon request.
      Other Skills
      accounting, analysis, balance sheet, bank reconciliation, billing, cash, closing, collections, contracts, dashboards, data entry, depreciation, engineering, filing, financial reporting, inventory, invoices, projects, revenue, switchboard, tax returns, vendors, 1099
    labels:
      project_manager: { grade: 0, met: "NYN?NYNNNNNN" }
      data_analyst: { grade: 2, met: "YYNYYNYYNNNN" }
      superintendent: { grade: 0, met: "NNNNNNNNYNNN" }
  - text: |
      OPERATIONS OFFICER / PROGRAM MANAGER
      Summary
      Transitioning Army officer with 20 years of progressive leadership in demanding environments. Expert planner who builds cohesive teams and accomplishes the mission with limited resources. Seeking to leverage my experience in project or operations management. Active Secret clearance.
      Core Competencies
      Leadership, strategic planning, program management, risk management, logistics, training management, property accountability, budget execution, contract oversight, briefing, policy development, GCSS-Army, SharePoint, Microsoft Word, Excel, PowerPoint, Teams
      Experience
      Brigade Logistics Officer (S4), Major, 07/2021 to 08/2026
      United States Army
      Principal advisor to the commander on supply, maintenance and transportation for a 3,800 Soldier organization. Supervised and rated a staff of 14. Planned and executed the movement of 1,900 pieces of equipment by rail and ship to Europe, building the nine month timeline, synchronizing six battalions and outside agencies and closing four days early. Managed a $12M annual operating budget. Identified risks and developed mitigation for every major operation. Briefed general officers weekly on readiness trends and recommended courses of action. Served as Contracting Officer Representative on three service contracts, writing performance work statements and evaluating the vendors.
      Assistant Professor of Military Science, 06/2018 to 06/2021
      United States Army, ROTC detachment
      Taught leadership and tactics to 60 cadets a year. Developed lesson plans and field exercises. Recruited on campus and met with parents regarding scholarships. Counseled students on academic and personal matters. Coordinated use of land, buses and meals with the university and National Guard. Program exceeded its commissioning goal all three years.
      Company Commander, 03/2013 to 05/2018
      United States Army
      Held staff and then command positions in a support battalion. Responsible for the health, welfare, discipline and training of 140 Soldiers and $28M in property with zero loss. Ran a warehouse, fuel point and truck fleet. Established a safety program resulting in no serious accidents over 200,000 miles driven. Streamlined the parts request process and reduced wait time 30%. Was unit point of contact with public works while our motor pool was renovated. Led the family readiness group.
      Platoon Leader / Executive Officer, 06/2006 to 02/2013
      United States Army
      Led 42 Soldiers on more than 90 resupply convoys during two combat deployments. Planned routes, issued orders and conducted rehearsals and after action reviews. Wrote evaluations and awards. Acted as pay agent disbursing and accounting for $150,000 in cash to local vendors. Additional duties included arms room, voting assistance and unit movement officer.
      Education
      Master of Arts, Management and Leadership, 2020
      Wendover University
      Bachelor of Arts, History, 2006
      Blue Ridge Military College
      Command and General Staff Officer Course, Combined Logistics Captains Career Course
      Certifications
      Project Management Professional (PMP), earned 05/2026 through a transition program. Lean Six Sigma Yellow Belt. Hazardous materials certifier (expired).
      Awards and Other
      Bronze Star, Meritorious Service Medal (3), Parachutist Badge. Volunteer with a veterans disaster relief group mucking out flooded homes. Basic German. Family is settled and not looking to relocate again, but business travel is no problem. Available to begin work immediately.
      Additional Skills
      Army, budget, contracts, counseling, decision making, distribution, fleet, German, instructor, inventory, maintenance, mentoring, operations, personnel, planning, process improvement, recruiting, safety, security, supervision, supply chain, transportation, warehouse
    labels:
      project_manager: { grade: 2, met: "NYYYYYNNYNNY" }
      data_analyst: { grade: 0, met: "N?NNNNNYNNNN" }
      superintendent: { grade: 0, met: "NNNNNNNY?NNN" }
  - text: |
      SYSTEMS ADMINISTRATOR
      Summary
      IT generalist with 17 years keeping the lights on for small and mid size organizations. Calm under fire, good with end users, documents everything. Always tinkering and learning new technolgies.
      Technical Skills
      Windows Server, Active Directory, Group Policy, Microsoft 365, Exchange, Intune, Azure, VMware, Veeam, PowerShell, SQL Server backups, Cisco, Meraki, VPN, DNS, DHCP, VoIP, MFA, ServiceNow, imaging, printers, cabling, asset management, disaster recovery
      Experience
      Systems Administrator II
      09/2018 to Current
      Tri-Lakes Community Credit Union - City, State
      Administer 60 virtual servers and 240 workstations across nine branches. Patch monthly, monitor backups and test recovery twice a year. Technical lead on the migration of email and file shares to Microsoft 365, wrote the task list and cutover schedule, ran a pilot group and moved everyone over three weekends. Worked under the project manager on the core banking conversion doing workstation and printer set up. Get quotes from vendors, open support cases and track license renewals. Submit changes to the change advisory board with a back out plan. Script user provisioning in PowerShell. Supply evidence to examiners and remediate vulnerability scan findings. Give the security awareness talk at new employee orientation. Third level escalation for the help desk and on call every third week.
      Field Engineer
      04/2013 to 08/2018
      Beacon Hill Managed IT - City, State
      Supported about 35 client businesses including law offices, dentists and a car dealer, both remote and on site. Replaced servers, firewalls and wireless. Surveyed new customers networks and wrote up recommendations for the account manager. Pulled and terminated cable in offices under construction, working around the other trades. Recovered two clients from ransomware. Entered billable time on tickets daily. Explained technical matters in plain language to owners who did not want to spend money.
      Help Desk Analyst
      10/2009 to 03/2013
      Garrison County Schools - City, State
      Reset passwords, fixed projectors and reimaged labs for teachers and office staff in 14 buildings. Logged and prioritized calls. Tagged and inventoried equipment. Unboxed and deployed 1,500 laptops over one summer with a group of student workers. Wrote how to sheets with screen shots for the grade book program. Set up sound and video for board meetings.
      Electronics Sales Associate
      08/2006 to 09/2009
      Circuit Depot - City, State
      Sold computers, cameras and service plans. Ran register and processed financing applications. Removed viruses and installed memory at the service counter. Worked every Black Friday until the chain went out of business.
      Education
      Associate of Applied Science, Network Administration, 2009
      Garrison Technical College
      Certifications
      CompTIA A+ and Network+ (2009), CCNA (expired 2019), Microsoft Azure Fundamentals (2022), ITIL 4 Foundation
      Other
      Run a home lab with more servers than my wife would like. Licensed amateur radio operator and storm spotter. Maintain the website and live stream for my church. Interested in moving toward team lead or project work over the next few years. Clean driving record and able to lift fifty pounds. References from supervisors and former clients on request.
      Keywords
      antivirus, backup, change management, consulting, customer service, documentation, email, firewalls, hardware, help desk, infrastructure, inventory, LAN, laptops, migration, networking, projects, sales, scripting, security, servers, technical support, upgrades, WAN, wireless
    labels:
      project_manager: { grade: 1, met: "NN?N?NNNNNNN" }
      data_analyst: { grade: 0, met: "N?NNN?NYNNNN" }
      superintendent: { grade: 0, met: "NNNNNNN?YNNN" }
  - text: |
      INDEPENDENT BEAUTY CONSULTANT / LEASING CONSULTANT
      Summary
      Outgoing go getter with a passion for helping people look and live their best. Natural closer with excellent follow up. Manages multiple projects at once with a smile. Seeking a consulting or management opportunity with unlimited growth potential.
      Highlights
      Consultative selling, needs analysis, client relations, presentations, market surveys, social media, Canva, Yardi, Square, Microsoft Word, Outlook, fair housing, lead generation, team building, goal setting, merchandising, event coordination, cash handling, positive attitude
      Experience
      Senior Leasing Consultant, 06/2020 to Current
      The Reserve at Fox Hollow - City, State
      Greet prospects, find out their wants and needs and tour them through a 320 unit luxury community. Maintain a 41% closing ratio. Process applications, verify income and prepare leases in Yardi. Shop competitors by phone and fill in the weekly market survey for the property manager. Walk move in ready apartments and let maintenance know of anything missed. Kept residents informed during the clubhouse construction project and parking lot paving. Take service requests and listen to complaints about neighbors. Plan monthly resident events on a $400 budget. Respond to online reviews. Help train new leasing staff from sister properties. Send renewal letters and follow up until signed.
      Executive Director, Independent Consultant, 02/2014 to Current
      Lumiere Rose Cosmetics - City, State
      Own and operate a home based direct sales business. Hold skin care parties in person and on live video. Analyze each clients skin and recommend a custom solution. Recruited a downline of 16 consultants and motivate them with weekly calls and prizes. Order and deliver product, collect payment and keep receipts for taxes. Set up booths at craft fairs and bridal expos. Earned the incentive cruise two times and walked the stage at national conference.
      Counter Manager, 09/2009 to 01/2014
      Hallam's Department Store - City, State
      Achieved $380,000 annual counter goal with two part time beauty advisors. Booked makeovers and ran gift with purchase weeks. Kept a client book and called customers when they were due for refills. Counted stock, cleaned testers and set displays to the brand directive. Opened store credit cards. Rang sales and closed the register. Attended seasonal product schools in the city.
      Receptionist, 07/2005 to 08/2009
      Shear Bliss Salon and Spa - City, State
      Scheduled appointments for eleven stylists, made confirmation calls and checked out guests. Sold gift certificates and retail. Divided tips and prepared the nightly deposit. Folded towels, made coffee and kept the waiting area neat. Filled last minute cancellations from the wait list.
      Education
      Esthetics Diploma, 2009
      Pivot Pointe Academy of Beauty
      High School Diploma, 2005
      Started real estate pre licensing course, 2023
      Licenses
      Esthetician license (lapsed 2017). Annual fair housing training. Valid drivers license.
      Community
      Chair of the silent auction for the elementary school carnival, which raised a record amount last year. Give free makeovers to women re-entering the work force through a local charity. Cheer mom. I love meeting new people and have never met a stranger. Available weekdays and some Saturdays.
      Other Skills
      advertising, appointments, budget, closing, coaching, consultant, cosmetics, credit, customer service, inventory, leasing, marketing, motivation, networking, phone, projects, promotions, property management, receptionist, recruiting, retail, sales, scheduling, training
    labels:
      project_manager: { grade: 0, met: "NNNNNNNNNNNY" }
      data_analyst: { grade: 0, met: "NNNNNNNYNNNN" }
      superintendent: { grade: 0, met: "NNNNNNNYYNNN" }
  - text: |
      BEHAVIOR ANALYST
      Professional Summary
      Compassionate, data driven clinician dedicated to improving quality of life for children and families. Strong assessment, case management and collaboration skills. Exploring roles outside of direct service where analytical ability is valued.
      Skills
      Functional analysis, data collection, graphing, treatment planning, program development, stakeholder training, supervision, progress reporting, authorizations, crisis prevention, CentralReach, VB-MAPP, Vineland, Excel, Word, PowerPoint, HIPAA, ethics, basic sign language
      Experience
      Board Certified Behavior Analyst
      08/2019 to Current
      Stepping Stones Autism Services - City, State
      Manage a caseload of 11 clients ages 3 to 12 in center and home. Conduct skills assessments and functional behavior assessments and write individualized plans with measurable goals. Review graphed session data weekly and modify programs based on trend. Supervise 14 behavior technicians including observation, feedback and yearly competency checks. Meet with parents twice a month to teach strategies. Write six month progress reports to obtain insurance authorization and take part in peer reviews with the health plan. Collaborate with speech and occupational therapists and attend school meetings. Present an in service topic each quarter. Helped open a second location by ordering materials and setting up the therapy rooms. Maintain 27 billable hours a week.
      Lead Behavior Technician
      05/2015 to 07/2019
      Bright Path Therapy Group - City, State
      Provided one on one therapy using discrete trial and natural environment teaching. Recorded frequency and duration data on a tablet and wrote session notes. Worked on toileting, feeding and communication goals. Made picture schedules and token boards. Modeled procedures for new staff. Rearranged the daily schedule when there were cancellations. Accrued fieldwork hours while in graduate school.
      Undergraduate Research Assistant
      09/2013 to 05/2015
      Corwin University Child Development Lab - City, State
      Recruited families by phone and ran participants through a study on delayed gratification. Coded video and checked agreement between coders. Entered and cleaned data and ran t-tests and ANOVA in SPSS under direction of a doctoral student. Did literature searches. Second author on a poster at a regional conference. Kept consent forms filed according to the review board protocol.
      Lifeguard / Swim Instructor
      06/2010 to 08/2013
      Maplewood Parks and Recreation - City, State
      Watched over a public pool with up to 200 swimmers. Taught group lessons for preschool through age ten. Tested water, cleaned locker rooms and took admission money at the gate. Filled out incident reports. Made two rescues. Worked with an adaptive swim class, which led me to my career.
      Education
      Master of Science, Applied Behavior Analysis, 2019
      Delmar State University
      Thesis on teaching children to tolerate haircuts
      Bachelor of Arts, Psychology, 2015
      Corwin University
      Licenses and Certifications
      BCBA, current. State behavior analyst license. CPR and First Aid, current. Safety Care. Lifeguard certificate expired.
      Professional Development
      Recently began an online introduction to data analytics and have finished the first two modules on spreadsheets. Member of the state association and its public policy committee. Volunteer at sensory friendly movie mornings and an annual awareness walk. Hobbies include yoga, pottery and hiking with my dog.
      Additional Skills
      ABA, analysis, assessment, autism, case management, children, clinical, coaching, data entry, documentation, goals, graphs, insurance, meetings, presentations, psychology, research, scheduling, SPSS, statistics, teaching, therapy, writing
    labels:
      project_manager: { grade: 0, met: "NYNNNNNNN?NY" }
      data_analyst: { grade: 1, met: "N?N?NNYYNNNN" }
      superintendent: { grade: 0, met: "NNNNNYNYYNNN" }
  - text: |
      BUILDING SUPERINTENDENT
      Summary
      Reliable live in super with many years experience taking care of residential buildings and the people in them. Handy in all trades. Honest, sober and available for emergencies day or night. Speak English and Albanian and some Italian.
      Skills
      Steam boiler, minor plumbing, minor electric, plaster, paint, tile, locks, intercom, compactor, snow removal, recycling, floor waxing, tenant relations, supplies, contractors, violations, BuildingLink, text and email
      Work Experience
      Resident Superintendent
      05/2014 to Current
      Parkview Terrace Owners Corp. - City, State
      In charge of a 96 unit prewar co-op. Supervise 2 porters and 4 doormen, make their schedule and cover vacations. Check boiler and roof tank every morning and write in the log book. Fix leaks, clogs, radiators, switches and door closers in the apartments. Let in contractors doing shareholder renovations, make sure they have insurance on file, protect the hallway and stop at 4:30. Gave access and notified residents during the facade project and elevator modernization, which were run by the boards engineer. Meet city inspectors for boiler, elevator and sprinkler. Order fuel oil and cleaning supplies. Attend the monthly board meeting to report on the building. Handle complaints about noise, heat and packages with patience. Teach new porters the routine. Schedule move ins and move outs.
      Handyman
      08/2008 to 04/2014
      Grand Concourse Management - City, State
      Went between five rental buildings doing repair tickets. Prepared vacant apartments with skim coat, paint, new vanity and faucets. Installed window guards and smoke detectors. Snaked drains. Cleared violations before the reinspection date. Picked up material with the company van. Filled in for supers when they were away. Showed apartments on Sundays and gave the applications to the office.
      Painter
      03/2004 to 07/2008
      Adriatic Painting and Decorating - City, State
      Interior and exterior painting of apartments, lobbies and offices on a crew of five. Taping, sanding, spraying and wallpaper removal. Worked from ladders and pipe scaffold. Covered furniture and cleaned up every day. Some new construction jobs. Boss trusted me with keys for the high end customers.
      Pizza Maker / Counter
      10/2001 to 02/2004
      Two Cousins Pizzeria - City, State
      Made dough, sauce and pies for a busy shop near the subway. Took phone orders and worked the cash register. Received deliveries and cleaned the ovens. Six days a week, first job in this country.
      Education
      Secondary school diploma (overseas), 1999
      Union training fund courses in plumbing, basic electricity, locksmith and energy efficient building operation, 2010 to 2016
      English as a second language, public library, 2002 to 2003
      Certificates
      Fire department certificates of fitness for oil burner, sprinkler and standpipe, all current. Four hour scaffold card from 2007, expired. Lead paint awareness. Drivers license.
      Additional
      Reduced the buildings oil use by replacing steam traps and adjusting the timer. Received letter of thanks from the board after the basement flood, when I had heat back on in one day. Family of four, no pets. Open to a position with or without apartment. Letters of reference from board president and managing agent available.
      Keywords
      apartments, boilers, carpentry, cash register, cleaning, construction, drywall, electrical, elevator, hand tools, inspections, ladders, maintenance, ordering, painting, plumbing, projects, repairs, safety, scheduling, superintendent, supervise
    labels:
      project_manager: { grade: 0, met: "NNNN??NNNNNY" }
      data_analyst: { grade: 0, met: "NNNNNNNYNNNN" }
      superintendent: { grade: 1, met: "N?N?NNNYYNN?" }
